"""Playing a hand out, each seat by its own style and on its own view."""

from ..engine.compiled import core
from ..engine.compiled import state as s
from ..engine.compiled.bits import any_of, count, stir
from ..engine.compiled.jit import entry, inner
from ..engine.compiled.state import Array, State
from .network.features import Evaluation
from .network.weights import Network
from .people import choose


@inner
def decision_key(deal: State, key: int) -> int:
    """The same for a seat's same decision in every line, so that chance does not pass for a gap between them."""
    return stir(key ^ (deal.turn | deal.phase << 2 | count(deal.hands[deal.turn]) << 6))


@entry
def play_to_end(
    deal: State, styles: Array, network: Network, evaluation: Evaluation, key: int, codes: Array
) -> int:
    """Finish the hand. Its actions are left in `codes`, and their number is returned."""
    steps = 0
    while deal.phase != s.OVER:
        codes[steps] = choose(deal, styles[deal.turn], network, evaluation, decision_key(deal, key))
        core.apply(deal, codes[steps])
        steps += 1
    return steps


@inner
def deal_at_random(deal: State, key: int) -> None:
    """Deal the cards of an undealt state."""
    stock = deal.deck_cards
    for place in range(min(count(stock), 4 * deal.hand_size + 1 + s.KITTY_KEPT)):
        key = stir(key)
        card = any_of(stock, key)
        stock ^= 1 << card
        if place < 4 * deal.hand_size:
            deal.hands[place & 3] |= 1 << card
        elif place == 4 * deal.hand_size:
            deal.upcard = card
        else:
            deal.kitty = deal.kitty << s.KITTY_BITS | card
    core.begin(deal)


@entry
def play_many(
    deals: Array, styles: Array, network: Network, evaluation: Evaluation, key: int, codes: Array
) -> None:
    """Deal and play each of these undealt states. The cards depend on the key alone, not on the styles."""
    for index in range(len(deals)):
        deal_at_random(deals[index], stir(key + index))
        play_to_end(deals[index], styles, network, evaluation, stir(~key - index), codes)
