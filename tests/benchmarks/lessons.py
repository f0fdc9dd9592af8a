"""Seconds to run each page of the course in a new kernel, beside a notebook that only imports the tutor.

python -m tests.benchmarks.lessons [NAME ...]
"""

import os
import sys
import tempfile
import time

import nbformat
from nbclient import NotebookClient

from euchre_tutor.course.catalog import PAGES
from euchre_tutor.paths import LESSONS
from euchre_tutor.warm_up import ensure_compiled


def seconds(notebook):
    with tempfile.TemporaryDirectory() as empty:
        start = time.perf_counter()
        NotebookClient(notebook, kernel_name="python3").execute(
            env={**os.environ, "EUCHRE_TUTOR_DATA": empty}
        )
        return time.perf_counter() - start


def main(names):
    ensure_compiled()
    bare = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("from euchre_tutor import Workbook")])
    print(f"{'import alone':<22}{seconds(bare):5.1f} s")
    for page in PAGES:
        if page.name in names or not names:
            path = LESSONS / page.file
            taken = seconds(nbformat.read(path, as_version=4))
            print(f"{page.name:<22}{taken:5.1f} s {path.stat().st_size / 1000:5.0f} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
