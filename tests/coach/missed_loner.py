"""A hand in which South marches with partner, and could have gone alone."""

import euchre_tutor as et

HANDS = {"S": "JH JD AH KH AS", "W": "9C 10C QS KS 9D", "N": "QH AC 9S 10S KD", "E": "10H KC QC JS AD"}
PLAY = "JH 9D QH 9H JD 9C 9S 10H AH 10C 10S QC KH QS KD KC AS KS AC AD"
MISSED_LONER = et.Deal.from_hands(HANDS, "9H", "E").apply(
    "order", "discard JS", *(f"play {card}" for card in PLAY.split())
)
