from tests.engine.open_spiel import play_in_step


def test_standard_deals_agree_with_open_spiel():
    deals = [play_in_step(seed) for seed in range(300)]
    assert {max(deal.points) for deal in deals} >= {0, 1, 2}


def test_defending_alone_agrees_with_open_spiel():
    deals = [play_in_step(seed, defend_alone=True) for seed in range(300)]
    assert {max(deal.points) for deal in deals if deal.lone_defender} >= {1, 4}
