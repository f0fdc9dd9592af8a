"""How compiled code is declared, where it is cached, and its one-time compilation."""

import hashlib
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba
import platformdirs
from filelock import FileLock

from .errors import EuchreError

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_COMPILING = "EUCHRE_TUTOR_COMPILING"
# Without numba's runtime, compiled code cannot allocate, and so never counts references.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _cache_folder() -> Path:
    """numba misses a change in another file, so each state of the sources gets a folder of its own."""
    cpu = os.environ.get("NUMBA_CPU_NAME") or (
        llvmlite.binding.get_host_cpu_name(),
        llvmlite.binding.get_host_cpu_features().flatten(),
    )
    key = hashlib.sha256(repr((_PACKAGE, platform.python_version(), numba.__version__, cpu)).encode())
    for source in sorted([*_PACKAGE.glob("engine/*.py"), *_PACKAGE.glob("ai/*.py")]):
        key.update(source.read_bytes())
    root = os.environ.get("EUCHRE_TUTOR_CACHE") or platformdirs.user_cache_dir(
        "euchre-tutor", appauthor=False
    )
    return Path(root, key.hexdigest()[:16])


CACHE = _cache_folder()


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls. Leaving out Python's way in saves compile time."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk."""
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(CACHE)
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = users_folder


def ensure_compiled() -> None:
    """Compile on the first run, in a process of its own so that nobody keeps the compiler's memory."""
    done = CACHE / "done"
    if os.environ.get(_COMPILING) or done.exists():
        return
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        with FileLock(CACHE / "lock"):
            if not done.exists():
                _compile()
                done.touch()
    except OSError as error:
        raise EuchreError(
            f"The tutor cannot keep its compiled code in {CACHE.parent} ({error.strerror})."
            " Set EUCHRE_TUTOR_CACHE to a folder that you can write to."
        ) from error


def _compile() -> None:
    print(
        "Getting the tutor ready. This happens once, and takes under a minute.", file=sys.stderr, flush=True
    )
    command = [sys.executable, "-m", "euchre_tutor.warm_up"]
    environment = os.environ | {_COMPILING: "1"}
    with subprocess.Popen(
        command, cwd=_PACKAGE.parent, env=environment, stdout=subprocess.PIPE, text=True
    ) as job:
        # Relayed, because a notebook shows only what its own process prints.
        for line in job.stdout or ():
            print(line, end="", file=sys.stderr, flush=True)
    if job.returncode:
        raise RuntimeError("The tutor's code did not compile; the cause is printed above.")
