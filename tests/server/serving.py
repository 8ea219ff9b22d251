"""A real `punchlist serve` on loopback, in a home and a project of its own."""

import json
import signal
import subprocess
from contextlib import contextmanager
from urllib.parse import quote, urlencode

import httpx

import punchlist
from tests.support import PATH, PUNCHLIST

TOKEN = "a-token-for-the-tests"


class Served:
    def __init__(self, folder, *words, db=None, port=0, env=None):
        self.project = folder / "project"
        self.project.mkdir(exist_ok=True)
        self.db = db or str(self.project / ".punchlist" / "punchlist.db")
        self.env = {"HOME": str(folder / "home"), "PATH": PATH, "PUNCHLIST_DB": self.db}
        self._log = folder / "serve.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [PUNCHLIST, "serve", "--port", str(port), "--json", *words],
                cwd=self.project,
                env={**self.env, "PUNCHLIST_TOKEN": TOKEN, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.announced = json.loads(self.process.stdout.readline() or "null")
        assert self.announced, self.log()
        self.url = self.announced["url"]
        self.http = self.client(Authorization=f"Bearer {TOKEN}")
        self.store = punchlist.connect(self.db)

    def client(self, path="", **headers):
        limits = httpx.Limits(max_connections=None)
        how = {"timeout": 120, "trust_env": False, "verify": False, "limits": limits}
        return httpx.Client(base_url=self.url + path, headers=headers, **how)

    def api(self, name):
        """A client whose addresses start at this list."""
        return self.client(f"/api/lists/{quote(name, safe='')}", Authorization=f"Bearer {TOKEN}")

    def board(self, **place):
        return f"{self.url}/#{urlencode({'token': TOKEN, **place})}"

    def punchlist(self, *words, code=0):
        """A command typed in the server's project."""
        done = subprocess.run(
            [PUNCHLIST, *map(str, words)],
            cwd=self.project,
            env=self.env,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout

    @contextmanager
    def events(self):
        """An iterator of the stream's events, as (name, data)."""

        def parsed(lines):
            for line in lines:
                if line.startswith("event: "):
                    yield line.removeprefix("event: "), json.loads(next(lines)[len("data: ") :])

        with self.http.stream("GET", "/api/events") as response:
            assert response.headers["content-type"].startswith("text/event-stream")
            yield parsed(response.iter_lines())

    def log(self):
        return self._log.read_text()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
        for opened in (self.process.stdout, self.http, self.store):
            opened.close()
        assert "Traceback" not in self.log(), self.log()
