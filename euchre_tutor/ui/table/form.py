"""The settings form, in ipywidgets. Its controls come from the descriptions of the rules and the switches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import ipywidgets as widgets

from euchre_tutor.engine import OPTIONS, PRESETS, EuchreError, Rules, Seat
from euchre_tutor.ui.table.settings import AGGRESSION, AIDS, LEVELS, LOOKS, PLAYERS, Settings

Choices = Sequence[tuple[str, Any]]

_SKILLS = {"level": ("Play", LEVELS), "bid_level": ("Bids", LEVELS), "aggression": ("Boldness", AGGRESSION)}
_CUSTOM = "Your own"
# A dropdown takes None to mean that nothing is chosen, but it is a value of several rules.
_NONE = object()


class Subject(Protocol):
    """What the form reads and changes."""

    @property
    def rules(self) -> Rules: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def is_under_way(self) -> bool: ...

    def configure(self, **changes: object) -> None: ...

    def play_by(self, rules: Rules) -> None: ...


class SettingsForm:
    """A switch acts at once. Rules are drafted first, since they can clash and they start a new game."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._parts: list[widgets.Widget] = []
        self._filling = False
        self.switches: dict[str, widgets.Widget] = {}
        self.skills: dict[tuple[Seat, str], widgets.Dropdown] = {}
        self.options: dict[str, widgets.Dropdown] = {}

        self.message = self._label("", "tb-form-message")
        self.apply = self._button("Play by these rules", self._apply)
        self.confirm = self._button("End this game and start anew", self._start)
        self.cancel = self._button("Keep playing", self.fill)
        self.reset = self._button("Reset to defaults", self._reset)
        self._seats = self._box([self._seat_row(seat) for seat in Seat])
        self.tabs = {
            "Aids": self._box([self._switch(name) for name in AIDS]),
            "Players": self._box([*map(self._switch, PLAYERS), self._seats]),
            "Rules": self._box(self._rule_rows()),
            "Display": self._box([self._switch(name) for name in LOOKS]),
        }
        self.footer = self._box(
            [self.message, self.apply, self.confirm, self.cancel, self.reset], "tb-form-foot"
        )
        self.fill()

    def fill(self) -> None:
        """Show what is in force, and drop any draft."""
        self._fill_switches()
        self._draft(self._subject.rules)

    def close(self) -> None:
        for part in self._parts:
            for own in (getattr(part, "style", None), part.layout, part):
                if own is not None:
                    own.close()

    def _fill_switches(self) -> None:
        settings = self._subject.settings
        with self._quietly():
            for name, control in self.switches.items():
                control.value = getattr(settings, name)
                control.disabled = (
                    (settings.competitive and name in AIDS and name != "competitive")
                    or (settings.per_seat and name in ("level", "aggression"))
                    or (settings.hints != "disagree" and name == "interrupt")
                )
            for (seat, name), control in self.skills.items():
                strength = settings.seats[seat.index]
                value = getattr(strength, name)
                control.value = strength.level if value is None else value
        _show(self._seats, settings.per_seat)

    def _configure(self, **changes: object) -> None:
        try:
            self._subject.configure(**changes)
        finally:
            self._fill_switches()

    def _set_skill(self, seat: Seat, name: str, value: int) -> None:
        seats = list(self._subject.settings.seats)
        seats[seat.index] = seats[seat.index].model_copy(update={name: value})
        self._configure(seats=tuple(seats))

    def _draft(self, rules: Rules) -> None:
        with self._quietly():
            for name, control in self.options.items():
                value = getattr(rules, name)
                control.value = _NONE if value is None else value
        self._check_draft()

    def _drafted(self) -> Rules:
        chosen = {name: control.value for name, control in self.options.items()}
        return Rules(**{name: None if value is _NONE else value for name, value in chosen.items()})

    def _check_draft(self) -> None:
        self._offer()
        with self._quietly():
            self.preset.value = _CUSTOM
            rules = self._drafted()
            self.preset.value = next((name for name in PRESETS if Rules.preset(name) == rules), _CUSTOM)
        if rules != self._subject.rules:
            self._offer("These rules are not in use yet.", self.apply, self.cancel)

    def _apply(self) -> None:
        if self._subject.is_under_way:
            self._offer("New rules need a new game. End the one you are playing?", self.confirm, self.cancel)
        else:
            self._start()

    def _start(self) -> None:
        self._subject.play_by(self._drafted())
        self.fill()
        self.message.value = "A new game is dealt, by these rules."

    def _reset(self) -> None:
        self._configure(**dict(Settings()))
        self._draft(Rules())
        if self._subject.rules != Rules():
            self._apply()

    def _offer(self, message: str = "", *buttons: widgets.Button) -> None:
        self.message.value = message
        for button in (self.apply, self.confirm, self.cancel):
            _show(button, button in buttons)
        _show(self.reset, not buttons)

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        before, self._filling = self._filling, True
        try:
            yield
        finally:
            self._filling = before

    def _attempt(self, action: Callable[[], object]) -> None:
        if not self._filling:
            try:
                action()
            except EuchreError as error:
                self.message.value = str(error)

    def _rule_rows(self) -> list[widgets.Widget]:
        def use_preset(name: str) -> None:
            if name != _CUSTOM:
                self._draft(Rules.preset(name))

        self.preset = self._control(
            "Preset", [(name.capitalize(), name) for name in [*PRESETS, _CUSTOM]], use_preset
        )
        rows = [self._row(self.preset, "A starting point. Change any rule below.")]
        for option in OPTIONS:
            is_number = all(type(value) is int for value in option.values)
            values = sorted(option.values) if is_number else option.values
            choices = [(option.value_label(value), _NONE if value is None else value) for value in values]
            self.options[option.name] = self._control(option.label, choices, lambda _: self._check_draft())
            rows.append(self._row(self.options[option.name], option.help))
        return rows

    def _switch(self, name: str) -> widgets.Widget:
        field: Any = Settings.model_fields[name]
        choices = [tuple(pair) for pair in field.json_schema_extra["choices"]]
        self.switches[name] = self._control(
            field.title, choices, lambda value: self._configure(**{name: value})
        )
        return self._row(self.switches[name], field.description)

    def _seat_row(self, seat: Seat) -> widgets.Widget:
        def skill(name: str) -> widgets.Widget:
            title, values = _SKILLS[name]
            choices = [(text, value) for value, text in values.items()]
            control = self._control(
                f"{seat.label}: {title.lower()}", choices, lambda value: self._set_skill(seat, name, value)
            )
            self.skills[seat, name] = control
            return control

        return self._box([skill(name) for name in _SKILLS], "tb-form-seat")

    def _control(self, title: str, choices: Choices, changed: Callable[[Any], object]) -> widgets.Widget:
        if choices:
            control = widgets.Dropdown(description=title, options=choices)
        else:
            control = widgets.Checkbox(description=title, indent=False)
        control.observe(lambda change: self._attempt(lambda: changed(change.new)), "value")
        return self._own(control, "tb-form-control")

    def _row(self, control: widgets.Widget, explanation: str) -> widgets.Widget:
        return self._box([control, self._label(explanation, "tb-form-help")], "tb-form-row")

    def _button(self, title: str, action: Callable[[], object]) -> widgets.Button:
        button = widgets.Button(description=title)
        button.on_click(lambda _: self._attempt(action))
        return self._own(button, "et-button")

    def _label(self, text: str, css_class: str) -> widgets.Label:
        return self._own(widgets.Label(text), css_class)

    def _box(self, children: list[widgets.Widget], css_class: str = "tb-form") -> widgets.Box:
        return self._own(widgets.Box(children), css_class)

    def _own(self, part: widgets.Widget, css_class: str) -> widgets.Widget:
        self._parts.append(part)
        return part.add_class(css_class)


def _show(part: widgets.Widget, shown: bool) -> None:
    part.layout.display = None if shown else "none"
