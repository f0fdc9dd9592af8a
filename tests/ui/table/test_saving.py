import json
import shutil

import pytest

from euchre_tutor.engine import OPTIONS, Deal, Game, Rules, Seat
from euchre_tutor.records import saves
from euchre_tutor.records.archive import export_progress, import_progress
from euchre_tutor.records.links import ClassLink, HandLink, SeatStrength
from euchre_tutor.records.storage import FolderStorage
from euchre_tutor.records.store import Store
from euchre_tutor.ui.home import Home
from euchre_tutor.ui.storage import visitor
from tests.records.samples import FIXTURES
from tests.ui.table.positions import BOWERS, LAYDOWN, ON_LEAD

SHORT_CLASS_GAME = str(ClassLink(Rules(points_to_win=1), 5, {seat: SeatStrength(level=1) for seat in Seat}))


def play_a_little(page):
    page.await_turn()
    while page.state["hand_over"]:
        page.here("next_hand")
        page.await_turn()
    page.act(page.state["legal"][0])


def own_game(visit):
    page = visit()()
    page.table.configure(level=1)
    play_a_little(page)
    return page


def other_games(visit):
    visit()
    return Home().state["others"]


def test_a_reload_resumes_the_game_with_its_settings(visit):
    page = visit()()
    page.table.configure(four_colour=True, level=1)
    page.finish_hand()
    page.here("next_hand")
    play_a_little(page)
    deal, score = page.table.deal, page.state["score"]
    page = visit()()
    assert (page.table.deal, page.state["score"], page.state["four_colour"]) == (deal, score, True)
    assert page.state["can"]["undo"]


def test_a_lessons_table_takes_the_looks_and_leaves_the_saves_alone(visit):
    sit = visit()
    own = sit()
    own.table.configure(four_colour=True, competitive=True)
    deal = own.table.deal
    lesson = sit(deal=BOWERS, hints="always")
    assert lesson.state["four_colour"] and lesson.state["advice"]
    lesson.table.configure(four_colour=False)
    lesson.act("pass")
    page = visit()()
    assert (page.table.deal, page.state["four_colour"]) == (deal, True)


def test_a_finished_game_counts_once_and_its_result_survives_a_reload(visit):
    page = visit()()
    page.table.configure(level=1)
    page.table.play_by(Rules(points_to_win=1))
    page.finish_game()
    result = page.state["result"]
    page = visit()()
    assert (page.state["result"], page.state["can"]["review"], Home().state["score"]) == (result, True, None)
    (counted,) = visitor().store.records(saves.FinishedGame)
    page.send("rewind", how="replay")
    page = visit()()
    page.finish_game()
    assert visitor().store.records(saves.FinishedGame) == [counted]
    page.send("new_game")
    page = visit()()
    assert (page.state["score"], page.table.rules) == ([0, 0], Rules(points_to_win=1))
    assert len(visitor().store.records(saves.GameInProgress)) == 1


def test_a_finished_class_game_is_not_restarted_by_a_reload(visit):
    page = visit(SHORT_CLASS_GAME)()
    page.finish_game()
    game = page.table.game
    assert visit(SHORT_CLASS_GAME)().table.game == game
    assert [(one["kind"], one["over"]) for one in other_games(visit)] == [("class", True)]


@pytest.mark.parametrize(("link", "kind"), [(str(HandLink(BOWERS)), "visit"), (SHORT_CLASS_GAME, "class")])
def test_a_link_leaves_your_own_game_to_play_and_is_listed_at_home(visit, link, kind):
    own = own_game(visit).table.deal
    page = visit(link)()
    play_a_little(page)
    theirs = page.table.deal
    assert visit()().table.deal == own
    (listed,) = other_games(visit)
    page = visit(listed["href"])()
    assert (listed["kind"], page.table.deal, page.state["lose_game"]) == (kind, theirs, False)
    page.send("new_game")
    assert (page.table.deal, page.state["query"]) == (own, "")
    assert other_games(visit) == [listed]
    home = Home()
    home.remove_game(listed["id"])
    assert other_games(visit) == []
    home.undo_latest()
    assert other_games(visit) == [listed]


