import html
import quopri
import random
import textwrap
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

from euchre_tutor import Deal, EuchreError, Rules
from euchre_tutor.ai import play_out
from euchre_tutor.classwork import codes
from euchre_tutor.classwork.codes import HandIn, find_codes, first_move, read_code, replayed, spelled
from euchre_tutor.engine import PRESETS
from euchre_tutor.records.assignments import MAX_HANDS, MAX_POSITIONS
from euchre_tutor.records.links import (
    MAX_QUERY_CHARACTERS,
    AssignmentLink,
    LinkError,
    assignment_links,
    read_link,
)
from tests.pupils import STRONG, assignment_of

ONE = HandIn("Pupil 1", "00000000a7", "0badcafe", "1234", ((True, 3),), ("J", "IIJcdefghijk"), ("h", ""))
TWO = ONE._replace(name="Élève 2 ♠", pupil="00c0ffee")


def wrapped(text, width, start=""):
    return "\r\n".join(start + line for line in textwrap.wrap(text, width))


@pytest.mark.parametrize(
    "sent",
    [
        lambda text: text,
        lambda text: text.lower(),
        lambda text: text.replace(" ", ""),
        lambda text: wrapped(text, 3),
        lambda text: wrapped(text, 40, "> > "),
        lambda text: wrapped(text, 30).replace("\r\n", "-\n"),
        lambda text: "\u200b".join(text),
        lambda text: quopri.encodestring(text.encode()).decode(),
        lambda text: text.encode("utf-16").decode(errors="replace"),
    ],
)
def test_codes_are_found_in_whatever_mail_makes_of_them(sent):
    heap = f"Here is mine {ONE.code} thanks and see you Monday. Also https://club.example/class.ipynb?code={TWO.code}"
    assert [found.work for found in find_codes(sent(heap))] == [ONE, TWO]


def test_no_damage_to_a_code_gives_other_work():
    code = ONE.code
    for at in range(len("ETZ01"), len(code)):
        for damaged in (code[:at], code[:at] + code[at + 1 :], code[:at] + "Q" + code[at + 1 :]):
            first, second = find_codes(f"{damaged}\n{TWO.code}")
            assert first.work in (None, ONE)
            assert (second.work, second.line) == (TWO, 2)
    (cut,) = find_codes(code[:-20])
    assert (cut.work, cut.name) == (None, "Pupil 1")


def test_a_name_loses_what_would_break_or_reverse_a_line():
    assert read_code(ONE._replace(name=" A\n\u202eB\0 ").code).name == "A B"


def test_a_code_that_inflates_without_end_is_damaged():
    bomb = codes.base64.b32encode(zlib.compress(b" " * 1_000_000)).decode()
    assert read_code(f"ETZ01{bomb}") is None


@pytest.mark.parametrize("heap", ["x" * 2_000_001, "ETZ01 " * 1001], ids=["long", "many"])
def test_a_heap_past_the_limits_is_refused(heap):
    with pytest.raises(EuchreError, match="in parts"):
        list(find_codes(heap))


EVERY_DECISION = Rules(
    going_under=True, call_for_best=True, defend_alone=True, misdeal="ace_no_face", no_trump=True, deck=32
)


@pytest.mark.parametrize("rules", [*map(Rules.preset, PRESETS), EVERY_DECISION], ids=[*PRESETS, "every"])
def test_every_legal_move_is_read_as_it_was_spelled(rules):
    dice = random.Random(1)
    for seed in range(12):
        start = deal = Deal.random(seed, rules=rules)
        while legal := deal.legal_actions():
            assert [first_move(deal, spelled(action)) for action in legal] == list(legal)
            deal = deal.apply(dice.choice(legal))
        assert replayed(start, spelled(*deal.actions)) == deal


def test_the_largest_usual_assignment_fits_in_a_link():
    assignment, seed = assignment_of(title="T" * 80, hands=MAX_HANDS), 0
    while len(assignment.positions) < MAX_POSITIONS:
        deal = play_out(Deal.random(seed := seed + 1))
        views = (deal.view("S", at=at) for at in range(seed % 14, len(deal.history)))
        if view := next((view for view in views if len(view.legal_actions()) > 1), None):
            assignment = assignment.with_position(view)
    link = str(AssignmentLink(assignment))
    assert len(link) < MAX_QUERY_CHARACTERS
    assert read_link(link).assignment.items == assignment.items
    with pytest.raises(EuchreError, match="at most 20"):
        assignment.with_position(STRONG)
    with pytest.raises(LinkError, match="damaged"):
        read_link(link[:-9])


@pytest.mark.parametrize("after", ["", " a", " by", " due", " soon", ".", " and so on" * 500], ids=len)
def test_a_pasted_link_may_be_broken_and_have_words_after_it(after):
    link = str(AssignmentLink(assignment := assignment_of(STRONG)))
    (query,) = assignment_links(f"Homework: https://club.example/{link[:60]}\r\n> {link[60:]}{after}")
    assert read_link(query).assignment == assignment


def test_a_link_and_a_code_of_version_1_keep_their_meaning():
    link, code = (
        (Path(__file__).parents[1] / "records" / "fixtures" / "assignment-v1.txt").read_text().split()
    )
    assignment, work = read_link(link).assignment, read_code(code)
    view, deal = assignment.items
    assert (assignment.title, view, work.name, work.assignment) == (
        "Week 1",
        STRONG,
        "Pupil 1",
        assignment.id,
    )
    assert str(first_move(view, work.moves[0])) == "order"
    assert (str(deal.dealt_hand("S")), str(deal.upcard)) == ("JD AS KS AC QC", "10D")
    assert (
        ", ".join(map(str, replayed(deal, work.moves[1]).actions[:6]))
        == "pass, pass, pass, order, discard 10C, play AC"
    )


@pytest.mark.parametrize(
    "sender", ["adietz07@school.example", "ADIETZ01@SCHOOL.EXAMPLE", "dietz02 wrote this today"]
)
def test_a_name_is_no_code(sender):
    assert [found.work for found in find_codes(f"From: {sender}\n{ONE.code}\n{sender}")] == [ONE]


def safe_link(address):
    return f"https://safelinks.example/?url={quote(address, safe='')}&data=05%7C02&reserved=0"


@pytest.mark.parametrize(
    "mailed",
    [
        safe_link,
        lambda address: safe_link(safe_link(address)),
        lambda address: quopri.encodestring(address.encode()).decode(),
        lambda address: f'<a href="{html.escape(address)}">Homework</a>',
    ],
)
def test_a_link_is_found_however_mail_rewrites_and_breaks_it(mailed):
    work = assignment_of(STRONG, hands=2)
    text = mailed(f"https://club.example/{AssignmentLink(work)}")
    for at in range(len(text)):
        if "\n" not in text[at : at + 1]:
            (query,) = assignment_links(f"{text[:at]}\r\n> {text[at:]}\r\nThanks")
            assert read_link(query).assignment == work
    assert [found.work for found in find_codes(mailed(f"https://club.example/?code={ONE.code}"))] == [ONE]
