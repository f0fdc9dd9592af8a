"""Computer players, from beginner to expert."""

from dataclasses import dataclass

from ..engine import Action, Deal, View
from ..engine.compiled import core
from ..engine.compiled import state as s
from ..engine.compiled.codes import decode
from ..engine.dealing import derived, seed_or_random
from .people import thumb_choice
from .score import points_to_win, state_of
from .search.ranking import check_turn, searched_choice
from .styles import CLUB, Skill


@dataclass(frozen=True)
class Player(Skill):
    """Levels 1 to 3 follow rules of thumb; 4 to 6 search more and more layouts of the unseen cards.

    `bid_level` sets the bidding apart from the play. `aggression` leans it, from -2 (careful) to 2 (bold).
    The same view always gets the same choice from the same player.
    """

    seed: int | None = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "seed", seed_or_random(self.seed))

    def choose(self, view: View) -> Action:
        check_turn(view)
        if len(legal := view.legal_actions()) == 1:
            return legal[0]
        bidding = legal[0].card is None
        level = int(self.bid_level if bidding and self.bid_level else self.level)
        seed = derived(self.seed or 0, f"{view.hand or view.score}/{view.upcard}/{len(view.history)}")
        if level > CLUB and not view.is_blind:
            return searched_choice(view, level, seed, self.aggression)
        state = state_of(view)
        phase, codes = state.phase, [thumb_choice(state, level, float(self.aggression), seed)]
        while codes[0] == s.UNDER and len(codes) < 4:
            core.apply(state, codes[-1])
            codes.append(thumb_choice(state, level, 0.0, seed))
        return decode(codes, phase, view.rules)


def move_by_rote(player: Player, deal: Deal) -> Action | None:
    """What `choose` gives at 0–0, where levels 2 and 3 can say so without the cost of building a view.

    The state has all four hands, as in a playout, and rules of thumb read only their own.
    """
    state = deal.compiled_state()
    if not {player.level, player.bid_level or player.level} <= {2, CLUB} or core.is_blind(state, state.turn):
        return None
    state.to_win[:] = points_to_win(deal.rules, (0, 0))
    level = player.bid_level if core.legal(state) >> s.PASS and player.bid_level else player.level
    code = thumb_choice(state, int(level), float(player.aggression), 0)
    return None if code == s.UNDER else decode([code], state.phase, deal.rules)
