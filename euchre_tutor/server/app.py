"""Voila on its own, cut down to the tutor's pages."""

import asyncio
import contextlib
import errno
import logging
import os
import re
import signal
import socket
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from euchre_tutor.paths import LESSONS
from euchre_tutor.server import forking
from euchre_tutor.server.jupyter import use_template
from euchre_tutor.server.pages import Missing, Page
from euchre_tutor.server.seats import Seats, ThisPython

PUBLIC_SPARES = 2

# Of Voila's routes a page needs only these. The others list folders and hand out files.
_KEPT_ROUTES = re.compile(r"/api/kernels/|/voila/(templates|static|labextensions|api/themes|api/shutdown)/")
# Widgets' messages. Anything else, above all a request to run code, is dropped.
_KEPT_MESSAGES = ["comm_open", "comm_close", "comm_msg", "comm_info_request", "kernel_info_request"]
# JupyterLab's front end needs inline scripts and eval; anywidget loads its modules from blobs.
_THIS_HOST_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'self'"
# Room for the longest address that a browser sends, so that an oversized link gets its message.
_LONGEST_HEADER = 2**21 + 2**16


class CannotListen(Exception):
    """The address cannot be used; the message says why."""


@dataclass(frozen=True)
class Site:
    """What is served, and to how many."""

    public: bool = False
    prefix: str = "/"
    max_visitors: int = 30
    idle_minutes: float = 12 * 60
    folder: Path = LESSONS
    preload: str = "euchre_tutor.server.preheat"
    start_method: str = forking.START_METHOD


def listen(host: str, port: int) -> list[socket.socket]:
    """Claim the address. Port 0 is any free port."""
    try:
        return bind_sockets(port, host)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use, perhaps by another Euchre Tutor. "
                "Stop that program, or choose another port with --port."
            ) from error
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def run(site: Site, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Serve until Ctrl-C or a request to terminate, then end every kernel."""
    if site.public:
        os.environ["EUCHRE_TUTOR_STORAGE"] = "browser"
    forking.prepare(site.start_method, site.preload)
    voila = Voila(config=_config(site), root_dir=str(site.folder), base_url=site.prefix)
    voila.log_level = logging.ERROR
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila._init_asyncio_patch()
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="euchre-tutor-", ignore_cleanup_errors=True) as scratch:
        voila.connection_dir = scratch
        asyncio.run(_serve(voila, site, sockets, on_ready))


def _config(site: Site) -> Config:
    config = Config()
    use_template(config)
    config.VoilaConfiguration.multi_kernel_manager_class = Seats
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPython
    config.VoilaConfiguration.http_keep_alive_timeout = 2
    config.VoilaConfiguration.show_tracebacks = not site.public
    # A restarted kernel would have no widgets in it. The page asks for a reload instead.
    config.KernelManager.autorestart = False
    # A whole class may arrive at once, on a slow machine that cannot fork.
    config.VoilaExecutor.startup_timeout = 300
    config.Forking.preload, config.Forking.start_method = site.preload, site.start_method
    config.Seats.kernel_manager_class = "euchre_tutor.server.forking.ForkedKernel"
    config.Seats.capacity = site.max_visitors
    config.Seats.spares = PUBLIC_SPARES if site.public else 1
    config.Seats.cull_idle_timeout = max(1, round(site.idle_minutes * 60))
    config.Seats.cull_interval = min(5, config.Seats.cull_idle_timeout)
    config.Seats.grace = min(60, config.Seats.cull_idle_timeout)
    return config


def _routes(voila: Any) -> list[Any]:
    prefix = re.escape(voila.base_url)
    page = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    return [
        (prefix, Page, page),
        (prefix + r"(?:voila/render/)?([\w-]{1,80}\.ipynb)", Page, page),
        (re.escape(voila.base_url.rstrip("/")), RedirectHandler, {"url": voila.base_url}),
        *(r for r in voila.init_handlers() if _KEPT_ROUTES.match(r[0], len(voila.base_url) - 1)),
        (".*", Missing, page),
    ]


async def _serve(voila: Any, site: Site, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    settings = voila.init_settings() | {
        "headers": {"Content-Security-Policy": _THIS_HOST_ONLY, "Referrer-Policy": "same-origin"},
        # One person's app answers only to this machine's own names, so no web site can pose as it.
        "allow_remote_access": site.public,
        "compress_response": site.public,
    }
    seats: Seats = voila.kernel_manager
    seats.allowed_message_types = _KEPT_MESSAGES
    pages = Application(_routes(voila), **settings)
    server = HTTPServer(pages, xheaders=True, max_header_size=_LONGEST_HEADER, max_body_size=2**16)

    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        # Windows has no SIGHUP, nor loop.add_signal_handler. `nohup` asks for a signal to be ignored.
        with contextlib.suppress(AttributeError):
            number = getattr(signal, name)
            if name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        seats.preheat()
        server.add_sockets(sockets)
        on_ready()
        await stop.wait()
    finally:
        server.stop()
        await seats.close()
