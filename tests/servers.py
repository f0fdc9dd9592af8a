"""Start the tutor's servers on loopback, for tests and benchmarks."""

import contextlib
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import psutil

COMMAND = [sys.executable, "-m", "euchre_tutor"]
PATIENCE = 300
direct = build_opener(ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.1)
    return result


def write_notebook(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(notebook, path)


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    home: Path
    token: str
    kernel_ids: list[str] = field(default_factory=list)  # of the pages opened so far

    @property
    def data(self):
        """Where it keeps saved games, if on disk."""
        return self.home / "data"

    @property
    def log(self):
        return (self.home / "server.log").read_text(encoding="utf-8", errors="replace")

    def kernels(self):
        """The kernel processes by id, spares included."""
        found = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                for word in child.cmdline():
                    if Path(word).name.startswith("kernel-"):
                        found[Path(word).stem.removeprefix("kernel-")] = child
        return found

    def end_kernel(self, kernel_id):
        headers = {"Cookie": "_xsrf=test", "X-XSRFToken": "test", "Authorization": f"token {self.token}"}
        request = Request(f"{self.url}api/kernels/{kernel_id}", method="DELETE", headers=headers)
        with contextlib.suppress(OSError):
            direct.open(request, timeout=PATIENCE).close()

    def interrupt(self):
        """Press Ctrl-C, and wait for the end."""
        self.process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)
        return self.process.wait(PATIENCE)


@contextlib.contextmanager
def running(command, home, prefix="/", env=None, **options):
    """Run a server, with `--port` added to its command and everything it writes kept under `home`."""
    port, token = free_port(), secrets.token_hex(8)
    own = {
        "EUCHRE_TUTOR_DATA": str(home / "data"),
        "JUPYTER_TOKEN": token,
        **{f"JUPYTER_{name}_DIR": str(home / name.lower()) for name in ("CONFIG", "RUNTIME")},
        "JUPYTER_DATA_DIR": str(home / "jupyter"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    home.mkdir(parents=True, exist_ok=True)
    with (home / "server.log").open("wb") as log:
        process = subprocess.Popen(
            [*map(str, command), "--port", str(port)],
            env={**os.environ, **own, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            **options,
        )
    server = Server(f"http://127.0.0.1:{port}{prefix}", process, home, token)

    def announced():
        assert process.poll() is None, server.log
        return f"127.0.0.1:{port}" in server.log

    try:
        wait_until(announced)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def serving_folder(folder, home, **site):
    """Run the app's server over other notebooks than the lessons."""
    script = (
        "import sys, pathlib; from euchre_tutor.server import app;"
        f"site = app.Site(folder=pathlib.Path(sys.argv[1]), **{site!r}); port = int(sys.argv[3]);"
        "app.run(site, app.listen('127.0.0.1', port), lambda: print(f'127.0.0.1:{port}', flush=True))"
    )
    return running([sys.executable, "-c", script, folder], home, site.get("prefix", "/"))
