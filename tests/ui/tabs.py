"""Tabs on one device, without a browser. Each has a Python of its own, and they share the device's storage."""

import errno
from collections import deque
from concurrent.futures import Executor

from euchre_tutor.records import storage as storages
from euchre_tutor.records.files import write_whole
from euchre_tutor.records.storage import BrowserStorage, FolderStorage
from euchre_tutor.records.store import Store
from euchre_tutor.ui import background, storage

Visitor = storage.Visitor


class AtOnce(Executor):
    def submit(self, job):
        job()


class Device:
    """Its browser answers as widgets/storage/storage.js does, and only after Python has moved on."""

    def __init__(self, patch, folder, in_browser):
        self.patch, self.folder, self.in_browser = patch, folder, in_browser
        self.texts, self.tabs, self.is_full = {}, [], False
        self.in_flight = deque()
        patch.setenv("EUCHRE_TUTOR_DATA", str(folder))
        patch.setenv("EUCHRE_TUTOR_STORAGE", "browser" if in_browser else "")
        patch.setattr(background, "executor", AtOnce())
        patch.setattr(storages, "write_whole", self._write_file)

    def _write_file(self, path, text):
        if self.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_whole(path, text)

    def stored(self):
        """What a new visit would find."""
        if not self.in_browser:
            return Store(FolderStorage(self.folder))
        copy = BrowserStorage(None)
        copy.receive(self.texts)
        return Store(copy)

    def settle(self):
        while self.in_flight:
            tab, message = self.in_flight.popleft()
            before = dict(self.texts)
            match message:
                case {"type": "write", "records": records, "replacing": replacing} if (
                    self.is_full and records
                ):
                    held = {key: self.texts.get(key) for key in [*records, *replacing]}
                    tab.hear(type="refused", keys=list(records), records=held)
                case {"type": "write", "records": records, "replacing": replacing}:
                    self.texts = {
                        key: text for key, text in self.texts.items() if key not in replacing
                    } | records
                case {"type": "remove", "key": key}:
                    self.texts.pop(key, None)
                case {"type": "confirm"}:
                    tab.hear(type="confirmed")
                case {"type": "send-history"}:
                    tab.hear(type="history", records=self.texts)
                case _:
                    tab.told.append(message)
            changed = {key: self.texts.get(key) for key in before.keys() ^ self.texts.keys()}
            for other in self.tabs:
                if changed and other is not tab:
                    other.hear(type="changed", records=changed)


class Tab:
    def __init__(self, device):
        self.device, self.told, self.widgets = device, [], []
        with device.patch.context() as patch:
            patch.setattr(storage._PageChannel, "send", lambda _, sent: device.in_flight.append((self, sent)))
            self.visitor = Visitor()
            self.visitor._page.send = self.visitor._page.send
        device.tabs.append(self)
        self.hear(type="hello", query="", records=device.texts)

    def hear(self, **message):
        self.visitor._receive(None, message, None)

    def show(self, make, query="", first="begin"):
        self._come_forward()
        self.visitor.query = query
        widget = make()
        self.widgets.append(widget)
        self.ask(widget, first)
        return widget

    def ask(self, widget, request, /, **fields):
        self._come_forward()
        sent = []
        widget.send = sent.append
        widget.receive({"id": 1, "type": request, **fields})
        self.device.settle()
        assert not [message for message in sent if "error" in message or message.get("event") == "notice"]
        return next(message["result"] for message in sent if "id" in message)

    def _come_forward(self):
        self.device.patch.setattr(storage, "Visitor", lambda: self.visitor)
        storage.visitor.cache_clear()

    def close(self):
        for widget in (*self.widgets, self.visitor._page):
            widget.close()
        self.device.tabs.remove(self)
