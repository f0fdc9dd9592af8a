"""The hook through which the game's objects show themselves in a notebook."""

from importlib import import_module


class Pictured:
    """Shows as a picture or a table."""

    __slots__ = ()

    def _repr_mimebundle_(self, include: object = None, exclude: object = None) -> dict[str, str]:
        # Looked up only when a notebook asks: the engine itself never needs the drawing code.
        bundle: dict[str, str] = import_module("euchre_tutor.ui.display").mimebundle(self)
        return bundle
