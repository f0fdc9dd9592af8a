import doctest
import re
from pathlib import Path

import euchre_tutor as et

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, PAGE.name, None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted >= len(blocks) > 0
    assert results.failed == 0


def test_every_public_name_is_on_the_page():
    code = " ".join(re.findall(r"`[^`]+`", PAGE.read_text(encoding="utf-8").replace("```", "`")))
    assert [name for name in et.__all__ if not re.search(rf"\b{name}\b", code)] == []
