from euchre_tutor.engine import OPTIONS, Deal, Rules, Seat
from euchre_tutor.records import saves
from euchre_tutor.records.links import HandLink
from euchre_tutor.ui.storage import visitor
from tests.ui.table.positions import BOWERS, ON_LEAD


def play_a_little(page):
    page.await_turn()
    while page.state["hand_over"]:
        page.here("next_hand")
        page.await_turn()
    page.act(page.state["legal"][0])


def form_of(page):
    page.send("open_settings")
    return page.table._form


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
    assert lesson.state["four_colour"] and lesson.state["hint"]
    lesson.table.configure(four_colour=False)
    lesson.act("pass")
    page = visit()()
    assert (page.table.deal, page.state["four_colour"]) == (deal, True)


def test_a_finished_game_is_kept_once_and_not_resumed(visit):
    page = visit()()
    page.table.configure(level=1)
    page.table.play_by(Rules(points_to_win=1))
    page.finish_game()
    page.send("rewind", how="replay")
    page.finish_game()
    page = visit()()
    assert len(visitor().store.records(saves.FinishedGame)) == 1
    assert (page.state["score"], page.table.rules) == ([0, 0], Rules(points_to_win=1))


def test_two_tables_on_one_saved_game_go_their_own_ways(sit):
    first, second = sit(), sit()
    before = second.table.deal
    play_a_little(first)
    assert second.table.deal == before
    assert len(visitor().store.records(saves.GameInProgress)) == 2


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
    form = form_of(pupil)
    form.skills[Seat.W, "level"].value = 1
    assert "class link" in form.message.value
    assert form.skills[Seat.W, "level"].value == 2
    pupil.send("new_game")
    assert (pupil.table.rules, pupil.table.settings.strength(Seat.W).level) == (Rules(), 4)


def test_a_damaged_link_goes_home_with_a_message(visit, monkeypatch):
    sit, messages = visit("?v=1&hand=cut-short"), []
    monkeypatch.setattr(visitor(), "go_home", messages.append)
    sit()
    assert "damaged" in messages[0]


def test_the_form_has_every_rule_and_names_a_clash(sit):
    page = sit(seed=1)
    form = form_of(page)
    assert list(form.options) == [option.name for option in OPTIONS]
    assert all(control.label for control in form.options.values())
    form.preset.value = "joker"
    assert form.options["benny"].value == "joker"
    form.options["no_trump"].value = True
    assert "trump" in form.message.value
    assert form.apply.layout.display == "none"
    assert page.table.rules == Rules()


def test_changing_the_rules_mid_game_asks_first(sit):
    page = sit(seed=1, level=1)
    play_a_little(page)
    deal, form = page.table.deal, form_of(page)
    form.preset.value = "canadian"
    form.apply.click()
    assert page.table.deal == deal
    form.cancel.click()
    assert form.preset.value == "standard"
    form.preset.value = "canadian"
    form.apply.click()
    form.confirm.click()
    assert page.table.rules == Rules.preset("canadian")


def test_reset_to_defaults(sit):
    page = sit(Rules.preset("joker"), seed=1)
    form = form_of(page)
    form.switches["speed"].value = "fast"
    form.switches["per_seat"].value = True
    form.skills[Seat.N, "bid_level"].value = 2
    assert (page.state["speed"], page.table.settings.strength(Seat.N).bid_level) == ("fast", 2)
    form.reset.click()
    assert (page.state["speed"], page.table.settings.per_seat, page.table.rules) == ("normal", False, Rules())
