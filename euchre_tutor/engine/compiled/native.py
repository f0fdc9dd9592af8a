"""Compiling with numba, for this machine's processor."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache

from . import cache

Function = TypeVar("Function", bound=Callable[..., Any])

# Without numba's runtime, compiled code cannot allocate, and so never counts references.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
ENTRIES: list[Any] = []


class _Cache(FunctionCache):  # type: ignore[misc]
    """numba's cache of one function, kept in our folder. Its hooks are private to numba."""

    def __init__(self, function: Callable[..., Any]) -> None:
        users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache.FOLDER)
        try:
            super().__init__(function)
        finally:
            numba.config.CACHE_DIR = users_folder
        # The folder is keyed on the sources' content, so a file's time must not make its code stale.
        self._cache_file._source_stamp = cache.FOLDER.name

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except (EOFError, pickle.UnpicklingError):
            cache.mend()
            return super().load_overload(signature, context)


def _compiled(function: Callable[..., Any], **options: bool) -> Any:
    """numba would compile a function afresh for each constant, and each width of integer, that is passed to it."""
    dispatcher = numba.njit(**_OPTIONS, **options)(function)
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return (
            numba.int64
            if isinstance(kind, numba.types.Integer) and kind.signed
            else numba.types.unliteral(kind)
        )

    dispatcher.get_call_template = lambda kinds, named: template_for(tuple(map(widened, kinds)), named)
    return dispatcher


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls. Leaving out Python's way in saves compile time."""
    return cast(Function, _compiled(function, no_cpython_wrapper=True))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk."""
    dispatcher = _compiled(function)
    dispatcher._cache = _Cache(function)
    ENTRIES.append(dispatcher)
    return cast(Function, dispatcher)


def inexact(function: Function) -> Function:
    """Compile floating-point code for training: it may allocate, and may round differently on each CPU."""
    return cast(Function, numba.njit(nogil=True, fastmath=True, error_model="numpy")(function))


cache.ensure_compiled()
