"""What runs in the process of a page's kernel."""

import multiprocessing
import os
import sys
import threading
from importlib import import_module

from ipykernel.kernelapp import IPKernelApp
from traitlets import Integer

_OPTIONS = [
    "--HistoryManager.enabled=False",
    "--IPKernelApp.log_level=ERROR",
    # It was imported before there was a kernel for it to register with.
    "--IPKernelApp.extensions=ipywidgets",
]


class PageKernel(IPKernelApp):
    # With no parent named, it would print advice for someone who had started it by hand.
    parent_handle = Integer(1)

    def init_poller(self) -> None:
        threading.Thread(target=_end_with_the_server, daemon=True).start()


def run(connection_file: str, preload: str, cwd: str, env: dict[str, str]) -> None:
    # A page has no debugger, and loading one is half the work of starting.
    sys.modules.setdefault("debugpy", None)  # type: ignore[arg-type]
    os.chdir(cwd)
    os.environ.update(env)
    import_module(preload)
    PageKernel.launch_instance(["-f", connection_file, *_OPTIONS])


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