def test_a_shared_hand_is_no_game_won_and_its_link_always_opens_the_shared_position(visit):
    link = str(HandLink(LAYDOWN, score=(9, 0)))
    page = visit(link)()
    assert other_games(visit) == []
    page = visit(link)()
    page.act("order alone")
    page.finish_game()
    assert visit(page.state["query"])().state["score"] == [13, 0]
    assert visit(link)().table.deal == LAYDOWN
    assert visitor().store.records(saves.FinishedGame) == []


def test_an_imported_game_waits_at_home_until_it_is_played(visit, tmp_path):
    own = own_game(visit).table.deal
    elsewhere, game = Store(FolderStorage(tmp_path)), Game(seed=3)
    theirs = Deal.from_hands({seat: BOWERS.hand(seat) for seat in Seat}, upcard="9H").apply("pass")
    elsewhere.save(saves.GameInProgress.of("theirs", game, theirs))
    import_progress(visitor().store, export_progress(elsewhere))
    assert visit()().table.deal == own
    (listed,) = other_games(visit)
    page = visit(listed["href"])()
    assert (listed["kind"], page.table.deal) == ("imported", theirs)
    page.here("step")
    assert visit()().table.deal == page.table.deal
    assert visit(other_games(visit)[0]["href"])().table.deal == own


@pytest.mark.parametrize("starts_anew", [False, True])
def test_a_move_in_a_stale_tab_catches_up_and_loses_no_hand(visit, starts_anew):
    own_game(visit)
    sit = visit()
    first = sit()
    first.finish_hand()
    second = sit()
    second.send("new_game") if starts_anew else second.here("next_hand")
    second.finish_hand()
    later = second.table.game
    first.send("rewind", how="replay")
    assert first.table.game == later
    assert any("another tab" in message.get("text", "") for message in first.heard)
    assert visit()().table.game == later


def test_of_two_saves_of_one_game_the_one_with_more_hands_is_resumed(visit):
    page = own_game(visit)
    (early,) = visitor().store.games_in_progress()
    page.finish_hand()
    page.here("next_hand")
    visitor().store.merge([saves.GameInProgress(game_id=early.game_id, packed=early.packed)])
    assert visit()().table.game == page.table.game


def test_the_saves_of_the_first_release_open_whole(visit, data_folder):
    """Never regenerate this fixture: that release's own table wrote it."""
    shutil.copytree(FIXTURES / "saves-v1", data_folder, dirs_exist_ok=True)
    expected = json.loads((data_folder / "expected.json").read_text())
    listed = {one["kind"]: one["href"] for one in other_games(visit)}
    assert list(listed) == ["visit", "class"]
    for kind, address in [("own", ""), *listed.items(), ("class", expected["class"]["link"])]:
        page = visit(address)()
        deal, facts = page.table.deal, expected[kind]
        assert (page.state["score"], str(deal.hand("S"))) == (facts["score"], facts["hand"])
        assert list(map(str, deal.actions)) == facts["actions"]
        assert page.state["competitive"] and page.state["aids_used"] == ["not recorded from the start"]
    assert page.table.settings.strength(Seat.W).level == 3
    assert visit(expected["visit"]["link"])().table.deal == ON_LEAD
    (finished,) = visitor().store.records(saves.FinishedGame)
    assert (finished.open().is_over, finished.aids) == (True, None)


def test_one_bad_saved_setting_costs_no_other(visit):
    sit = visit()
    visitor().save(saves.Settings(values={"level": 99, "unheard_of": 1, "self": 1, "speed": "fast"}))
    settings = sit().table.settings
    assert (settings.level, settings.speed) == (4, "fast")


def test_a_shared_hand_opens_at_the_same_position(visit):
    links = visit()(deal=ON_LEAD, score=(9, 6)).send("share")["result"]
    assert links["position"].startswith("https://club.example/play.ipynb?")
    page = visit(links["position"])()
    assert (page.table.deal, page.state["score"]) == (ON_LEAD, [9, 6])
    assert visit(links["deal"])().table.deal == BOWERS


