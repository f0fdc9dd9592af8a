"""What the browser runs: Pyodide, the packages that the widgets need, and the tutor, as bytecode in archives."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from euchre_tutor.course.catalog import GLOSSARY
from euchre_tutor.engine import EuchreError
from euchre_tutor.engine.compiled import cache, linked
from euchre_tutor.paths import LESSONS, PACKAGE, WIDGETS

PYODIDE, PYTHON, _PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PINNED = Path(__file__).with_name("pinned.txt")
TOOLS = WIDGETS / "site" / "tools.mjs"
# Some servers do not know .mjs for a script.
_PYODIDE_FILES = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js", "pyodide.asm.wasm": None}


def run(program: str, *arguments: object, cwd: Path | None = None) -> str:
    if not (found := shutil.which(program)):
        raise EuchreError(
            f"Building the site needs {program}, which comes with Node.js. Install Node.js 20 or later."
        )
    job = subprocess.run([found, *map(str, arguments)], cwd=cwd, capture_output=True, encoding="utf-8")
    if job.returncode:
        raise EuchreError(f"A step of the build failed ({Path(program).name}):\n{job.stderr[-3000:].strip()}")
    return job.stdout


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def fetch_pyodide(folder: Path) -> Path:
    """From the user's own registry, as are the wheels."""
    packed = folder / run("npm", "pack", "--silent", f"pyodide@{PYODIDE}", cwd=folder).strip()
    if digest(packed) != _PYODIDE_SHA256:
        raise EuchreError(f"The Pyodide {PYODIDE} that npm fetched does not match its pinned hash.")
    shutil.unpack_archive(packed, folder)
    return folder / "package"


def fetch_wheels(folder: Path, *wanted: object) -> list[Path]:
    only = ["--no-deps", "--only-binary=:all:", f"--platform={_PLATFORM}", f"--python-version={PYTHON}"]
    run(sys.executable, "-m", "pip", "download", *only, *wanted, cwd=folder)
    return sorted(folder.glob("*.whl"))


def _archive(pyodide: Path, sources: Path, archive: Path) -> None:
    """Only the browser's own Python can make its bytecode, without which it starts in twice the time."""
    run("node", TOOLS, "archive", pyodide, sources, archive)


def others_code() -> Path:
    """A folder of what the tutor depends on, kept for the next build."""
    recipe = _PYODIDE_SHA256, digest(PINNED), digest(TOOLS)
    folder = cache.FOLDER.with_name(f"site-{hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]}")
    with FileLock(f"{folder}.lock"), TemporaryDirectory(dir=folder.parent) as name:
        if not folder.exists():
            scratch = Path(name)
            pyodide, made = fetch_pyodide(scratch), scratch / "made"
            for wheel in fetch_wheels(scratch, "--require-hashes", "--requirement", PINNED):
                shutil.unpack_archive(wheel, scratch / "packages", "zip")
            for about in scratch.glob("packages/*.dist-info"):
                shutil.copytree(about, made / "about" / about.name)
            shutil.copytree(pyodide, made / "pyodide")
            shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch / "python_stdlib")
            for part in ("python_stdlib", "packages"):
                _archive(pyodide, scratch / part, made / f"{part}.zip")
            made.rename(folder)
    return folder


def write_runtime(folder: Path, others: Path, library: Path, lessons: Path = LESSONS) -> None:
    for name, served_as in _PYODIDE_FILES.items():
        shutil.copyfile(others / "pyodide" / name, folder / (served_as or name))
    for archive in others.glob("*.zip"):
        shutil.copy(archive, folder)
    with TemporaryDirectory() as scratch:
        package = Path(scratch, PACKAGE.name)
        shutil.copytree(
            PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__", "widgets", "lessons", "notices")
        )
        shutil.copytree(WIDGETS, package / "widgets", ignore=shutil.ignore_patterns("site", "voila"))
        shutil.copytree(lessons, package / "lessons", ignore=shutil.ignore_patterns("*.ipynb", ".*"))
        shutil.copy(LESSONS / GLOSSARY.file, package / "lessons")  # hints explain their terms from it
        for file in (linked.LIBRARY, linked.SIGNATURES):
            shutil.copy(library / file.name, package / file.parent.relative_to(PACKAGE))
        _archive(others / "pyodide", Path(scratch), folder / "tutor.zip")
