from tests.engine.invariants import check_hand


def test_every_action_at_every_position():
    hands = [check_hand(seed) for seed in range(40)]
    assert len({deal.rules for deal in hands}) > 35


def test_many_hands_end_whole_and_score_by_the_table():
    hands = [check_hand(seed, positions_in_depth=1) for seed in range(1000, 1500)]
    kinds = {action.kind for deal in hands for action in deal.actions}
    assert kinds >= {"under", "ask", "give", "defend alone", "misdeal", "decline", "call"}
