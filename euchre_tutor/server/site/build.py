"""`euchre-tutor site`: the steps of a build."""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from euchre_tutor.engine import EuchreError
from euchre_tutor.engine.compiled import cache
from euchre_tutor.paths import LESSONS, WIDGETS
from euchre_tutor.server.site import check, licences, pages, runtime
from euchre_tutor.ui.bundle import join_script
from euchre_tutor.ui.widget import Json

_SERVICE_WORKER = "service-worker.js"
_UNNAMED = "build-not-yet-named"
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def build(folder: Path, say: Callable[[str], object], lessons: Path = LESSONS) -> None:
    """Write the site into `folder`. An earlier build there is replaced only once this one has passed its check."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("[!.]*")) and not (folder / _SERVICE_WORKER).exists():
        raise EuchreError(f"{folder} has other files in it. Name a new folder, or that of an earlier build.")
    say("Step 1 of 5: fetching Python for the browser")
    others = runtime.others_code()
    say("Step 2 of 5: compiling the tutor to WebAssembly")
    library = cache.as_webassembly()
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        code = site / "code"
        code.mkdir()
        say("Step 3 of 5: packing it")
        runtime.write_runtime(code, others, library, lessons)
        say("Step 4 of 5: comparing its advice with this machine's")
        in_browser = json.loads(runtime.run("node", runtime.TOOLS, "check", code, others / "pyodide"))
        check.compare(check.figures(), in_browser["figures"])
        say(f"  {len(in_browser['figures'])} figures and reasons agree")
        say("Step 5 of 5: writing the pages")
        finish(site, code, lessons, in_browser["previews"])
        replace(folder, site)


def replace(folder: Path, site: Path) -> None:
    """Move `site` in over the build that is in `folder`. Other files there stay."""
    for old in (*folder.glob("build-*/"), *folder.glob("*.ipynb/")):
        shutil.rmtree(old)
    for part in site.iterdir():
        shutil.move(part, folder / part.name)


def _with_contents(script: str, build: str, code: Path) -> str:
    """A script that knows what the files in `code` must be."""
    files = {
        file.name: {"size": file.stat().st_size, "sha256": runtime.digest(file), "type": _TYPES[file.suffix]}
        for file in sorted(code.iterdir())
    }
    return f"self.contents = {json.dumps({'build': build, 'files': files})};\n{join_script(f'site/{script}')}"


def finish(site: Path, code: Path, lessons: Path, previews: dict[str, Json]) -> None:
    """Put the pages around Python's files. Their folder is named for its content, so that no two builds mix."""
    notebooks = pages.read_notebooks(lessons, previews) | {
        licences.PAGE: licences.notebook(runtime.others_code())
    }
    sources = [*code.iterdir(), *WIDGETS.glob("site/*"), *WIDGETS.glob("voila/**/*")]
    digests = sorted(runtime.digest(file) for file in sources if file.is_file())
    # Pictures that a lesson embeds are in its page, and nowhere else.
    drafts = pages.render(notebooks, lessons, _UNNAMED)
    build = f"build-{hashlib.sha256(json.dumps([digests, drafts]).encode()).hexdigest()[:12]}"
    written = {path: text.replace(_UNNAMED, build) for path, text in drafts.items()}
    for path, text in written.items():
        (site / path).mkdir(exist_ok=True)
        (site / path / "index.html").write_text(text, encoding="utf-8")
    (code / "main.js").write_text(_with_contents("main.js", build, code), encoding="utf-8")
    pages.write_frame(code)
    # The copies that are kept offline. A host may add to its HTML, which would then match no digest.
    (code / "pages.json").write_text(json.dumps(written), encoding="utf-8")
    (site / _SERVICE_WORKER).write_text(_with_contents(_SERVICE_WORKER, build, code), encoding="utf-8")
    code.rename(site / build)
    manifest = {
        "name": "Euchre Tutor",
        "short_name": "Euchre",
        "start_url": "./",
        "display": "standalone",
        "theme_color": "#14523a",
        "background_color": "#14523a",
        "icons": [{"src": f"{build}/icon.png", "sizes": "512x512", "type": "image/png"}],
    }
    (site / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
