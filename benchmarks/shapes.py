"""How calls grow with a list of an awkward shape: `python -m benchmarks.shapes [SIZE [SHAPE...]]`.

Each shape is imported and worked on at a tenth of SIZE and at SIZE, on both databases. A cell has
the CPU seconds at SIZE, the server's included, and how many times those at the tenth that is.
"""

import io
import json
import os
import sys
import time
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import psutil

from benchmarks.common import scratch, table
from punchlist.cli.main import main as punchlist
from tests.postgres_server import Server


def _blocked_pairs(n, size):
    if n == 1:
        return None, []
    return (n - 1, []) if n % 2 else (None, [1])


# Given a task's number and the list's size: its parent, and its blockers.
SHAPES = {
    "wide": lambda n, size: (1 if n > 1 else None, []),
    "deep": lambda n, size: (n - 1 if n % 30 != 1 else None, []),
    "dense": lambda n, size: (None, range(max(n - 10, 1), n)),
    "all after one": lambda n, size: (None, [1] if n > 1 else []),
    "one after all": lambda n, size: (None, range(1, size) if n == size else []),
    "wide, blocked": lambda n, size: (2 if n > 2 else None, [1] if n == 2 else []),
    "pairs, blocked": _blocked_pairs,
}
CALLS = {
    "import": ["import", "{file}"],
    "again": ["import", "{file}"],
    "list": ["list", "--json"],
    "claim": ["claim", "--as", "worker"],
    "done": ["done", "{claimed}", "--as", "worker"],
    "reopen": ["reopen", "{claimed}"],
    "cancel": ["cancel", "1", "not needed"],
    "undo": ["undo"],
    "clear": ["clear", "--all"],
    "delete": ["lists", "--delete", "plan"],
}


def _plan(shape, size):
    for n in range(1, size + 1):
        parent, after = SHAPES[shape](n, size)
        links = {"parent": parent and f"u{parent}", "after": [f"u{other}" for other in after]}
        yield json.dumps({"id": n, "uid": f"u{n}", "content": f"Task {n}", **links}) + "\n"


def _cpu_seconds(server):
    """Ours and the server's, once the process that served the last call has ended."""
    leader = psutil.Process(int(Path(server.folder, "data/postmaster.pid").read_text().split()[0]))
    while True:
        with suppress(psutil.Error):
            titles = [" ".join(child.cmdline()) for child in leader.children()]
            # A process that is exiting has lost its title, but its time is not counted yet.
            if all(title and "tester" not in title for title in titles):
                return time.process_time() + sum(leader.cpu_times()[2:4])
        time.sleep(0.01)


def _measured(server, database, shape, size):
    # In a coding agent's shell the calls would count as a model's, which may not delete a list.
    with scratch() as folder, chdir(folder), patch.dict(os.environ, HOME=str(folder), clear=True):
        known = {"file": folder / "plan.jsonl"}
        known["file"].write_text("".join(_plan(shape, size)))
        server.execute("DROP SCHEMA IF EXISTS punchlist CASCADE")
        place = ["--db", server.url() if database == "PostgreSQL" else str(folder / "it.db")]
        for name, words in CALLS.items():
            words = [word.format(**known) for word in words]
            began = _cpu_seconds(server)
            with redirect_stdout(io.StringIO()) as said, redirect_stderr(said):
                code = punchlist([*words, *place, "--list", "plan", "--json"])
            assert code == 0, said.getvalue()
            if name == "claim":
                known["claimed"] = json.loads(said.getvalue())["id"]
            yield _cpu_seconds(server) - began


def _rows(server, database, size, shapes):
    for shape in shapes:
        small, large = (list(_measured(server, database, shape, n)) for n in (size // 10, size))
        yield shape, *(f"{b:.2f} ({b / a:.0f}×)" for a, b in zip(small, large, strict=True))


def main(size=10_000, *shapes):
    with Server() as server:
        for database in ("SQLite", "PostgreSQL"):
            table([database, *CALLS], _rows(server, database, int(size), shapes or SHAPES))


if __name__ == "__main__":
    main(*sys.argv[1:])
