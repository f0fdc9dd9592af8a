"""What a kernel does while it waits for its page."""

from importlib import import_module


def preheat() -> None:
    """Load what nearly every page needs."""
    import_module("anywidget")
