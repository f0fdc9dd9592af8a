"""Find the principle that sets the choice apart from its rival, and put the reason together."""

from collections.abc import Sequence
from typing import NamedTuple

from euchre_tutor.coach.assessment import Assessment
from euchre_tutor.coach.reasons import bidding, exchanges, figures, following, leading, ties
from euchre_tutor.coach.reasons.after_pass import AfterPass
from euchre_tutor.coach.reasons.facts import Facts, Principle
from euchre_tutor.coach.reasons.lessons import LessonSection, lesson_for
from euchre_tutor.coach.reasons.rivals import likeliest, tied_with_best, worse_throws
from euchre_tutor.coach.wording import doing, sentence
from euchre_tutor.engine import Action, Kind, Phase


class Explanation(NamedTuple):
    """`headline` is the plain words, and `figures` what bears them out. A tie argues against no `rival`."""

    headline: str
    figures: str = ""
    principle: str | None = None
    lesson: LessonSection | None = None
    rival: Action | None = None

    @property
    def text(self) -> str:
        return f"{self.headline} {self.figures}".strip()


def explain(hint: Assessment, rival: Action | None, against: Action | None = None) -> Explanation:
    """The reason for a hint's best action, set against `against` or else against its rival."""
    if len(hint.options) == 1:
        return Explanation(sentence(f"{doing(hint.best, hint.view)} is your only choice"))
    if hint.view.is_blind:
        return Explanation("You name trump before you look at your cards, so one suit is as good as another.")
    if hint.overruled and against not in hint.worse:
        choice = sentence(f"{doing(hint.best, hint.view)} follows your aggression setting")
        return Explanation(choice, sentence(figures.comparison(hint, hint.overruled[0])))
    tied = tied_with_best(hint)
    if against in (None, hint.best):
        return _against(hint, rival, tied) if rival else _tie(hint, tied)
    return _tie(hint, [against]) if against in tied else _against(hint, against, [])


def _sentences(*texts: str | None) -> str:
    return " ".join(map(sentence, filter(None, texts)))


def _tie(hint: Assessment, tied: Sequence[Action]) -> Explanation:
    """The figures are for the tied choice that differs most in kind."""
    best = hint.options[0]
    other = max(
        tied,
        key=lambda action: (
            action.makes_trump != hint.best.makes_trump,
            figures.is_a_trade(hint, action),
            hint.option(action).points != best.points,
        ),
    )
    headline = sentence(": ".join(filter(None, (ties.stated(hint, tied), ties.cause(hint, tied)))))
    if not other.cards and not hint.best.cards:
        numbers = _numbers(hint, other)
    else:
        numbers = _sentences(None if ties.are_identical(hint, tied) else figures.prospects(hint, other))
    return Explanation(headline, numbers, None, lesson_for(None, hint.view, hint.best, other))


def _against(hint: Assessment, rival: Action, tied: Sequence[Action]) -> Explanation:
    if any(action.makes_trump != hint.best.makes_trump for action in tied):
        return _tie(hint, tied)  # Whether to bid at all is the question, and it has no clear answer.
    name, words = _principle(hint, rival, tied) or (None, _aim(hint, rival, tied))
    headline = _sentences(ties.stated(hint, tied) if tied else None, words)
    name, facts = name and name.replace("_", "-"), Facts(hint.view)
    shed = hint.view.phase is Phase.DISCARD or (hint.view.trick.led and not facts.held(hint.view.trick.led))
    promoted = [card for card in (rival if shed else hint.best).cards if facts.is_promoted(card)]
    unsaid = [facts.top_of_suit(card) for card in promoted[:1] if "turned down" not in words]
    throw = _which_to_throw(hint, tied) if rival.card in facts.trumps else None
    details = f"{_sentences(*unsaid)} {_numbers(hint, rival)} {_sentences(throw)}".strip()
    return Explanation(headline, details, name, lesson_for(name, hint.view, hint.best, rival), rival)


def _which_to_throw(hint: Assessment, tied: Sequence[Action]) -> str | None:
    """The smaller question, once it is settled not to trump."""
    throws = worse_throws(hint)
    found = _principle(hint, likeliest(hint, throws), tied) if throws else None
    return found[1] if found else None


def _numbers(hint: Assessment, rival: Action) -> str:
    passing = Action(Kind.PASS) in (hint.best, rival)
    return _sentences(figures.comparison(hint, rival), AfterPass(hint).told() if passing else None)


def _aim(hint: Assessment, rival: Action, tied: Sequence[Action]) -> str:
    """What the choice is for, where no principle says why it serves."""
    event = figures.deciding_event(hint, hint.options[0], hint.option(rival))
    subject = "each" if tied else doing(hint.best, hint.view)
    aim = event.aim if event else "winning the game"
    return f"{subject} gives a better chance of {aim} than {doing(rival, hint.view)}"


def principles_for(facts: Facts) -> Sequence[Principle]:
    """The principles that go by the cards alone, the most telling first."""
    if facts.view.phase is Phase.PLAY:
        return following.PRINCIPLES if facts.view.trick.plays else leading.PRINCIPLES
    return exchanges.PRINCIPLES.get(facts.view.phase, ())


def _principle(hint: Assessment, rival: Action, tied: Sequence[Action]) -> tuple[str, str] | None:
    """The name and words of one that puts the best choice, and each that ties with it, ahead of the rival."""
    if bidding.is_between_bids(hint.best, rival):
        return bidding.principle(hint, rival, tied)
    facts = Facts(hint.view)
    for principle in principles_for(facts):
        words = principle(facts, hint.best, rival)
        if words and all(principle(facts, action, rival) for action in tied):
            return principle.__name__, words
    return None
