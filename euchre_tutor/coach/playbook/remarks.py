"""What a learner's playbook makes of a hint, an error or a review. It changes no choice and no grade."""

from collections.abc import Sequence

from euchre_tutor.coach.grading import grade
from euchre_tutor.coach.hints import Hint
from euchre_tutor.coach.playbook.book import Playbook
from euchre_tutor.coach.playbook.rules import CARD_RULES
from euchre_tutor.coach.review import Decision
from euchre_tutor.coach.wording import counted, doing, sentence
from euchre_tutor.engine import Action


def cost_by(book: Playbook, hint: Hint) -> float:
    return grade(hint, book.choose(hint.view)).cost


def on_choice(book: Playbook, hint: Hint, chosen: Action | None = None) -> str | None:
    """The rule that applies and how it stands to the best choice or, if that was an error, to the one `chosen`."""
    if len(hint.options) == 1 or hint.view.is_blind:
        return None
    ruling = book.ruling(hint.view)
    cost, rule, its = grade(hint, ruling.action).cost, ruling.sentence, doing(ruling.action, hint.view)
    if chosen and grade(hint, chosen).cost:
        if not cost:
            return f"This breaks a rule of your playbook. {rule}"
        return f"Your playbook does not cover this yet: its choice, {its}, costs {cost:.2f}. {rule}"
    if cost:
        return (
            f"This is an exception to your playbook, whose choice is {its}. "
            f"Here that costs {cost:.2f} points. {rule}"
        )
    if ruling.action == hint.best:
        return f"Your playbook agrees. {rule}"
    return f"Your playbook's choice, {its}, is fine too. {rule}"


def on_review(book: Playbook, decisions: Sequence[Decision]) -> str | None:
    """Errors that the playbook would have avoided, those it would not, and the rule that it most lacked."""
    errors = [decision for decision in decisions if decision.cost]
    if not errors:
        return None
    uncovered = sum(cost_by(book, error.hint) > 0 for error in errors)
    parts = [
        f"{counted(len(errors) - uncovered, 'error')} broke a rule of your playbook"
        * (uncovered < len(errors)),
        f"your playbook does not yet cover {counted(uncovered, 'error')}" * (uncovered > 0),
    ]
    told = " ".join(map(sentence, filter(None, parts)))
    if found := next_rule(book, decisions):
        told += f" Here one more rule would have saved {found[1]:.2f} points. {CARD_RULES[found[0]].sentence}"
    return told


def next_rule(book: Playbook, decisions: Sequence[Decision]) -> tuple[str, float] | None:
    """The card rule that saves most of the errors' cost, less what it spoils in the other decisions."""
    before = [cost_by(book, decision.hint) for decision in decisions]

    def saving(key: str) -> float:
        grown = book.switched(key)
        return sum(
            min(was - cost_by(grown, decision.hint), decision.cost)
            for was, decision in zip(before, decisions, strict=True)
        )

    savings = {key: saving(key) for key in CARD_RULES if key not in book.card_rules}
    best = max(savings.items(), key=lambda pair: pair[1], default=None)
    return best if best and round(best[1], 2) > 0 else None
