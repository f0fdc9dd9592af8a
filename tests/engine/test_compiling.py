import os
import signal
import subprocess
import sys

import numba
import pytest
from numba.core.caching import FunctionCache

from euchre_tutor.engine.compiled import cache, core
from euchre_tutor.engine.compiled.jit import entry

GETTING_READY = "Getting the tutor ready"


def started(code, folder, **options):
    environment = os.environ | {"EUCHRE_TUTOR_CACHE": str(folder)}
    return subprocess.Popen(
        [sys.executable, "-c", code], env=environment, stderr=subprocess.PIPE, text=True, **options
    )


def test_cards_actions_and_rules_need_no_compiler(tmp_path):
    code = (
        "import sys, euchre_tutor as et; et.Card.parse('JH'); et.Action.parse('pass'); et.Rules();"
        "assert not {'numba', 'llvmlite'} & set(sys.modules)"
    )
    with started(code, tmp_path) as program:
        assert (program.stderr.read(), program.wait()) == ("", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="It interrupts a process group.")
def test_the_manuals_command_compiles_and_ctrl_c_stops_it_quietly(tmp_path):
    with started("import euchre_tutor.engine", tmp_path, start_new_session=True) as program:
        assert (
            GETTING_READY in program.stderr.readline() and "compiling the rules" in program.stderr.readline()
        )
        os.killpg(program.pid, signal.SIGINT)
        said = program.stderr.read()
    assert said.count("Traceback") == 1 and "numba" not in said
    assert not list(tmp_path.glob("*/done"))


def double(number):
    return 2 * number


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """A cache of one small function, which a warm-up compiles as the real one does the tutor."""
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    monkeypatch.setattr(cache, "_DONE", tmp_path / "done")
    monkeypatch.setattr(cache, "_run_warm_up", lambda: entry(double)(1))
    cache.ensure_compiled()
    os.utime(tmp_path / "done", (0, 0))
    return tmp_path


@pytest.mark.parametrize(("pattern", "kept"), [("*.nbi", 0), ("*.nbi", 40), ("*.nbc", 0), ("*.nbc", 500)])
def test_a_damaged_cache_is_made_again(own_cache, capsys, pattern, kept):
    (damaged,) = own_cache.rglob(pattern)
    damaged.write_bytes(damaged.read_bytes()[:kept])
    assert entry(double)(4) == 8
    assert "damaged" in capsys.readouterr().err and damaged.stat().st_size > kept


def test_a_sources_time_does_not_make_its_code_stale(own_cache, monkeypatch):
    locator = type(entry(double)._cache._impl.locator)
    monkeypatch.setattr(locator, "get_source_stamp", lambda self: "touched")
    again = entry(double)
    assert again(4) == 8 and (len(again.stats.cache_hits), len(again.stats.cache_misses)) == (1, 0)


def test_numba_has_the_private_names_that_we_use():
    dispatcher = numba.njit(cache=False)(double)
    assert hasattr(dispatcher, "_cache"), "numba's Dispatcher._cache is gone"
    assert hasattr(FunctionCache, "load_overload"), "numba's FunctionCache.load_overload is gone"
    stock = FunctionCache(core.legal.py_func)
    assert hasattr(stock, "_cache_file"), "numba's FunctionCache._cache_file is gone"
    assert hasattr(stock._cache_file, "_source_stamp"), "numba's IndexDataCacheFile._source_stamp is gone"
