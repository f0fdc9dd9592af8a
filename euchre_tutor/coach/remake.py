"""Make the coach's stored figures again: `python -m euchre_tutor.coach.remake [scale] [PRESET ...]`."""

import argparse

from euchre_tutor.coach import scale
from euchre_tutor.coach.chart.stored import remake_preset
from euchre_tutor.engine import PRESETS


def main() -> None:
    everything = [*PRESETS, "scale"]
    parser = argparse.ArgumentParser(description="Remake the presets' bidding charts and the rating's scale.")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(everything)}; all of them if none")
    # The first releases called the scale "marks".
    names = ["scale" if name == "marks" else name for name in parser.parse_args().names] or everything
    if unknown := set(names) - set(everything):
        parser.error(f"there is nothing called {', '.join(unknown)}")
    for name in names:
        print(name, flush=True)
        if name == "scale":
            scale.remake()
        else:
            remake_preset(name)


if __name__ == "__main__":
    main()
