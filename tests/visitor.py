"""A visitor without a browser: it speaks to the app as a page does, and keeps saves as a page would."""

import contextlib
import json
import re
import time
import uuid
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import websocket

from tests.servers import PATIENCE


class Visitor:
    def __init__(self, server):
        self.server = server
        self.saves = {}
        self.errors = []
        self.socket = None
        self._web = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))

    def fetch(self, address=""):
        """Ask for a page, which takes a seat, and return its kernel's id."""
        with self._web.open(self.server.url + address, timeout=PATIENCE) as response:
            self.html = response.read().decode()
        self.kernel_id = re.search(r'"kernelId": "([\w-]+)"', self.html)[1]
        self.server.note_page(self.kernel_id)
        return self.kernel_id

    def open(self, address=""):
        """Load a page, connect to its kernel and fetch its widgets."""
        self.disconnect()
        self.fetch(address)
        self._session = uuid.uuid4().hex
        self.socket = websocket.create_connection(
            f"ws{self.server.url[4:]}api/kernels/{self.kernel_id}/channels?session_id={self._session}",
            timeout=PATIENCE,
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
        )
        self.widgets, self.replies, self._handled = {}, {}, None
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening, metadata={"version": "1.0.0"})
        self.wait(lambda: self._handled == "comm_open")
        self.send("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        self.wait(lambda: self.widgets)
        return self

    def disconnect(self):
        if self.socket:
            with contextlib.suppress(OSError, websocket.WebSocketException):
                self.socket.close()
        self.socket = None

    def send(self, kind, content, metadata=None, channel="shell"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session, "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}, "content": content}
        self.socket.send(json.dumps({**message, "channel": channel}))

    def tell(self, widget, **content):
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    def ask(self, widget, kind, **fields):
        """Make one of a widget's requests, and return its result."""
        name = uuid.uuid4().hex
        self.tell(widget, id=name, type=kind, **fields)
        self.wait(lambda: name in self.replies)
        reply = self.replies.pop(name)
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def find(self, test):
        """The id of the widget whose synced traits pass the test."""
        return next(name for name, traits in self.widgets.items() if test(traits))

    def say_hello(self, query=""):
        """Hand over the address and the saves, as widgets/storage/storage.js does."""
        storage = self.find(lambda traits: "keeps_saves" in traits)
        url = self.server.url
        self.tell(storage, type="hello", query=query, here=url, app=url, records=self.saves)

    def wait(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not condition():
            self.socket.settimeout(max(0.01, deadline - time.monotonic()))
            frame = self.socket.recv()
            if not frame:
                raise ConnectionError("The server closed the connection.")
            self._receive(json.loads(frame))

    def _receive(self, message):
        content = message["content"]
        if message["msg_type"] == "error" or content.get("name") == "stderr":
            self.errors.append(content)
        if content.get("execution_state") == "idle":
            self._handled = message["parent_header"].get("msg_type")
        if message["msg_type"] != "comm_msg":
            return
        data = content["data"]
        if data["method"] == "update_states":
            self.widgets = {name: model["state"] for name, model in data["states"].items()}
        elif data["method"] == "update":
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        elif data["method"] == "custom":
            self._receive_custom(data["content"])

    def _receive_custom(self, content):
        if "id" in content:
            self.replies[content["id"]] = content
        elif content.get("type") == "write":
            self.saves.update(content["records"])
            for key in content["replacing"]:
                self.saves.pop(key, None)
        elif content.get("type") == "confirm":
            self.tell(self.find(lambda traits: "keeps_saves" in traits), type="confirmed")
        elif content.get("type") == "remove":
            self.saves.pop(content["key"], None)
        elif "notice" in (content.get("type"), content.get("event")):
            self.errors.append(content["text"])


class TableVisitor(Visitor):
    """Sits at the table of the Play page."""

    @property
    def state(self):
        return self.widgets[self._table]["state"]

    @property
    def position(self):
        """What must be the same after a reload."""
        return {name: self.state[name] for name in ("score", "hand_number", "seats", "story", "legal")}

    def sit_down(self):
        """Load the page, or reload it, and let the computers play up to this visitor's turn."""
        self.open("play.ipynb")
        self._table = self.find(lambda traits: "state" in traits)
        self.say_hello()
        self.ask(self._table, "watch")
        self.wait(lambda: self.state)
        self._let_the_others_play()
        return self

    def hint(self):
        self.ask(self._table, "hint", version=self.state["version"])
        self.wait(lambda: self.state["advice"])
        return self.state["advice"]

    def act(self, choose):
        """Make the move that `choose` picks from the legal ones, or go on to the next hand or game."""
        version = self.state["version"]
        if self.state["game_over"]:
            self._change("new_game")
        elif self.state["hand_over"]:
            self._change("next_hand", version=version)
        else:
            self._change("act", action=choose(self.state["legal"]), version=version)
        self._let_the_others_play()

    def _let_the_others_play(self):
        while self.state["computer_to_act"]:
            self._change("step", version=self.state["version"])
        # The answer comes after the last move's save.
        self.ask(self._table, "watch")

    def _change(self, kind, **fields):
        version = self.state["version"]
        self.ask(self._table, kind, **fields)
        self.wait(lambda: self.state["version"] != version)
