"""The card table."""

from euchre_tutor.ui.table.widget import Table

__all__ = ["Table"]
