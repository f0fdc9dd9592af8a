"""A teacher's own lessons: reading her folder, starting a lesson in it, and laying it beside the course's pages."""

import base64
import json
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import unquote

import nbformat

from euchre_tutor.course.catalog import OWN_LESSONS, Lesson
from euchre_tutor.engine import EuchreError
from euchre_tutor.paths import LESSONS

_TEMPLATE, _ITS_NAME = LESSONS / "template", "my-lesson"
_LONGEST_NAME = 64
_PICTURES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".svg": "svg+xml",
    ".webp": "webp",
}
# A file's name in `[text](name "title")`, `[label]: name`, `src="name"` or `href="name"`.
_ADDRESS = re.compile(
    r"""(?P<before>\]\( *|^ *\[[^]\n]+\]: *|(?:src|href) *= *["']?)"""
    r"""(?P<address><[^>\n]+>|(?:[^()"<>\n]|\([^()\n]*\))+?\.[a-z]{3,5}(?=[ )"'>#]|$))""",
    re.IGNORECASE | re.MULTILINE,
)
_HEAD = "from euchre_tutor.course.notebook import say_when_a_cell_fails\n\nsay_when_a_cell_fails()"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class OwnLesson(NamedTuple):
    source: Path
    notebook: Any
    lesson: Lesson


def _page_name(stem: str) -> str:
    """ "Week 1 (loners)" as an address has it."""
    return re.sub(r"[^\w-]+", "-", stem).strip("-")[:_LONGEST_NAME] or "lesson"


def text_of(notebook: Any, kind: str) -> list[str]:
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def _read(source: Path) -> OwnLesson:
    try:
        notebook: Any = nbformat.reads(source.read_text(encoding="utf-8-sig"), as_version=4)  # type: ignore[no-untyped-call]
        prose, code = ("\n\n".join(text_of(notebook, kind)) for kind in ("markdown", "code"))
    except (OSError, ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise EuchreError(f"{source} cannot be read as a notebook. Save it again from JupyterLab.") from error
    title = re.search(r"^# +(.+)", prose, re.MULTILINE)
    question = re.search(r"^\*\*(.+)\*\*\s*$", prose, re.MULTILINE)
    workbook = re.search(r"""^[^#\n]*Workbook\(\s*(?:name\s*=\s*)?(["'])(.+?)\1""", code, re.MULTILINE)
    if workbook and len(workbook[2]) > _LONGEST_NAME:
        raise EuchreError(
            f"The Workbook's name in {source} has more than {_LONGEST_NAME} letters. Shorten it."
        )
    lesson = Lesson(
        f"{_page_name(source.stem)}.ipynb",
        title[1].strip() if title else source.stem,
        question[1] if question else "",
        workbook[2] if workbook else "",
    )
    return OwnLesson(source, notebook, lesson)


def read_lessons(folder: Path, say: Callable[[str], object]) -> list[OwnLesson]:
    """In the order of their names, with 2 before 10. The folder may be one that `euchre-tutor lab` filled."""

    def order(path: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), path.stem.casefold())

    if not folder.is_dir():
        raise EuchreError(f"{folder} is not a folder. Name the one that has your notebooks in it.")
    ours = {page.stem for page in LESSONS.glob("*.ipynb")}
    sources = sorted(folder.glob("[!.]*.ipynb"), key=order)
    if copies := [source for source in sources if _page_name(source.stem).casefold() in ours]:
        names = ", ".join(source.name for source in copies)
        say(f"Left out, since the tutor has pages of these names (rename any that is your own): {names}")
    lessons = [_read(source) for source in sources if source not in copies]
    if not lessons:
        raise EuchreError(
            f"{folder} has no notebook of your own. Start one: euchre-tutor new-lesson {folder / 'NAME'}"
        )
    owners = dict.fromkeys(ours, "one of the tutor's lessons")
    for source, _, lesson in lessons:
        for name in {lesson.name.casefold(), Path(lesson.file).stem.casefold()}:
            if name in owners:
                raise EuchreError(
                    f"{source.name} goes by the name “{name}”, and so does {owners[name]}. Give its file, its "
                    "Workbook(...) and its answer key a name of their own."
                )
            owners[name] = source.name
    return lessons


