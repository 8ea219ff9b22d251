"""The extension's side of `punchlist hook pi`, for tests that need no real pi."""

import json
import os
import subprocess
from uuid import uuid4

from tests.support import PUNCHLIST


class Pi:
    """It keeps the conversation's tree as pi does, and records the effects asked for."""

    def __init__(self, *dialects, session="s1", entries=(), leaf=None, mode="rpc", env=None):
        self.entries = list(entries)
        self.leaf = leaf or (self.entries[-1]["id"] if self.entries else None)
        self.widget, self.notices, self.emitted = [], [], []
        options = [word for name in dialects for word in ("--dialect", name)]
        self.process = subprocess.Popen(
            [PUNCHLIST, "hook", "pi", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **(env or {})},
            encoding="utf-8",
        )
        start = {"session": session, "reason": "startup", "mode": mode, "width": 80, "tools": {}}
        self.offer = self.ask("start", **start, entries=self.entries, leaf=self.leaf)

    def reply(self, method, **params):
        print(json.dumps({"id": 1, "method": method, "params": params}), file=self.process.stdin)
        self.process.stdin.flush()
        while effect := (message := json.loads(self.process.stdout.readline())).get("effect"):
            if effect == "mark":
                self.append("custom", customType="punchlist", data=message["data"])
            elif effect == "draw":
                self.widget = [line.strip() for line in message["lines"]]
            elif effect == "notify":
                self.notices.append(message["text"])
            elif effect == "emit":
                self.emitted.append((message["channel"], message["data"]))
        return message

    def ask(self, method, **params):
        message = self.reply(method, **params)
        assert "error" not in message, message["error"]
        return message["result"]

    def append(self, kind="message", **fields):
        self.entries.append({"type": kind, "id": uuid4().hex, "parentId": self.leaf, **fields})
        self.leaf = self.entries[-1]["id"]
        return self.leaf

    def call(self, tool, **arguments):
        """The id of the message that follows the call."""
        self.append()
        reply = self.ask("call", tool=tool, arguments=arguments)
        assert reply["ok"], reply["text"]
        self.said = reply["text"]
        return self.append()

    def write(self, *texts):
        return self.call("todo_write", items=[{"content": t, "status": "pending"} for t in texts])

    def go_to(self, leaf):
        self.ask("leaving")
        self.leaf = leaf
        self.ask("moved", summarised=False, entries=self.entries, leaf=leaf)

    def todos(self, args="", *choices):
        """The question that is open after these choices, each given by a part of its text."""
        question = self.ask("command", name="todos", args=args)
        for choice in choices:
            chosen = next(option for option in question["options"] if choice in option)
            question = self.ask("answer", choice=chosen)
        return question

    def quit(self):
        self.process.communicate()
        assert self.process.returncode == 0
