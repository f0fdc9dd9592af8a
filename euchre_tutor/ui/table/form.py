"""The settings form, as JSON. Its fields come from the descriptions of the switches."""

from collections.abc import Mapping
from typing import Any

from euchre_tutor.coach.playbook.book import Playbook
from euchre_tutor.coach.players import OTHER_SEATS
from euchre_tutor.engine import Seat
from euchre_tutor.play.settings import AGGRESSION, AIDS, LEVELS, LOOKS, PLAYERS, TableSettings
from euchre_tutor.ui.widget import Json

_SKILLS = {"aggression": ("boldness", AGGRESSION), "bid_level": ("bids", LEVELS), "level": ("play", LEVELS)}


def switches(settings: TableSettings, playbooks: Mapping[str, Playbook]) -> Json:
    """The fields of each tab but the rules."""
    skills = (
        [_skill(settings, seat, name) for seat in (*OTHER_SEATS, Seat.S) for name in _SKILLS]
        if settings.per_seat
        else []
    )
    # It is set from Python, and shown so that it can be put back.
    overruled = [] if settings.advice_for == "seated" else [_switch(settings, "advice_for")]
    return {
        "Aids": [_switch(settings, name) for name in AIDS],
        "Players": [_switch(settings, name) for name in PLAYERS]
        + overruled
        + skills
        + [_playbook(settings, seat, playbooks) for seat in OTHER_SEATS],
        "Display": [_switch(settings, name) for name in LOOKS],
    }


def _switch(settings: TableSettings, name: str) -> Json:
    field: Any = TableSettings.model_fields[name]
    return {
        "name": name,
        "label": field.title,
        "help": field.description,
        "choices": field.json_schema_extra["choices"],
        "value": getattr(settings, name),
        "disabled": (settings.competitive and name in AIDS and name != "competitive")
        or (settings.per_seat and name in ("level", "aggression"))
        or (settings.hints != "disagree" and name == "interrupt"),
    }


def _skill(settings: TableSettings, seat: Seat, name: str) -> Json:
    (title, choices), strength = _SKILLS[name], settings.seats[seat.index]
    value = getattr(strength, name)
    return {
        "name": name,
        "seat": seat,
        "label": f"{OTHER_SEATS.get(seat, 'Your hints')}: {title}",
        "choices": list(choices.items()),
        "value": strength.level if value is None else value,
    }


def _playbook(settings: TableSettings, seat: Seat, playbooks: Mapping[str, Playbook]) -> Json:
    seated = settings.playbook(seat)
    names = {name: "Your own playbook" if name == "own" else book.title for name, book in playbooks.items()}
    chosen = next(
        (name for name, book in playbooks.items() if book == seated), "other" if seated else "level"
    )
    if seated and chosen == "other":
        names["other"] = f"{seated.title}, as it was"
    return {
        "name": "playbook",
        "seat": seat,
        "label": f"{OTHER_SEATS[seat]}: plays by",
        "choices": [("level", "Its level"), *names.items()],
        "value": chosen,
    }
