"""The numbers of a reason: the one measure that shows the gap between two actions most plainly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from euchre_tutor.coach.wording import doing, joined, signed
from euchre_tutor.engine import Action, Phase

if TYPE_CHECKING:
    from euchre_tutor.ai import Option
    from euchre_tutor.coach.hints import Hint

_SHOWN = 0.005  # The least gap that two decimals can show.
_MOST_NAMED = 3


def most_tricks(hint: Hint) -> Action | None:
    """The card that shows more tricks than the suggested one, if there is one."""
    top = max(hint.options, key=lambda option: option.tricks)
    shows_more = round(top.tricks, 2) > round(hint.options[0].tricks, 2)
    return top.action if shows_more and hint.view.phase in (Phase.PLAY, Phase.DISCARD, Phase.GIVE) else None


def comparison(hint: Hint, rival: Action) -> str:
    """The best action against a clearly worse one."""
    best, other, name = hint.options[0], hint.option(rival), doing(rival, hint.view)
    if rival == most_tricks(hint):
        return f"{_more_tricks(hint, rival)}, but {_gap(hint, best, other, 'that way')}"
    return _gap(hint, best, other, f"with {name}" if rival.kind == "play" else f"by {name}")


def equal_choices(hint: Hint, others: Sequence[Action]) -> str:
    """The whole reason, when nothing is clearly worse."""
    best, everything = hint.options[0], len(others) == len(hint.options) - 1
    if everything and len(others) >= _MOST_NAMED:
        names = "all your choices"
    else:
        names = joined(doing(action, hint.view) for action in (hint.best, *others))
    if all(_identical(best, hint.option(action)) for action in others):
        return f"{names} are equally good"
    if (tempting := most_tricks(hint)) in others and tempting is not None:
        return (
            f"{names} are about equal: {_more_tricks(hint, tempting)}, but does not win the game more often"
        )
    return f"{names} are about equal: the gap is too small to tell"


def equal_aside(hint: Hint) -> str:
    """A clause on the choices that are as good as the best."""
    tempting = most_tricks(hint)
    names = [doing(action, hint.view) for action in hint.equals]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} other choices"]
    how = "just" if all(_identical(hint.options[0], hint.option(a)) for a in hint.equals) else "about"
    text = f"{joined(names)} {'is' if len(names) == 1 else 'are'} {how} as good"
    if tempting is None or tempting not in hint.equals:
        return text
    return f"{text} ({_more_tricks(hint, tempting)}, but does not win the game more often)"


def _identical(one: Option, other: Option) -> bool:
    return (one.points, one.win_chance, other.points_margin) == (other.points, other.win_chance, 0)


def _more_tricks(hint: Hint, action: Action) -> str:
    tricks = f"{hint.option(action).tricks:.2f} to {hint.options[0].tricks:.2f}"
    return f"{doing(action, hint.view)} averages more tricks, {tricks}"


def _gap(hint: Hint, best: Option, other: Option, otherwise: str) -> str:
    if best.points - other.points < max(_SHOWN * 2, hint.loss(other)[0] / 3):
        return _chances("at this score you win the game", best.win_chance, other.win_chance, otherwise)
    if hint.view.maker is not None and hint.view.phase is not Phase.DEFEND:
        _, event, ours, theirs = max(_events(hint, best, other))
        if ours - theirs >= _SHOWN:
            return _chances(event, ours, theirs, otherwise)
    points = f"you average {signed(best.points)} points this way and {signed(other.points)} {otherwise}"
    if best.action.kind in ("order", "call"):
        if best.action.alone:
            return f"alone you take every trick {best.march_chance:.0%} of the time, and {points[4:]}"
        return f"the bid makes {best.make_chance:.0%} of the time, and {points}"
    if other.action.kind in ("order", "call"):
        return f"{points}, which is euchred {other.euchred_chance:.0%} of the time"
    return points


def _events(hint: Hint, best: Option, other: Option) -> list[tuple[float, str, float, float]]:
    """The two things at stake once trump is made: (points it accounts for, words, chance, rival's chance)."""
    view = hint.view
    if view.maker is not None and view.maker.team == view.seat.team:
        made = ("the bid makes", best.make_chance, other.make_chance)
        march = ("your team takes every trick", best.march_chance, other.march_chance)
    else:
        made = ("you euchre them", 1 - best.their_make_chance, 1 - other.their_make_chance)
        march = ("you stop the march", 1 - best.their_march_chance, 1 - other.their_march_chance)
    bonus = view.rules.loner_points - 1 if view.alone else 1
    return [(3 * (made[1] - made[2]), *made), (bonus * (march[1] - march[2]), *march)]


def _chances(event: str, ours: float, theirs: float, otherwise: str) -> str:
    ours, theirs = max(0.0, ours), max(0.0, theirs)
    digits = next((n for n in range(2) if f"{ours:.{n}%}" != f"{theirs:.{n}%}"), 2)
    return f"{event} {ours:.{digits}%} of the time this way and {theirs:.{digits}%} {otherwise}"
