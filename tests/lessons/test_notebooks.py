"""Every page gives exactly its stored outputs. To renew them: python -m euchre_tutor.course.refresh"""

import shutil
import subprocess
import sys

import nbformat
import pytest

from euchre_tutor.course.catalog import PAGES
from euchre_tutor.paths import LESSONS
from euchre_tutor.warm_up import ensure_compiled
from tests.lessons.pages import cells

# It stores a hint's table, and `.ci/run` runs it on a generic CPU too.
(SCORE,) = (page for page in PAGES if page.name == "12-score")


def nbval(*notebooks):
    # The progress of a first compile would be output that the notebooks do not have.
    ensure_compiled()
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval",
        "--nbval-current-env",
        "-q",
        "-p",
        "no:cacheprovider",
    ]
    return subprocess.run([*command, *notebooks], capture_output=True, encoding="utf-8", errors="replace")


@pytest.mark.slow
@pytest.mark.parametrize(
    "pages", [[SCORE], [page for page in PAGES if page != SCORE]], ids=["score", "others"]
)
def test_every_page_passes_strict_nbval(pages):
    result = nbval(*(LESSONS / page.file for page in pages))
    assert result.returncode == 0, result.stdout[-6000:]
    assert f"{sum(len(cells(page, 'code')) for page in pages)} passed" in result.stdout


@pytest.mark.slow
def test_nbval_notices_a_changed_picture(tmp_path):
    copy = shutil.copy(LESSONS / "cheat-sheet.ipynb", tmp_path)
    notebook = nbformat.read(copy, as_version=4)
    picture = next(out.data for cell in notebook.cells for out in cell.get("outputs", ()))
    picture["image/svg+xml"] = picture["image/svg+xml"].replace("<svg", "<svg id='changed'")
    nbformat.write(notebook, copy)
    assert "1 failed" in nbval(copy).stdout
