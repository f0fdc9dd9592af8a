"""A teacher's own lessons: the template, the check, and joining the course."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from euchre_tutor import EuchreError
from euchre_tutor.course.catalog import Lesson, assignable, own_lessons
from euchre_tutor.course.own_lessons import pages_with, text_of
from euchre_tutor.paths import LESSONS
from tests.test_cli import run


@pytest.fixture
def folder(tmp_path):
    assert run("new-lesson", tmp_path / "hers" / "Week 10").exit_code == 0
    return tmp_path / "hers"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_template_passes_its_check_and_is_never_written_over(folder):
    result = run("check-lessons", folder)
    assert (result.exit_code, result.output) == (0, "Week-10.ipynb: two exercises, no faults\n")
    assert "already a lesson" in run("new-lesson", folder / "Week-10.ipynb").output


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (
            "answers/Week-10.toml",
            'wrong."pass"',
            'right."pass"',
            "is said of pass, but the tutor prefers order",
        ),
        ("answers/Week-10.toml", "> 0.9", "< 0.5", "needs make_chance < 0.5"),
        ("answers/Week-10.toml", "make_chance", "luck", "is not a test"),
        ("answers/Week-10.toml", 'wrong."pass"', 'wrong."call S"', "not a choice in this position"),
        ("answers/Week-10.toml", 'dealer = "N"', "dealer = N", "has a fault"),
        ("Week-10.ipynb", "AS 9S QD", "AS AS QD", "Code cell 4 fails"),
        (
            "Week-10.ipynb",
            "decision(view)",
            "decision(view, right={'pass': 'Wait.'})",
            "“Wait.” is said of pass",
        ),
    ],
)
def test_the_check_names_what_is_wrong(folder, file, old, new, said):
    edit(folder / file, old, new)
    result = run("check-lessons", folder)
    assert result.exit_code == 1
    assert said in result.output


def test_words_about_a_hand_that_has_been_changed_get_a_note(folder):
    edit(folder / "Week-10.ipynb", "10H AC 9S", "10H AC 10S")
    assert "its words will never be said" in run("check-lessons", folder).output


def test_her_notebooks_join_the_course_and_her_other_files_stay_out(folder, monkeypatch):
    plain = new_notebook(cells=[new_markdown_cell("Look: ![](img/a.png) ![](../b.png)"), new_code_cell("1")])
    (folder / "Week 2 (loners).ipynb").write_text(
        nbformat.writes(plain), encoding="utf-8-sig", newline="\r\n"
    )
    (folder / "img").mkdir()
    for name in ("img/a.png", "img/class.png", "../b.png", "grades.csv"):
        (folder / name).write_text("")
    shutil.copy(LESSONS / "play.ipynb", folder)
    said = []
    with pages_with(folder, said.append) as pages, monkeypatch.context() as patch:
        patch.chdir(pages)
        assert own_lessons() == [
            Lesson("Week-2-loners.ipynb", "Week 2 (loners)", ""),
            Lesson("Week-10.ipynb", "Your lesson's title", "What question does it answer?", "Week-10"),
        ]
        assert list(assignable())[-2:] == ["Week-2-loners", "Week-10"]
        files = {file.relative_to(pages).as_posix() for file in pages.rglob("*.*")}
        added = {name for name in files if not (LESSONS / name).exists()}
        assert added == {
            "Week-2-loners.ipynb",
            "Week-10.ipynb",
            "answers/Week-10.toml",
            "own-lessons.json",
        }
        assert "progress()" in nbformat.read(pages / "Week-2-loners.ipynb", 4).cells[-1].source
    assert said[0].endswith("play.ipynb")
    assert "../b.png, which is not in its folder" in said[1]
    assert own_lessons() == []


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (LESSONS / "06-discard.ipynb", "“06-discard”, and so does one of the tutor's"),
        (__file__, "cannot be read"),
    ],
    ids=["a copy", "no notebook"],
)
def test_a_folder_that_cannot_join_says_why(folder, source, said):
    shutil.copy(source, folder / "mine.ipynb")
    with pytest.raises(EuchreError, match=said), pages_with(folder, print):
        pass
    assert "is not a folder" in run("serve", "--port", "0", "--lessons", folder / "none").output


PICTURE = "data:image/png;base64,QUJD"


@pytest.mark.parametrize(
    ("written", "served"),
    [
        ("![A](my pic (1).png)", f"![A]({PICTURE})"),
        ('![A](./my%20pic%20(1).png "Our hand.png")', f'![A]({PICTURE} "Our hand.png")'),
        ("![A](<my pic (1).png>)", f"![A]({PICTURE})"),
        ("<img src='my pic (1).png' width=9>", f"<img src='{PICTURE}' width=9>"),
        ("![A][1]\n\n[1]: <my pic (1).png> 'A'", f"![A][1]\n\n[1]: {PICTURE} 'A'"),
        ("[On](Week%202.1.ipynb#End) [B](Week 2.1.ipynb)", "[On](Week-2-1.ipynb#End) [B](Week-2-1.ipynb)"),
        ("[A](https://club.example/a.png) [B](02-bowers.ipynb)",) * 2,
    ],
)
def test_pictures_and_links_survive_however_they_are_written(folder, written, served):
    (folder / "my pic (1).png").write_bytes(b"ABC")
    nbformat.write(new_notebook(cells=[new_markdown_cell(written)]), folder / "Week 2.1.ipynb")
    with pages_with(folder, print) as pages:
        assert text_of(nbformat.read(pages / "Week-2-1.ipynb", 4), "markdown") == [served]


def test_two_lessons_with_one_title_are_told_apart(folder, monkeypatch):
    run("new-lesson", folder / "Week 11")
    with pages_with(folder, print) as pages, monkeypatch.context() as patch:
        patch.chdir(pages)
        titles = [lesson.title for lesson in assignable().values()]
    assert titles[-2:] == ["Your lesson's title", "Your lesson's title (Week-11)"]
