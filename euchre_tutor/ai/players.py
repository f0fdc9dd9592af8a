"""Computer players, from beginner to expert."""

from dataclasses import dataclass

from ..engine import Action, View
from ..engine.compiled import core
from ..engine.compiled import state as s
from ..engine.compiled.codes import decode
from ..engine.dealing import derived, seed_or_random
from .people import thumb_choice
from .score import points_to_win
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
        state = view.compiled_state()
        state.to_win[:] = points_to_win(view.rules, view.score)
        phase, codes = state.phase, [thumb_choice(state, level, float(self.aggression), seed)]
        while codes[0] == s.UNDER and len(codes) < 4:
            core.apply(state, codes[-1])
            codes.append(thumb_choice(state, level, 0.0, seed))
        return decode(codes, phase, view.rules)
