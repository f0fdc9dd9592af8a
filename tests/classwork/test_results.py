import csv
import io
from dataclasses import replace

import pytest

from euchre_tutor import Action, Player, Seat, hint
from euchre_tutor.ai import digest
from euchre_tutor.classwork import marking
from euchre_tutor.classwork.attempt import PupilsAttempt
from euchre_tutor.classwork.codes import replayed, spelled
from euchre_tutor.classwork.duplicate import matchpoints, places
from euchre_tutor.classwork.marking import Markbook
from euchre_tutor.classwork.register import MAX_PUPILS, Register
from euchre_tutor.classwork.results import ClassResults
from euchre_tutor.classwork.submissions import Submissions
from euchre_tutor.coach.grading import grade
from euchre_tutor.play.aids import Aid
from euchre_tutor.records.archive import export_progress, import_progress
from euchre_tutor.records.links import AssignmentLink
from euchre_tutor.records.saves import ReceivedCode
from euchre_tutor.records.storage import FolderStorage
from euchre_tutor.records.store import Store
from tests.pupils import STRONG, WEAK, assignment_of, done_by

QUIZ = assignment_of(STRONG, WEAK, hints=True)


def answered(name, *choices, attempt=None):
    attempt = attempt or PupilsAttempt.begun(QUIZ, name)
    for item, choice in enumerate(choices):
        attempt = attempt.after(item, spelled(Action.parse(choice)))
    return attempt


def marked(assignment, *attempts):
    submissions, book = Submissions(assignment, [attempt.work for attempt in attempts]), Markbook()
    list(submissions.marking(book))
    return ClassResults(submissions, book, [])


def test_the_class_is_told_what_most_missed_and_how_it_split():
    best = str(hint(STRONG).best)
    hinted = answered("Pupil 3", best, "order").aided(0, Aid.HINTS)
    results = marked(QUIZ, answered("Pupil 1", "pass", "order"), answered("Pupil 2", best), hinted)
    page = results.for_page()
    assert page["columns"] == ["Positions", "Right", "Aids"]
    assert [pupil["cells"] for pupil in page["pupils"]] == [
        ["2 of 2", "0", "none"],
        ["1 of 2", "1", "none"],
        ["2 of 2", "1", "hints in 1"],
    ]
    assert [(one["title"], one["missed"]) for one in page["missed"]] == [
        ("Position 2, round 1", "2 of 2 missed it"),
        ("Position 1, round 1", "1 of 3 missed it"),
    ]
    assert results.split("1:") == [
        {"label": "Order it up", "count": 2, "sound": False},
        {"label": "Pass", "count": 0, "sound": True},
    ]
    (theme,) = page["themes"]
    assert (theme["title"], theme["figures"].split(",")[0]) == (
        "Ordering it up",
        "Three errors by two pupils",
    )
    assert str(results.commonest_error("0:")) == "pass"
    assert results.cost(results.submissions.pupils[0], "0:") == round(grade(hint(STRONG), "pass").cost, 3) > 0


def test_handing_in_again_adds_work_but_changes_no_answer():
    blank = PupilsAttempt.begun(QUIZ, "Pupil 1")
    first, changed = answered("", "pass", attempt=blank), answered("", "order", "pass", attempt=blank)
    assert first.after(0, changed.work.moves[0]) is first
    (pupil,) = Submissions(QUIZ, [first.aided(0, Aid.HINTS).work, changed.work, blank.work]).pupils
    assert (list(map(str, pupil.choices.values())), pupil.work.aids) == (["pass", "pass"], ("h", ""))
    assert "The first ones count" in pupil.notes[-1]


def test_two_pupils_with_one_name_are_both_kept():
    works = [answered(name, "pass").work for name in ("Pupil", "pupil", "Pupil (1)")]
    assert [pupil.name for pupil in Submissions(QUIZ, works).pupils] == [
        "Pupil (1)",
        "Pupil (2)",
        "pupil (3)",
    ]


def test_an_impossible_move_costs_only_its_item():
    work = answered("Pupil 1", "play 9C", "pass").work
    (pupil,) = Submissions(QUIZ, [work]).pupils
    assert (list(pupil.choices), pupil.notes) == (
        ["1:"],
        ["Position 1 has a move that the rules do not allow."],
    )


def test_matchpoints_are_those_of_a_duplicate_club():
    assert [matchpoints(points, [2, 1, 1, -2]) for points in (4, 1, -2)] == [1, 0.5, 0.125]
    assert places([0.5, 0.75, 0.5, 0.1]) == ["2=", "1", "2=", "4"]


