from euchre_tutor.coach.reasons.explain import principles_for
from euchre_tutor.coach.reasons.facts import Facts


def separates(hint, rivals):
    """Whether the hint names a principle that holds for its choice and fails for one of the rivals."""
    facts = Facts(hint.view)
    return any(
        principle(facts, hint.best) and any(principle(facts, action) is None for action in rivals)
        for principle in principles_for(facts)
        if principle.__name__.replace("_", "-") == hint.principle
    )
