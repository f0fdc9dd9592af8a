"""Reading and running the course's notebooks, for the tests of them."""

from functools import cache

import nbformat

from euchre_tutor.paths import LESSONS


@cache
def cells(page, kind):
    return [cell for cell in nbformat.read(LESSONS / page.file, as_version=4).cells if cell.cell_type == kind]


def prose(page):
    return "\n\n".join(cell.source for cell in cells(page, "markdown"))


@cache
def workbook(page):
    """Run a page here, all but its plots, and return its workbook."""
    names = {}
    for cell in cells(page, "code"):
        if "matplotlib" not in cell.source:
            exec(cell.source, names)
    return names["lesson"]


def page_name(page):
    return page.name
