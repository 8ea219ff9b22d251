"""A small process that ends a supervisor's children when the supervisor can't.

It reads lines from a pipe. When the pipe closes, as it does however the supervisor dies, it ends
everything that carries the supervisor's mark. It also ends a child whose deadline passes, so a
supervisor that is cut off, hung or suspended has no child at work when its lease lapses.
"""

import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module

from punchlist.process.clock import clock
from punchlist.process.identity import ProcessId
from punchlist.process.tree import OWN_GROUP, ProcessTree, end_trees

_TICK_SECONDS = 0.1
_BATCH_SECONDS = 0.02  # Waking for every line would cost as much as a quick task does.


def python_module(name: str) -> list[str]:
    """The command that runs one of our modules, and never a namesake in the current folder."""
    root = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    start = "import sys; sys.path.append(sys.argv.pop(1)); from {} import main; main()"
    return [sys.executable, "-P", "-c", start.format(name), root]


class Watchdog:
    """The supervisor's end of the pipe."""

    def __init__(self, mark: str, grace: float, environment: Mapping[str, str]) -> None:
        self._command = [*python_module(__name__), mark, str(grace)]
        self._environment = environment
        self._lock = threading.Lock()
        self._process = self._started()

    def _started(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            self._command,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
            creationflags=OWN_GROUP,
        )

    def watch(self, tree: ProcessTree, deadline: float) -> None:
        """End this tree when `clock()` reaches the deadline, unless it is watched anew."""
        pid, started = tree.leader or (0, 0)
        self._send(f"{tree.mark} {pid} {started} {deadline}\n")

    def forget(self, mark: str) -> None:
        self._send(f"{mark}\n")

    def _send(self, line: str) -> None:
        with self._lock, suppress(OSError, ValueError):
            try:
                self._write(line)
            except OSError:  # It was killed. The next renewals tell its successor all.
                self._process.communicate()
                self._process = self._started()
                self._write(line)

    def _write(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(line.encode())

    def close(self) -> None:
        """Returns once nothing with the supervisor's mark is left."""
        with self._lock:
            self._process.communicate()


def main() -> None:
    mark, grace = sys.argv[1], float(sys.argv[2])
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # A shutdown signals both; this one goes last.
    import_module("psutil")  # Now, so that ending processes needn't wait for it.
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    reader = threading.Thread(target=_read, args=(lines,), daemon=True)
    reader.start()
    watched: dict[str, tuple[ProcessTree, float]] = {}
    ended = False
    while not ended:
        reader.join(_TICK_SECONDS)
        ended = not reader.is_alive()
        while not lines.empty():
            _note(watched, lines.get().split())
        overdue = [tree for tree, deadline in watched.values() if deadline < clock()]
        if overdue:
            watched = {key: kept for key, kept in watched.items() if kept[0] not in overdue}
            threading.Thread(target=end_trees, args=(overdue, grace)).start()
    end_trees([ProcessTree(mark), *(tree for tree, _ in watched.values())], grace)


def _read(lines: "queue.SimpleQueue[str]") -> None:
    rest = b""
    while chunk := os.read(sys.stdin.fileno(), 1 << 16):
        *whole, rest = (rest + chunk).split(b"\n")
        for line in whole:
            lines.put(line.decode())
        time.sleep(_BATCH_SECONDS)


def _note(watched: dict[str, tuple[ProcessTree, float]], words: list[str]) -> None:
    match words:
        case [mark]:
            watched.pop(mark, None)
        case [mark, pid, started, deadline]:
            leader = ProcessId(int(pid), float(started)) if int(pid) else None
            watched[mark] = ProcessTree(mark, leader), float(deadline)
