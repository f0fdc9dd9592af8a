"""The request handler that turns a notebook into a page, for a visitor who gets a seat."""

import secrets
from contextlib import aclosing
from pathlib import Path
from typing import Any

from tornado.web import HTTPError
from voila.handler import BaseVoilaHandler, VoilaHandler

from euchre_tutor.server.seats import Seats, TableFull

HOME = "home.ipynb"
_VISITOR_COOKIE = "euchre-tutor-visitor"


class _OneKernel:
    """Stands in for the kernel manager, so that Voila draws the page on the seat's kernel."""

    def __init__(self, seats: Seats, kernel_id: str) -> None:
        self._kernel_id = kernel_id
        self.get_kernel = seats.get_kernel

    def start_kernel(self, **_: Any) -> str:
        return self._kernel_id


class Page(VoilaHandler):  # type: ignore[misc]
    kernel_manager: _OneKernel | None = None

    def head(self, path: str = HOME) -> None:
        """Say whether a newcomer would get a seat."""
        self.set_status(503 if self.settings["kernel_manager"].is_full else 200)

    async def get(self, path: str = HOME) -> None:
        seats: Seats = self.settings["kernel_manager"]
        if not (Path(seats.root_dir) / path).is_file():
            raise HTTPError(404)
        try:
            kernel_id = await seats.seat(self._visitor())
        except TableFull:
            self.set_status(503)
            self.finish(self.render_template("full.html"))
            return
        self.kernel_manager = _OneKernel(seats, kernel_id)
        async with aclosing(self.get_generator(path)) as parts:
            async for html in parts:
                self.write(html)
                # Voila would send heartbeats for ever if the kernel ended while it drew the page.
                if kernel_id not in seats:
                    self.write("<script>window.tutorStopped()</script>")
                    return
                self.flush()

    def _visitor(self) -> str:
        """A random name for this browser. It decides whose seat is whose, and opens nothing."""
        visitor: str | None = self.get_cookie(_VISITOR_COOKIE)
        if not visitor:
            visitor = secrets.token_urlsafe(16)
            self.set_cookie(_VISITOR_COOKIE, visitor, path=self.base_url, httponly=True, samesite="Lax")
        return visitor


class Missing(BaseVoilaHandler):  # type: ignore[misc]
    """Answers every address that the app does not have."""

    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)
