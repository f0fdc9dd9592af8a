import json
import os

import jsonschema
import pytest

from euchre_tutor.engine import Deal, EuchreError, Game, Rules
from euchre_tutor.records.egn import format_egn, parse_egn, read_egn, write_egn
from tests.real_games import GAMES, SCHEMA, needs_real_games
from tests.records.samples import EXCHANGES, THREE_HANDS, moves_of, play_at_random, random_game, three_hands

EXPRESSIBLE = [
    Rules(),
    Rules.preset("canadian", loner_lead="maker_left", points_to_win=11),
    Rules(deck=28, no_trump=True, loner_points=3, loner_euchred_points=4, hands_to_play=8),
    Rules(benny="joker", points_to_win=40),
    EXCHANGES.replace(points_to_win=40),
]
REMARKS = {(0, 0): "[?] Tutor: go alone.", (0, 1): "Tutor: a fine discard.", (0, 10): "Tutor: best."}


def game_of(deal):
    return Game(rules=deal.rules, seed=1, first_dealer=deal.dealer).add(deal, unfinished=not deal.is_over)


@pytest.mark.parametrize("rules", EXPRESSIBLE, ids=repr)
@pytest.mark.parametrize("seed", range(3))
def test_a_game_reads_back_move_for_move(tmp_path, rules, seed):
    game = random_game(seed, rules)
    write_egn(game, tmp_path / "game.egn")
    copy = read_egn(tmp_path / "game.egn")
    assert (copy.rules, copy.score, moves_of(copy)) == (rules, game.score, moves_of(game))


def test_a_deal_can_be_saved_at_any_point_of_the_play():
    deal = play_at_random(Deal.random(3, "N", Rules(stick_the_dealer=True)))
    for moves in range(len(deal.history) + 1):
        game = game_of(deal.at(moves))
        assert moves_of(parse_egn(format_egn(game))) == moves_of(game)


def test_a_turned_up_benny_is_written_as_the_dealers_call():
    deal = Deal.around({}, upcard="JOKER", dealer="N", rules=Rules.preset("joker"), seed=1).apply("call H")
    text = format_egn(game_of(play_at_random(deal)), {(0, 0): "Hearts it is."})
    bidding = json.loads(text)["deals"][0]["phases"][0]
    assert (bidding["calls"], list(bidding["callAnnotations"])) == (["Pass", "Pass", "Pass", "h"], ["3"])
    assert parse_egn(text).deals[0].maker == "N"


def test_a_claim_is_played_out():
    deal = Deal.around({"S": "JH JD AH KH QH"}, upcard="9S", dealer="E", seed=1)
    copy = parse_egn(format_egn(game_of(deal.apply(*["pass"] * 4, "call H alone", "claim"))))
    assert (copy.score, len(copy.deals[0].finished_tricks)) == ((4, 0), 5)
    assert "claimed" in copy.comments[0, 5][0]


def test_comments_lines_and_players_survive_beside_a_review():
    written, original = json.loads(format_egn(read_egn(THREE_HANDS), REMARKS)), three_hands()
    bidding, play = written["deals"][0]["phases"]
    assert bidding["callAnnotations"] == {
        "0": ["[!?] Is this worth going alone?", REMARKS[0, 0], REMARKS[0, 1]]
    }
    assert play["playAnnotations"] == {"8": ["Looking for partner's ace.", "Tutor: best."]}
    assert written["deals"][0]["alternativeLines"] == original["deals"][0]["alternativeLines"]
    for key in ("title", "date", "players", "initialScore"):
        assert written["metadata"][key] == original["metadata"][key]


def test_a_second_review_replaces_the_first():
    reviewed = parse_egn(format_egn(read_egn(THREE_HANDS), REMARKS))
    comments = parse_egn(format_egn(reviewed, {(0, 10): "[?!] Tutor: on second thoughts."})).comments[0, 10]
    assert comments[:2] == ("Looking for partner's ace.", "[?!] Tutor: on second thoughts.")


def test_unknown_cards_are_not_invented():
    no_discard = json.loads(format_egn(read_egn(THREE_HANDS)))["deals"][2]
    assert "discard" not in no_discard["phases"][0]
    assert "playerCards" not in no_discard["initialState"]


@pytest.mark.parametrize(
    "changes",
    [
        {"benny": "2S"},
        {"deck": 32, "hand_size": 7},
        {"need_suit": "natural"},
        {"loners": False},
        {"misdeal": "no_face"},
        {"upcard_to": "maker"},
        {"trump_lead": "once_broken"},
        {"finish_early": True},
        {"tricks_needed": 4},
        {"call_for_best": True, "assisted_loner_points": 3},
        {"loner_must_march": "always"},
        {"super_euchre": True},
    ],
    ids=str,
)
def test_rules_that_egn_cannot_express_are_refused_by_name(tmp_path, changes):
    name, value = list(changes.items())[-1]
    with pytest.raises(EuchreError, match=f"cannot express these house rules: {name}={value!r}"):
        write_egn(random_game(rules=Rules(**changes), hands=1), tmp_path / "game.egn")
    assert list(tmp_path.iterdir()) == []


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_handle):
        raise OSError(28, "No space left on device")

    (tmp_path / "game.egn").write_text("the only copy")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(EuchreError, match="No space left"):
        write_egn(random_game(hands=1), tmp_path / "game.egn")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["the only copy"]


@needs_real_games
def test_what_is_written_validates_against_the_schema():
    schema = jsonschema.Draft7Validator(json.loads(SCHEMA.read_bytes()))
    untidy = three_hands()
    untidy["metadata"] |= {"title": "long " * 99, "date": "last Friday", "players": ["x" * 99], "venue": "?"}
    untidy["deals"][0]["alternativeLines"][0]["phases"][0] |= {"tricks": [["10s"]], "initialLead": 0}
    texts = [format_egn(random_game(1, rules)) for rules in EXPRESSIBLE]
    texts += [format_egn(parse_egn(json.dumps(untidy)), REMARKS | {(1, 0): "wordy " * 400})]
    texts += [format_egn(read_egn(path)) for path in GAMES.iterdir() if path.stem != "illegal-play"]
    for text in texts:
        schema.validate(json.loads(text))
