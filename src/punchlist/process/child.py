"""One child process, from its start until nothing is left of it."""

import select
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import IO

from punchlist.core.commands import Command
from punchlist.process.identity import identify, sees_own_processes
from punchlist.process.tree import (
    GRACE_SECONDS,
    OWN_GROUP,
    ProcessTree,
    end_trees,
    group_lives,
    marked,
)

Sink = Callable[[bytes], object]
_CHUNK_BYTES = 64 * 1024
_POLL_SECONDS = 0.05
_DRAIN_SECONDS = 0.5


class Child:
    """Starts at once, in a session of its own. Raises OSError if it can't; else call `wait`.

    `errors` gets stderr apart; without it, stderr is merged into `output`.
    """

    def __init__(
        self,
        command: Command,
        folder: str,
        environment: Mapping[str, str],
        mark: str,
        output: Sink,
        *,
        errors: Sink | None = None,
        stdin: bytes | None = None,
    ) -> None:
        with ExitStack() as stack:
            given: IO[bytes] | int = subprocess.DEVNULL
            if stdin is not None:  # A file, since a pipe would block if the child ignores it.
                given = file = stack.enter_context(tempfile.TemporaryFile())
                file.write(stdin)
                file.seek(0)
            self._process = process = subprocess.Popen(
                _arguments(command, folder, environment),
                cwd=folder,
                env=marked(environment, mark) | {"PWD": folder},  # opencode works in $PWD.
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE if errors else subprocess.STDOUT,
                bufsize=0,
                start_new_session=True,
                creationflags=OWN_GROUP,
            )
        self.tree = ProcessTree(mark, identify(process.pid) if sees_own_processes() else None)
        self.timed_out = False
        self._hurried = False
        self._stopping = threading.Lock()
        pipes = ((process.stdout, output), (process.stderr, errors))
        self._unread = {pipe.fileno(): (pipe, sink) for pipe, sink in pipes if pipe and sink}
        self._readers: list[threading.Thread] = []

    def wait(self, timeout: float | None = None, grace: float = GRACE_SECONDS) -> int:
        """Its exit code, or minus the signal that ended it. What it left running is ended too."""
        timer = None
        # `Popen.wait` polls when it has a timeout, which delays every child.
        if timeout is not None:
            timer = threading.Timer(timeout, self._time_out, (grace,))
            timer.daemon = True
            timer.start()
        try:
            self._read_until_exit()
            self._read_in_threads()
            return self._process.wait()
        finally:
            if timer:
                timer.cancel()
            self._clean_up(grace)

    def _read_until_exit(self) -> None:
        """The usual case, in which the pipes close as the child exits, needs no thread."""
        if sys.platform == "win32":  # It can't poll pipes.
            return
        poller, exited_at = select.poll(), float("inf")
        for descriptor in self._unread:
            poller.register(descriptor, select.POLLIN)
        while self._unread and time.monotonic() < exited_at + _POLL_SECONDS:
            for descriptor, _ in poller.poll(_POLL_SECONDS * 1000):
                pipe, sink = self._unread[descriptor]
                if chunk := pipe.read(_CHUNK_BYTES):
                    sink(chunk)
                else:
                    poller.unregister(descriptor)
                    self._unread.pop(descriptor)[0].close()
            if self._unread and self._process.poll() is not None:
                exited_at = min(exited_at, time.monotonic())

    def _read_in_threads(self) -> None:
        while self._unread:
            reader = threading.Thread(target=_pump, args=self._unread.popitem()[1], daemon=True)
            self._readers.append(reader)
            reader.start()

    def stop(self, grace: float = GRACE_SECONDS) -> None:
        """End it and all that it started. Any thread may; one with no grace hurries the others."""
        self._hurried |= grace == 0
        with self._stopping:
            pid = self._process.pid
            still_ours = self._process.returncode is None or group_lives(pid)
            tree = self.tree._replace(session=pid if still_ours else None)
            end_trees([tree], grace, lambda: self._hurried)

    def _time_out(self, grace: float) -> None:
        self.timed_out = True
        self.stop(grace)

    def _clean_up(self, grace: float) -> None:
        # Listing processes takes milliseconds, so it is done only on a sign that some are left.
        process = self._process
        self._read_in_threads()
        no_groups = sys.platform == "win32"
        if no_groups or process.returncode != 0 or group_lives(process.pid) or not self._drained():
            self.stop(grace)
            process.wait()
            self._drained()  # A daemon that hid from us may hold the pipe open for ever.

    def _drained(self) -> bool:
        for reader in self._readers:
            reader.join(_DRAIN_SECONDS)
        return not any(reader.is_alive() for reader in self._readers)


def _arguments(command: Command, folder: str, environment: Mapping[str, str]) -> Sequence[str]:
    if sys.platform == "win32":
        from punchlist.process.windows import command_line

        return command_line(command, folder, environment)
    return command.words or ("/bin/sh", "-c", command.text)


def _pump(pipe: IO[bytes], sink: Sink) -> None:
    with pipe:
        while chunk := pipe.read(_CHUNK_BYTES):
            sink(chunk)
