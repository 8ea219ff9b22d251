"""Running one command to its end, within a time limit, keeping the end of what it prints."""

import os
import signal
import time
from collections.abc import Mapping
from contextlib import suppress

from punchlist.core.addresses import is_postgres
from punchlist.core.checks import CommandResult
from punchlist.core.commands import Command
from punchlist.process import cancellation
from punchlist.process.child import Child
from punchlist.process.output import TRANSCRIPT_BYTES, Tail, readable, readable_tail

_NOT_STARTED = 127  # What a shell answers for a command that it can't find.


def run_command(
    command: Command,
    folder: str,
    timeout: float | None,
    environment: Mapping[str, str] | None = None,
) -> CommandResult:
    """Run it with no input. Whatever it started is ended with it, and it ends with its caller."""
    caller = cancellation.current()
    caller.raise_if_cancelled()
    began, tail = time.monotonic(), Tail(TRANSCRIPT_BYTES)
    environment = child_environment() if environment is None else environment
    mark = os.urandom(8).hex()
    with cancellation.ending_with_this_process(mark) as follow:
        try:
            child = Child(command, folder, environment, mark, tail.write)
        except OSError as error:
            return not_started(error)
        follow(child)
        with caller.watching(child):
            exit_code = child.wait(timeout, cancellation.GRACE_SECONDS)
    return result_of(None if child.timed_out else exit_code, tail, time.monotonic() - began)


def result_of(exit_code: int | None, printed: Tail, seconds: float) -> CommandResult:
    data = printed.data
    return CommandResult(exit_code, readable_tail(data), seconds, transcript=readable(data))


def not_started(error: OSError) -> CommandResult:
    return CommandResult(_NOT_STARTED, f"{error.filename or ''}: {error.strerror}", 0.0)


def describe_exit(subject: str, result: CommandResult) -> str:
    if result.exit_code is None:
        return f"{subject} timed out after {result.seconds:.0f}s"
    with suppress(ValueError):
        return f"{subject} was killed by {signal.Signals(-result.exit_code).name}"
    return f"{subject} exited {result.exit_code}"


def child_environment(store: str = "") -> dict[str, str]:
    """Ours, less whatever may hold the password of the store at that location."""
    environment = dict(os.environ)
    if names_a_server := is_postgres(environment.get("PUNCHLIST_DB", "")):
        del environment["PUNCHLIST_DB"]
    if names_a_server or is_postgres(store):
        environment.pop("PGPASSWORD", None)
    return environment
