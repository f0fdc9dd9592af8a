"""Charts that need no wait: the presets', which come with the package, and those that a learner has made."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from euchre_tutor.ai import Players, players_by_seat
from euchre_tutor.ai.digest import digest
from euchre_tutor.ai.threads import Progress
from euchre_tutor.coach.chart.derive import ChartData, derive
from euchre_tutor.coach.chart.hands import Conditions
from euchre_tutor.coach.chart.system import BiddingChart
from euchre_tutor.coach.playbook.count import TERMS, TURNS
from euchre_tutor.coach.players import to_saved
from euchre_tutor.engine import PRESETS, EuchreError, Rules, Seat
from euchre_tutor.engine.rules import rules_or_standard
from euchre_tutor.records.packing import Model, pack, unpack
from euchre_tutor.records.saves import KeptChart
from euchre_tutor.records.store import Store

FOLDER = Path(__file__).with_name("presets")
PRESET_EFFORT = 10


class PresetChart(Model):
    digest: str
    figures: ChartData


@cache
def preset_file(name: str) -> PresetChart:
    return PresetChart.model_validate_json((FOLDER / f"{name}.json").read_bytes())


def preset_chart(rules: Rules) -> BiddingChart | None:
    """The chart for experts at 0–0, if these rules are a preset's."""
    name = next((name for name in PRESETS if Rules.preset(name) == rules), None)
    return (
        None if name is None else BiddingChart(Conditions(rules, "expert", 0, 0), preset_file(name).figures)
    )


def remake_preset(name: str) -> None:
    figures = derive(Conditions(Rules.preset(name), "expert", 0, 0), PRESET_EFFORT)
    text = PresetChart(digest=digest(), figures=figures).model_dump_json()
    (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8", newline="\n")
    preset_file.cache_clear()


def conditions_of(rules: Rules | str | None, players: Players, us: int, them: int) -> Conditions:
    """Checked, and the same however it was spelt."""
    others = {str(seat): who for seat, who in players_by_seat(players).items() if seat != Seat.S}
    first = others[Seat.W]
    alike = isinstance(first, str) and all(who == first for who in others.values())
    conditions = Conditions(rules_or_standard(rules), first if alike else others, us, them)
    conditions.takes_upcard(1)  # refuses a score that is impossible
    return conditions


def _topic(conditions: Conditions) -> str:
    seats = to_saved(conditions.players)
    about = (conditions.rules, seats, int(conditions.us), int(conditions.them), digest(), TERMS)
    return hashlib.sha256(repr(about).encode()).hexdigest()[:16]


def ready_chart(conditions: Conditions, store: Store) -> BiddingChart | None:
    if (conditions.players, conditions.us, conditions.them) == ("expert", 0, 0) and (
        chart := preset_chart(conditions.rules)
    ):
        return chart
    topic = _topic(conditions)
    for kept in store.records(KeptChart):
        if kept.topic == topic:
            with suppress(EuchreError):  # a damaged one is made again
                figures = unpack(kept.packed, ChartData)
                if len(figures.costs) == len(figures.count.thresholds) == len(TURNS):
                    return BiddingChart(conditions, figures)
    return None


def chart_for(conditions: Conditions, store: Store, progress: Progress | None = None) -> BiddingChart:
    """The chart that is ready, or a new one, which is kept."""
    if chart := ready_chart(conditions, store):
        return chart
    figures = derive(conditions, progress=progress)
    store.save(KeptChart(topic=_topic(conditions), packed=pack(figures)))
    return BiddingChart(conditions, figures)