def test_a_shared_hand_keeps_the_number_of_hands_left(visit):
    link = HandLink(Deal.random(1, rules=Rules(hands_to_play=8)), score=(4, 3), hands_played=6)
    assert visit(str(link))().state["goal"] == "Hand 1 of 2"


def test_a_class_link_fixes_the_game_and_resumes_without_touching_the_settings(visit):
    teacher = visit()(Rules.preset("joker"), seed=11, level=2)
    link = teacher.send("share")["result"]["class"]
    teacher.finish_hand()
    expected = teacher.table.deal

    pupil = visit(link)()
    pupil.finish_hand()
    assert pupil.table.deal == expected
    pupil = visit(link)()
    assert (pupil.table.deal, pupil.table.settings.strength(Seat.W).level) == (expected, 2)
    assert "class link" in pupil.send("set_skill", seat="W", name="level", value=1)["error"]
    pupil.send("new_game")
    assert (pupil.table.rules, pupil.table.settings.strength(Seat.W).level) == (Rules(), 4)


def test_a_damaged_link_goes_home_with_a_message(visit, monkeypatch):
    sit, messages = visit("?v=1&hand=cut-short"), []
    monkeypatch.setattr(visitor(), "go_home", messages.append)
    sit()
    assert "damaged" in messages[0]


def test_the_form_has_every_rule_and_marks_both_sides_of_a_clash(sit):
    page = sit(seed=1)
    page.send("set_preset", name="joker")
    page.send("set_rule", name="no_trump", value=True)
    rules = page.state["form"]["rules"]
    assert [field["name"] for field in rules["options"]] == [option.name for option in OPTIONS]
    clashing = [field for field in rules["options"] if field["clash"]]
    assert [(field["name"], field["value"]) for field in clashing] == [("benny", "joker"), ("no_trump", True)]
    assert all(field["label"] in rules["clash"] for field in clashing)
    assert page.send("apply_rules")["error"] == rules["clash"]
    assert page.table.rules == Rules()
    page.send("set_rule", name="benny", value=None)
    page.send("apply_rules")
    assert (page.table.rules, page.state["form"]["pending"]) == (Rules(no_trump=True), False)


def test_reset_to_defaults(sit):
    page = sit(Rules.preset("joker"), seed=1)
    page.send("switch", name="speed", value="fast")
    page.send("switch", name="per_seat", value=True)
    page.send("set_skill", seat="N", name="bid_level", value=2)
    assert (page.state["speed"], page.table.settings.strength(Seat.N).bid_level) == ("fast", 2)
    page.send("reset_settings")
    assert (page.state["speed"], page.table.settings.per_seat, page.table.rules) == ("normal", False, Rules())


def test_a_stale_tab_changes_only_the_setting_that_was_changed_in_it(visit):
    sit = visit()
    first, second = sit(), sit()
    second.table.configure(competitive=True)
    second.table.play_by(Rules(stick_the_dealer=True))
    first.send("switch", name="speed", value="fast")
    saved = visitor().store.settings()
    assert (saved.values, saved.rules) == ({"competitive": True, "speed": "fast"}, {"stick_the_dealer": True})


def test_seats_set_apart_begin_as_the_opponents_chosen(sit):
    table = sit().table
    for level in (2, 6):
        table.configure(per_seat=False)
        table.configure(level=level, aggression=1)
        table.configure(per_seat=True)
        west = table.settings.strength(Seat.W)
        assert (west.level, west.bid_level, west.aggression) == (level, level, 1)


def test_new_rules_on_a_friends_link_ask_before_they_displace_your_own_game(visit):
    page = visit(str(HandLink(BOWERS)))()
    page.send("draft_rules")
    assert page.state["form"]["question"] is None
    own_game(visit)
    page = visit(str(HandLink(BOWERS)))()
    page.send("draft_rules")
    assert "takes the place of your own" in page.state["form"]["question"][0]
