import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """An empty folder for saved games, so that no test touches the real one or another test's."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("EUCHRE_TUTOR_DATA", str(folder))
    monkeypatch.delenv("EUCHRE_TUTOR_STORAGE", raising=False)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _data_folder_of_shared_fixtures(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EUCHRE_TUTOR_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def small_searches(monkeypatch):
    """For tests of what is done with advice, in which the search is not the subject."""
    from euchre_tutor.ai.search import ranking
    from euchre_tutor.coach import contrast

    for level, layouts in {4: 144, 5: 160, 6: 192}.items():
        monkeypatch.setitem(ranking.HINT_LAYOUTS, level, layouts)
    monkeypatch.setattr(ranking, "PLAYER_LAYOUTS", (32, 64, 96))
    monkeypatch.setattr(contrast, "LAYOUTS", 384)


def pytest_collection_modifyitems(items):
    # Playwright keeps an event loop running once started, which would break a later asyncio.run().
    # Its longest files go first, so that parallel workers finish together.
    # A worker takes a file whole, so one test that needs a browser moves all of it.
    last = {item.path for item in items if "browser" in item.fixturenames}
    items.sort(key=lambda item: (True, -item.path.stat().st_size) if item.path in last else (False, 0))
