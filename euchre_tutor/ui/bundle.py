"""Joins a widget's ES modules into the single module that anywidget loads, with no build step.

Only the forms that `widgets/` uses are understood: `import { a, b } from "./x.js";`,
`import name from "./x.json" with { type: "json" };`, `export` before a `const`, `function` or `class`,
and one `export default` in the entry file. Each file keeps a scope of its own.
"""

import re
from functools import cache
from pathlib import Path

from euchre_tutor.paths import WIDGETS

_IMPORT = re.compile(r'^import (\{[^}]*\}|\w+) from "(\.[^"]+)"(?: with \{[^}]*\})?;$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)


@cache
def join_script(entry: str) -> str:
    """The module `widgets/<entry>`, preceded by everything that it imports."""
    names: dict[Path, str] = {}
    parts: list[str] = []

    def link(path: Path) -> str:
        def bind(found: re.Match[str]) -> str:
            return f"const {found[1].replace(' as ', ': ')} = {include((path.parent / found[2]).resolve())};"

        return _IMPORT.sub(bind, path.read_text(encoding="utf-8"))

    def include(path: Path) -> str:
        if path not in names:
            names[path] = f"module{len(names)}$"
            if path.suffix == ".json":
                value = path.read_text(encoding="utf-8")
            else:
                source = link(path)
                exported = ", ".join(name for _, name in _EXPORT.findall(source))
                body = _EXPORT.sub(r"\1", source)
                value = f"(() => {{\n{body}\nreturn {{ {exported} }};\n}})()"
            parts.append(f"const {names[path]} = {value};")
        return names[path]

    main = link(WIDGETS / entry)
    return "\n".join([*parts, main])


@cache
def join_styles(*files: str) -> str:
    """The style sheets `widgets/<file>`, in order."""
    return "\n".join((WIDGETS / file).read_text(encoding="utf-8") for file in files)