def test_hands_are_ranked_beside_the_tutor_with_one_search_for_each_decision(monkeypatch):
    night, searched, search = assignment_of(hands=2), [], marking.mark_of
    monkeypatch.setattr(marking, "mark_of", lambda view: searched.append(view) or search(view))
    bold, sound = (
        done_by(night, "Bold", Player(level=1, aggression=2)),
        done_by(night, "Sound", Player(level=3)),
    )
    twin = replace(sound, work=sound.work._replace(name="Twin", pupil="1", release="0000"))
    results = marked(night, bold, sound, twin)
    assert (
        len(searched) == len(set(searched)) < sum(len(pupil.choices) for pupil in results.submissions.pupils)
    )
    assert "another release" in results.submissions.pupils[2].notes[0]

    def net(attempt, item):
        ours, theirs = replayed(night.deals[item], attempt.work.moves[item]).points
        return ours - theirs

    gaps = [net(sound, item) - net(bold, item) for item in (0, 1)]
    assert any(gaps)
    rows = {row.label: row.cells for row in results.ranking().rows}
    assert rows["Bold"][1] == f"{sum((gap < 0) + (gap == 0) / 2 for gap in gaps) / 2:.0%}"
    assert rows["Sound"] == rows["Twin"]
    assert "…" not in rows["The tutor"]
    deal = replayed(night.deals[0], results.book.tutors_hands[0])
    turns = [at for at, move in enumerate(deal.history) if move.seat == Seat.S]
    assert [deal.actions[at] for at in turns] == [hint(deal.view("S", at=at)).best for at in turns]


@pytest.mark.parametrize(("level", "is_warned"), [(3, False), (4, True)])
def test_a_released_code_is_warned_of_only_where_its_opponents_searched(level, is_warned):
    night = assignment_of(hands=1, level=level)
    attempt = done_by(night, "Pupil 1", Player(level=3))
    released = replace(attempt, work=attempt.work._replace(release="b40e"))
    (pupil,) = marked(night, released).submissions.pupils
    assert any("another release" in note for note in pupil.notes) == is_warned


def test_marks_are_kept_until_the_model_of_people_changes(monkeypatch):
    store, book = Store(), marked(QUIZ, answered("Pupil 1", "pass")).book
    store.save(book.to_record(QUIZ))
    assert Markbook.kept(Store(), QUIZ).marks == book.marks != {}
    monkeypatch.setattr(digest, "PEOPLE", {})
    monkeypatch.setattr(marking, "digest", digest.digest.__wrapped__)
    assert Markbook.kept(Store(), QUIZ).marks == {}


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "+1", "-1", "@A1", "007", "May 1", "true", 'A, "B"; =C1', "Zoë"]
    text = marked(QUIZ, *(answered(name, "pass") for name in names)).as_csv()
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert {row["Name"] for row in rows} == {*(f"'{name}" for name in names[:-2]), *names[-2:]}
    assert (rows[0]["Position 1"], rows[0]["Position 2"], rows[0]["Positions right"]) == ("Pass", "", "0")


def test_nothing_that_is_handed_in_is_lost(tmp_path):
    store = Store()
    register, code = Register(store), answered("Pupil 1", "pass").work.code
    newer, cut = code.replace("ETZ01", "ETZ02"), answered("Pupil 2", "pass").work.code[:-12]
    _, done, problems = register.take_in(f"{code}\n{code}\n{newer}\n{cut}")
    assert done == ["Added two codes. One had been handed in before."]
    assert "line 3 is from a newer release" in problems[0]
    assert "line 4, which seems to be from Pupil 2, is damaged" in problems[1]
    assert register.take_in(f"See https://club.example/{AssignmentLink(QUIZ)}.")[1] == [
        "Added the assignment “Week 1”."
    ]

    elsewhere = Store(FolderStorage(tmp_path))
    import_progress(elsewhere, export_progress(store))
    assert [work.name for work in Register(elsewhere).work_on(QUIZ.id)] == ["Pupil 1"]
    assert list(Register(elsewhere).assignments()) == [QUIZ.id]
    register.remove(QUIZ.id)
    assert (register.assignments(), [record.code for record in register.codes()]) == ({}, [newer])


def test_a_full_class_turns_away_only_its_own_newcomers():
    register, work = Register(Store()), answered("Pupil", "pass").work
    crowd = [work._replace(pupil=f"{n:x}") for n in range(MAX_PUPILS + 1)]
    _, done, (problem,) = register.take_in(" ".join(one.code for one in crowd))
    assert (done, register.codes()) == ([], {})
    assert "at most 200 pupils" in problem

    # An import can take a class past the limit.
    Store().merge([ReceivedCode(code=one.code) for one in crowd])
    again, elsewhere = crowd[0]._replace(aids=("h", "")), work._replace(assignment="8")
    works, done, (problem,) = register.take_in(f"{work.code} {again.code} {elsewhere.code}")
    assert (works, done) == ([again, elsewhere], ["Added two codes."])


def test_work_handed_in_under_a_second_name_hides_neither():
    work = answered("Pupil 1", "pass").work
    (pupil,) = Submissions(QUIZ, [work, work._replace(name="Pupil 2")]).pupils
    assert pupil.name == "Pupil 1 / Pupil 2"