@contextmanager
def pages_with(folder: Path | None, say: Callable[[str], object]) -> Iterator[Path]:
    """A folder of every page. Of hers it takes lessons, keys and pictures only, since it may be published."""
    if folder is None:
        yield LESSONS
        return
    folder = folder.expanduser()
    lessons = read_lessons(folder, say)
    renamed = {one.source.name: one.lesson.file for one in lessons}
    with TemporaryDirectory(prefix="euchre-pages-", ignore_cleanup_errors=True) as scratch:
        pages = Path(scratch)
        for file in LESSONS.rglob("*.*"):
            _copy(file, LESSONS, pages)
        for source, notebook, lesson in lessons:
            _copy(folder / "answers" / f"{lesson.name}.toml", folder, pages)
            for cell in notebook.cells:
                if cell.cell_type == "markdown":
                    cell.source = _ADDRESS.sub(partial(_readdressed, source, renamed, say), cell.source)
                elif cell.cell_type == "code":
                    # Voila ends a page at a cell that fails, unless it has this tag.
                    cell.metadata["tags"] = sorted({*cell.metadata.get("tags", ()), "raises-exception"})
            notebook.cells.insert(0, nbformat.v4.new_code_cell(_HEAD))  # type: ignore[no-untyped-call]
            # Without the tally at its foot, a lesson could never be finished.
            if not any(".progress()" in code for code in text_of(notebook, "code")):
                foot = f"import euchre_tutor as et\n\net.Workbook({lesson.name!r}).progress()"
                notebook.cells.append(nbformat.v4.new_code_cell(foot))  # type: ignore[no-untyped-call]
            notebook.nbformat_minor = max(notebook.nbformat_minor, 5)
            notebook.metadata.update(kernelspec=_KERNEL, title=f"{lesson.title} · Euchre Tutor")
            nbformat.write(notebook, pages / lesson.file)  # type: ignore[no-untyped-call]
        (pages / OWN_LESSONS).write_text(
            json.dumps([asdict(one.lesson) for one in lessons]), encoding="utf-8"
        )
        say(f"Added to the course: {', '.join(one.lesson.title for one in lessons)}")
        yield pages


def _readdressed(
    source: Path, renamed: dict[str, str], say: Callable[[str], object], found: re.Match[str]
) -> str:
    """A link leads to the page's new name, and a picture becomes part of the text, since no file is served."""
    address, mark, section = found["address"].strip("<>").partition("#")
    path = PurePosixPath(unquote(address))
    if str(path) in renamed:
        return f"{found['before']}{renamed[str(path)]}{mark}{section}"
    if ":" in address or not (kind := _PICTURES.get(path.suffix.lower())):
        return found[0]
    file = source.parent / path
    if path.is_absolute() or ".." in path.parts or not file.is_file():
        say(f"{source.name} shows {path}, which is not in its folder, so it is left out.")
        return found[0]
    return f"{found['before']}data:image/{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"


def _copy(file: Path, folder: Path, pages: Path) -> None:
    if file.is_file() and file.is_relative_to(folder) and ".." not in file.relative_to(folder).parts:
        place = pages / file.relative_to(folder)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, place)


def start_lesson(path: Path) -> tuple[Path, Path]:
    """Copy the template to a new notebook and its answer key, and say where they are."""
    name = _page_name(path.name.removesuffix(".ipynb"))
    files = {f"{name}.ipynb": f"{_ITS_NAME}.ipynb", f"answers/{name}.toml": f"answers/{_ITS_NAME}.toml"}
    notebook, key = (path.parent / file for file in files)
    if notebook.exists() or key.exists() or (LESSONS / notebook.name.casefold()).exists():
        raise EuchreError(f"There is already a lesson called {name}. Choose another name.")
    key.parent.mkdir(parents=True, exist_ok=True)
    for file, template in files.items():
        text = (_TEMPLATE / template).read_text(encoding="utf-8")
        (path.parent / file).write_text(text.replace(_ITS_NAME, name), encoding="utf-8")
    return notebook, key
