import re

import numpy as np
import pytest
from typer.testing import CliRunner

from euchre_tutor.cli import app
from euchre_tutor.engine import EuchreError
from euchre_tutor.engine.compiled.linked import flattened, layout
from euchre_tutor.server.site import check, runtime
from euchre_tutor.server.site.build import build


@pytest.mark.parametrize(
    "there",
    [{"points": 0.500001, "reason": "Lead it."}, {"points": 0.5, "reason": "Keep it."}, {"points": 0.5}],
)
def test_the_check_refuses_other_advice(there):
    here = {"points": 0.5, "reason": "Lead it."}
    check.compare(here, here | {"points": 0.5 + 1e-12})
    with pytest.raises(EuchreError, match="other advice"):
        check.compare(here, there)


@pytest.mark.parametrize(
    "wrong", [np.zeros(3, np.int32), np.zeros(6, np.int64)[::2], np.zeros((3, 1), np.int64)]
)
def test_webassembly_is_given_only_the_arrays_that_it_was_compiled_for(wrong):
    right, shape = np.zeros(3, np.int64), ["array", layout(np.dtype(np.int64)), 1]
    assert flattened(shape, right) == [None, None, 3, 8, right.ctypes.data, 3, 8]
    with pytest.raises(TypeError, match="Compiled code expects"):
        flattened(shape, wrong)


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(EuchreError, match="has other files in it"):
        build(tmp_path, print)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_without_node_the_build_says_what_to_install(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(EuchreError, match=r"Install Node\.js"):
        runtime.run("npm")


def test_a_pyodide_that_does_not_match_its_hash_is_refused(tmp_path, monkeypatch):
    (tmp_path / "pyodide.tgz").write_text("something else")
    monkeypatch.setattr(runtime, "run", lambda *_, **__: "pyodide.tgz\n")
    with pytest.raises(EuchreError, match="pinned hash"):
        runtime.fetch_pyodide(tmp_path)


def test_every_package_is_pinned_by_hash_and_by_nothing_else():
    pins = runtime.PINNED.read_text().splitlines()[1:]
    assert pins and all(re.fullmatch(r"[a-z-]+==[\w.]+ --hash=sha256:[0-9a-f]{64}", pin) for pin in pins)


def test_an_intel_mac_is_told_where_to_build(tmp_path, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Darwin")
    monkeypatch.setattr("platform.machine", lambda: "x86_64")
    result = CliRunner().invoke(app, ["site", str(tmp_path)])
    assert result.exit_code == 2 and "Publish the site" in result.output
