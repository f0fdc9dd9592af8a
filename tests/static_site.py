"""A plain file server for the built site, for tests and benchmarks."""

import shutil
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

PREFIX = "/club/"
# A browser test with this mark runs against the static site too, among the slow tests.
also_on_site = pytest.mark.parametrize("host", ["voila", pytest.param("site", marks=pytest.mark.slow)])
# For a long test of widgets alone, which gains nothing from Voila: its messages and saves have tests of their own.
only_on_site = pytest.mark.parametrize("host", [pytest.param("site", marks=pytest.mark.slow)])
# A script that follows a link to its argument, without leaving the document.
FOLLOW = """const link = Object.assign(document.createElement("a"), { href: arguments[0] });
document.body.appendChild(link).click();
link.remove();"""


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = self.server.folder
        return super().translate_path(path.removeprefix(PREFIX)) if path.startswith(PREFIX) else ""

    def send_head(self):
        return super().send_head() if self.server.is_up else None

    def copyfile(self, source, output):
        self.server.sent.append(source.name if hasattr(source, "name") else "")
        with suppress(ConnectionError):
            output.write(self.server.on_the_way(self.path, source.read()))

    def log_message(self, *_):
        pass


@contextmanager
def serving_files(folder):
    """A test may change the server's `folder`, `is_up`, and what happens to a file `on_the_way`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.folder, server.is_up, server.sent = folder, True, []
        server.on_the_way = lambda path, content: content
        server.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def rebuilt(built, scratch, lessons):
    """A copy of a build, replaced by one with other pages around the same Python, which takes only seconds."""
    from euchre_tutor.server.site import build, previews

    folder, code = shutil.copytree(built, scratch / "site"), scratch / "new" / "code"
    code.mkdir(parents=True)
    for file in (*built.glob("build-*/pyodide.*"), *built.glob("build-*/*.zip")):
        shutil.copy(file, code)
    build.finish(code.parent, code, lessons, previews.states())
    (folder / "CNAME").touch()
    build.replace(folder, code.parent)
    return folder
