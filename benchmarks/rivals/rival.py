"""What is asked of each task list, and the routes by which it is asked."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.rivals import install
from benchmarks.tokens import compact


class Failed(Exception):
    """A call was refused, or didn't do what it said."""


class Missing(Exception):
    """A rival isn't installed. The message says how to install it."""


class Rival:
    """A task list with a project folder and an empty HOME. Task n is called `Task n`."""

    name = ""
    stores = ""  # What a write costs it, and buys.
    shell = None  # Its `Shell` route.
    tools = ()  # Its routes for a model's tool calls.
    racer = None  # The route on which workers share a list.
    promises_a_claim = False

    def __init__(self, folder):
        self.project, home = folder / "project", folder / "home"
        self.project.mkdir(parents=True)
        home.mkdir()
        self.environment = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "DO_NOT_TRACK": "1",
        }

    @classmethod
    def version(cls):
        """Raises `Missing`."""
        raise NotImplementedError

    def seed(self, blockers):
        """Start with these tasks: by number, the one that each comes after, or None."""
        raise NotImplementedError

    def statuses(self):
        """By title, `pending`, `in_progress` or `completed`, from the store and not a reply."""
        raise NotImplementedError


def pinned_version(name):
    if not install.folder_of(name).exists():
        raise Missing(f"python -m benchmarks.rivals.install {name}")
    return install.PINS[name].version


def number_in(reply, pattern=r"Task (\d+)"):
    found = re.search(pattern, reply)
    return found and int(found[1])


class Route:
    """One client of a rival. It keeps what was said, and how long the last answer took."""

    name = ""
    finds_ready = does_the_job = True

    def __init__(self, rival):
        self.rival, self.said, self.seconds = rival, [], 0.0

    def exchange(self, call, answer):
        began = time.perf_counter()
        reply = answer()
        self.seconds = time.perf_counter() - began
        # So that no count of tokens depends on where the checkout lies.
        self.said += [text.replace(str(self.rival.project), "/project") for text in (call, reply)]
        return reply

    def preamble(self):
        """What a model is shown before it has made a call."""
        return ""

    def add(self, title):
        raise NotImplementedError

    def start(self, number):
        raise NotImplementedError

    def complete(self, number):
        raise NotImplementedError

    def find_ready(self):
        """The number of a task that nothing blocks."""
        raise NotImplementedError

    def claim(self, worker):
        """A task that the worker was told it has, or None if none is left. `Failed` if beaten."""
        raise NotImplementedError

    def plan(self, titles):
        """Add them and start the first, in as few words as the route allows."""
        for title in titles:
            self.add(title)
        self.start(1)

    def move_on(self, number, following):
        """Complete one and start the following, if there is one."""
        self.complete(number)
        if following:
            self.start(following)

    def close(self):
        pass


class Shell(Route):
    name = "command line"

    def program(self):
        raise NotImplementedError

    def run(self, *words, codes=(0,)):
        program, words = Path(self.program()), list(map(str, words))

        def answer():
            done = subprocess.run(
                [program, *words],
                cwd=self.rival.project,
                env=self.rival.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            if done.returncode not in codes:
                raise Failed(f"{program.name} {words} exited {done.returncode}: {done.stdout}")
            return done.stdout.strip()

        return self.exchange(shlex.join([program.name, *words]), answer)


class Tools(Route):
    name = "in process"

    def definitions(self):
        """Each tool's name, description and schema; and the instructions that go with them."""
        raise NotImplementedError

    def answer(self, tool, arguments):
        raise NotImplementedError

    def preamble(self):
        tools, instructions = self.definitions()
        keys = ("name", "description", "inputSchema")
        return compact([dict(zip(keys, tool, strict=True)) for tool in tools]) + instructions

    def call(self, tool, **arguments):
        return self.exchange(tool + compact(arguments), lambda: self.answer(tool, arguments))


class Mcp(Tools):
    """Bare JSON-RPC, since the SDK's client would add its own cost to every server's."""

    name = "MCP"

    def __init__(self, rival):
        super().__init__(rival)
        self._requests = 0
        self._server = subprocess.Popen(
            self.command(),
            cwd=rival.project,
            env=rival.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        client = {"name": "benchmark", "version": "1"}
        self._greeting = self._ask(
            "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client
        )
        self._send(method="notifications/initialized")
        self._tools = self._ask("tools/list")["tools"]

    def command(self):
        raise NotImplementedError

    def _send(self, **message):
        print(compact({"jsonrpc": "2.0", **message}), file=self._server.stdin, flush=True)

    def _ask(self, method, **params):
        self._requests += 1
        self._send(id=self._requests, method=method, params=params)
        for line in self._server.stdout:
            message = json.loads(line) if line.startswith("{") else {}  # Task Master prints too.
            if message.get("id") == self._requests and "method" not in message:
                if "error" in message:
                    raise Failed(message["error"])
                return message["result"]
        sys.exit(f"{self.rival.name}'s MCP server ended")

    def definitions(self):
        tools = [(tool["name"], tool["description"], tool["inputSchema"]) for tool in self._tools]
        return tools, self._greeting.get("instructions", "")

    def answer(self, tool, arguments):
        result = self._ask("tools/call", name=tool, arguments=arguments)
        text = "\n".join(part["text"] for part in result["content"])
        if result.get("isError"):
            raise Failed(text)
        return text

    def close(self):
        self._server.kill()
        self._server.communicate()
