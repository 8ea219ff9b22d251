"""Commands end when their caller does: when its call is cancelled, or its process dies."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

from punchlist.core.errors import Refused
from punchlist.process.child import Child
from punchlist.process.identity import ProcessId
from punchlist.process.tree import ProcessTree, end_trees

T = TypeVar("T")
P = ParamSpec("P")
GRACE_SECONDS = 1.0  # Short, since someone is waiting for the answer.
ENDING = threading.Event()  # Set by a process that ends all its commands, which cancels every call.


class Cancellation:
    """Lets any thread end the commands that some work runs, and those that it would start."""

    def __init__(self, grace: float = GRACE_SECONDS) -> None:
        self._grace = grace
        self._cancelled = False
        self._children: set[Child] = set()

    def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        token = _current.set(self)
        try:
            return work(*args, **kwargs)
        finally:
            _current.reset(token)

    def cancel(self) -> None:
        """Returns at once. The work raises `Refused` as soon as its command has ended."""
        self._cancelled = True
        for child in tuple(self._children):
            self._stop(child)

    def raise_if_cancelled(self) -> None:
        if self._cancelled or ENDING.is_set():
            raise Refused("The call was cancelled, so its check was ended.", "cancelled")

    @contextmanager
    def watching(self, child: Child) -> Iterator[None]:
        self._children.add(child)
        try:
            if self._cancelled:
                self._stop(child)
            yield
        finally:
            self._children.discard(child)
        self.raise_if_cancelled()  # A check that catches the signal and exits 0 has not passed.

    def _stop(self, child: Child) -> None:
        threading.Thread(target=child.stop, args=(self._grace,), daemon=True).start()


_current: ContextVar[Cancellation | None] = ContextVar("punchlist_cancellation", default=None)


def current() -> Cancellation:
    return _current.get() or Cancellation()


@contextmanager
def ending_with_this_process(mark: str) -> Iterator[Callable[[Child], None]]:
    """End the processes with this mark, should we die. Give the result their leader, once it runs.

    A shell waits on a pipe, which closes however we die, and only then starts Python.
    """
    if sys.platform == "win32":
        yield lambda child: None
        return
    from punchlist.process.watchdog import python_module

    script = 'read -r leader; read -r _ || exec "$@" $leader'
    with subprocess.Popen(
        ["/bin/sh", "-c", script, "punchlist-guard", *python_module(__name__), mark],
        cwd=os.sep,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    ) as guard:

        def follow(child: Child) -> None:
            assert guard.stdin
            with suppress(BrokenPipeError):  # Someone ended the guard, but the check may go on.
                guard.stdin.write(f"{' '.join(map(str, child.tree.leader or ()))}\n".encode())

        try:
            yield follow
        finally:
            guard.kill()


def main() -> None:
    mark, *leader = sys.argv[1:]
    process = ProcessId(int(leader[0]), float(leader[1])) if leader else None
    end_trees([ProcessTree(mark, process)], GRACE_SECONDS)
