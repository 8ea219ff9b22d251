"""Running one command to its end, within a time limit, keeping the end of what it prints."""

import os
import subprocess
import threading
import time
from collections.abc import Mapping
from typing import IO

from punchlist.core.commands import Command
from punchlist.core.proof import Result
from punchlist.core.text import inert
from punchlist.process.tree import kill_tree

TAIL_BYTES = 2_000
_TAIL_LINES = 30
_NOT_STARTED = 127  # What a shell answers for a command that it can't find.


def run_command(
    command: Command, folder: str, timeout: float, environment: Mapping[str, str] | None = None
) -> Result:
    """Run it with no input. Whatever it started is ended with it."""
    began = time.monotonic()
    try:
        child = subprocess.Popen(
            command.words or command.text,
            shell=command.words is None,
            cwd=folder,
            env=child_environment() if environment is None else environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
        )
    except OSError as error:
        return Result(_NOT_STARTED, f"{error.filename or ''}: {error.strerror}", 0.0, time.time())
    tail = bytearray()
    reader = threading.Thread(target=_keep_tail, args=(child.stdout, tail), daemon=True)
    reader.start()
    try:
        exit_code: int | None = child.wait(timeout)
    except subprocess.TimeoutExpired:
        exit_code = None
    finally:
        kill_tree(child)
    reader.join(0.5)  # A daemon that escaped may hold the pipe open for ever.
    return Result(exit_code, readable_tail(bytes(tail)), time.monotonic() - began, time.time())


def _keep_tail(pipe: IO[bytes], tail: bytearray) -> None:
    with pipe:
        while chunk := pipe.read(65536):
            tail += chunk
            del tail[:-TAIL_BYTES]


def readable_tail(output: bytes) -> str:
    """The last lines of a command's output as plain text, without its colours."""
    import re

    text = output[-TAIL_BYTES:].decode(errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    lines = inert(re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text)).strip().split("\n")
    return "\n".join(lines[-_TAIL_LINES:])


def child_environment() -> dict[str, str]:
    """Ours, less a store's URL, which may hold a password."""
    return {
        name: value
        for name, value in os.environ.items()
        if not (name == "PUNCHLIST_DB" and "://" in value)
    }


def git_commit(folder: str) -> str | None:
    """The commit that a folder is checked out at, if it is in a repository that has one."""
    try:
        answer = subprocess.run(
            ["git", "rev-parse", "--verify", "--quiet", "HEAD"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=10,
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return answer.stdout.strip() or None
