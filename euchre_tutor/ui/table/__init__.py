"""The card table.

`match` is the game being played, `session` adds the computer players and the tutor, `scene` and `advice` say
what the page may draw, `keeper` saves and resumes, and `widget` joins them to the browser.
"""

from euchre_tutor.ui.table.widget import Table

__all__ = ["Table"]
