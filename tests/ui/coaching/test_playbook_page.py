import functools

import pytest

import euchre_tutor as et
from euchre_tutor.coach.playbook import standard, worth
from euchre_tutor.records.archive import export_progress
from euchre_tutor.records.links import PlaybookLink
from euchre_tutor.records.saves import Settings


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    for name in ("over", "gain", "evidence"):
        monkeypatch.setattr(worth, name, functools.partial(getattr(worth, name), deals=500))
    monkeypatch.setattr(standard, "_FITTING_DEALS", 100)
    monkeypatch.setattr(standard, "_fitted", {})


def lines(page):
    return [line for section in page.widget.state["card"]["sections"] for line in section["lines"]]


def test_a_change_shows_its_worth_and_is_kept_only_when_asked(show, guest):
    page = show(et.PlaybookPanel())
    assert page.widget.state["worth"]["gain"] is None
    page.ask("switch", key="win-cheaply")
    assert "These changes hurt: −0." in page.widget.state["worth"]["gain"]
    assert standard.own_playbook(guest.store) is None
    reloaded = show(et.PlaybookPanel(), page.widget.state["query"])
    assert lines(reloaded) == lines(page)
    page.ask("keep")
    again = show(et.PlaybookPanel())
    assert (lines(again), again.widget.state["isKept"]) == (lines(page), True)
    assert '"playbook"' in export_progress(guest.store)


def test_a_partners_link_is_only_looked_at_and_leaving_changes_can_be_undone(show, guest):
    mine = show(et.PlaybookPanel())
    mine.ask("keep")
    mine.ask("set_number", key="alone", by=1)
    mine.ask("move_up", key="help-partner")
    link = mine.ask("share")["result"]
    theirs = show(et.PlaybookPanel(), link[link.index("?") :])
    assert "Go alone on 14 or more." in lines(theirs) and lines(theirs)[-4].startswith(
        "If partner is winning"
    )
    assert standard.own_playbook(guest.store) == et.playbook()
    theirs.ask("choose", name="club")
    theirs.ask("undo_latest")
    assert lines(theirs) == lines(mine)


def test_a_link_with_an_unknown_rule_is_refused(show, guest, monkeypatch):
    said, saved = [], et.playbook().to_saved().model_copy(update={"card_rules": ("telepathy",)})
    monkeypatch.setattr(guest, "go_home", said.append)
    show(et.PlaybookPanel(), str(PlaybookLink(saved)))
    assert "does not know" in said[0]


def test_the_card_follows_the_tables_rules_and_each_rule_shows_its_evidence(show, guest):
    guest.save(Settings(rules={"benny": "joker", "going_under": True}))
    page = show(et.PlaybookPanel())
    assert any("go under" in line for line in lines(page))
    page.ask("explore", shown=True)
    rules = [rule for group in page.widget.state["parts"]["groups"] for rule in group["rules"]]
    assert all("±" in rule["worth"] and rule["hands"] for rule in rules if rule["on"])
    assert not any("0.000 ± 0.000" in rule["worth"] for rule in rules)
