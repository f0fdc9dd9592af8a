"""Prints the table of options for the rules page in the docs."""

from .options import OPTIONS, RuleOption


def _meaning(option: RuleOption) -> str:
    if len(option.values) == 2 or not any(isinstance(value, str) for value in option.values):
        return option.help
    sentences = (
        f"<br>`{value!r}`: {option.sentence(value)}" for value in option.values if option.sentence(value)
    )
    return option.help + "".join(sentences)


def options_table() -> str:
    rows = (
        f"| `{option.name}` | `{option.default!r}` | {option.allowed} | {_meaning(option)} |"
        for option in OPTIONS
    )
    return "\n".join(["| Option | Default | Values | Meaning |", "|---|---|---|---|", *rows])


if __name__ == "__main__":
    print(options_table())
