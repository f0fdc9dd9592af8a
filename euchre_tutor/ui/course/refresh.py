"""The name under which the first manuals gave `python -m euchre_tutor.course.refresh`."""

from runpy import run_module

if __name__ == "__main__":
    run_module("euchre_tutor.course.refresh", run_name="__main__")
