import pytest

from euchre_tutor.ui.storage import visitor


@pytest.fixture(autouse=True)
def _every_search_is_small(small_searches):
    pass


@pytest.fixture(autouse=True)
def guest(data_folder):
    """A fresh visitor, whose page has yet to say hello."""
    visitor.cache_clear()
    yield visitor()
    visitor.cache_clear()
