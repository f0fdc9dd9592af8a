from types import SimpleNamespace

import pytest


@pytest.fixture
def show(guest, monkeypatch):
    """Opens a widget as its page would. The result's `ask` makes a request and waits for its work."""
    opened = []

    def open_page(widget, query=""):
        sent, to_page = [], []
        monkeypatch.setattr(widget, "send", sent.append)
        monkeypatch.setattr(guest._page, "send", to_page.append)
        opened.append(widget)

        def ask(kind, **fields):
            widget.receive({"id": len(sent), "type": kind, **fields})
            widget.wait()
            return next(message for message in reversed(sent) if "id" in message)

        def here(kind, **fields):
            return ask(kind, version=widget.state["version"], **fields)

        guest._receive(None, {"type": "hello", "query": query, "app": "https://club.example/"}, None)
        assert "error" not in ask("begin")
        return SimpleNamespace(widget=widget, ask=ask, here=here, sent=sent, to_page=to_page)

    yield open_page
    for widget in opened:
        widget.close()
