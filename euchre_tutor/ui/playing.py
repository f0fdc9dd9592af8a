"""The base of widgets in which a hand is played. `present/panel.py` describes it and `felt/panel.js` draws it."""

from euchre_tutor.play.session import Session
from euchre_tutor.ui.advising import AdvisingWidget, at_version


class PlayingWidget(AdvisingWidget):
    _session: Session | None = None

    @property
    def version(self) -> int:
        return super().version + (self._session.version if self._session else 0)

    def sit(self, session: Session | None) -> None:
        """Leave the session in play, for this one or for none."""
        self.cancel("move", "hint", "analysis")
        self.move_on()
        self._session = session

    @at_version
    def act(self, action: str) -> None:
        self.choose(action)

    def choose(self, action: str) -> None:
        if self._session:
            self._session.act(action)

    @at_version
    def step(self) -> None:
        """The page sets the pace: it asks for each computer move once it has shown the last."""
        if self._session:
            self._session.step()
