"""The folder of compiled code, and its one-time compilation."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import llvmlite.binding
import numba
import platformdirs
from filelock import FileLock

from ..errors import EuchreError

_PACKAGE = Path(__file__).parents[2]
_COMPILING = "EUCHRE_TUTOR_COMPILING"


def _folder() -> Path:
    """numba misses a change in another file, so each state of the sources gets a folder of its own."""
    cpu = os.environ.get("NUMBA_CPU_NAME") or (
        llvmlite.binding.get_host_cpu_name(),
        llvmlite.binding.get_host_cpu_features().flatten(),
    )
    key = hashlib.sha256(repr((_PACKAGE, platform.python_version(), numba.__version__, cpu)).encode())
    for source in sorted([*_PACKAGE.glob("engine/**/*.py"), *_PACKAGE.glob("ai/**/*.py")]):
        key.update(source.read_bytes())
    root = os.environ.get("EUCHRE_TUTOR_CACHE") or platformdirs.user_cache_dir(
        "euchre-tutor", appauthor=False
    )
    return Path(root, key.hexdigest()[:16])


FOLDER = _folder()
_DONE = FOLDER / "done"


def ensure_compiled() -> None:
    """Compile on the first run."""
    if not _DONE.exists():
        _compile("Getting the tutor ready. This happens once, and takes about a minute.", since=0)


def mend() -> None:
    """Compile afresh, because a file in the folder is damaged."""
    _compile("The tutor's compiled code is damaged. Making it again takes about a minute.", time.time())


def as_webassembly() -> Path:
    """The folder of the same code for browsers, made on first use."""
    folder = FOLDER / "webassembly"
    with FileLock(FOLDER / "webassembly.lock"), TemporaryDirectory() as scratch:
        if not (folder / _DONE.name).exists():
            folder.mkdir(exist_ok=True)
            # numba warns that it cannot cache unoptimised code, which is thrown away in any case.
            plainly = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "PYTHONWARNINGS": "ignore"}
            _run_warm_up(str(folder), EUCHRE_TUTOR_CACHE=scratch, **plainly)
            (folder / _DONE.name).touch()
    return folder


def _compile(notice: str, since: float) -> None:
    """Fill the folder, unless another process has done so since that time."""
    if os.environ.get(_COMPILING):
        return
    try:
        FOLDER.mkdir(parents=True, exist_ok=True)
        with FileLock(FOLDER / "lock"):
            if not _DONE.exists() or _DONE.stat().st_mtime < since:
                _DONE.unlink(missing_ok=True)
                for old in filter(Path.is_dir, FOLDER.iterdir()):
                    shutil.rmtree(old)
                print(notice, file=sys.stderr, flush=True)
                _run_warm_up()
                _DONE.touch()
    except OSError as error:
        raise EuchreError(
            f"The tutor cannot keep its compiled code in {FOLDER.parent} ({error.strerror})."
            " Set EUCHRE_TUTOR_CACHE to a folder that you can write to."
        ) from error


def _run_warm_up(*arguments: str, **settings: str) -> None:
    # In a process of its own, so that nobody keeps the compiler's memory.
    command = [sys.executable, "-m", "euchre_tutor.warm_up", *arguments]
    environment = os.environ | settings | {_COMPILING: "1"}
    with subprocess.Popen(
        command, cwd=_PACKAGE.parent, env=environment, stdout=subprocess.PIPE, text=True
    ) as job:
        try:
            # Relayed, because a notebook shows only what its own process prints.
            for line in job.stdout or ():
                print(line, end="", file=sys.stderr, flush=True)
        except KeyboardInterrupt:
            job.kill()
            raise
    if job.returncode:
        raise RuntimeError("The tutor's code did not compile; the cause is printed above.")
