"""Where the browser code and the lessons are: inside the package in a wheel, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "widgets").is_dir() else _PACKAGE.parent

WIDGETS = _ROOT / "widgets"
LESSONS = _ROOT / "lessons"
