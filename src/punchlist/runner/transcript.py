"""One agent process's output, as it comes: a readable log, and what it adds up to."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from punchlist.core.checks import CommandResult
from punchlist.core.limits import MESSAGE_BYTES
from punchlist.core.runs import Usage
from punchlist.core.text import encodable, one_line, sanitize
from punchlist.process.child import Sink
from punchlist.process.command import describe_exit
from punchlist.process.output import Tail, readable, readable_tail
from punchlist.runner.answers import AgentAnswer, read_answer
from punchlist.runner.outages import Outage, outage_as_answer, outage_in_last_lines, outage_of_host
from punchlist.runner.presets import Reader

_STDOUT_BYTES = 256 * 1024  # Enough for an answer inside JSON to be whole.
_STDERR_BYTES = 16 * 1024
_DENIALS_AT_MOST = 20
_UNEXPECTED_SHAPE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class AgentResult(NamedTuple):
    answer: AgentAnswer
    exit_code: int | None
    output: str  # The end of its log.
    error: str | None = None  # How the agent itself failed.
    outage: Outage | None = None
    denials: tuple[str, ...] = ()


class Transcript:
    """With no reader, or for lines that are no events, the output is taken as it is."""

    def __init__(self, reader: Reader | None, log: Sink) -> None:
        self._reader, self._log = reader, log
        self._plain, self._errors, self._shown = Tail(_STDOUT_BYTES), Tail(_STDERR_BYTES), Tail()
        self._line = bytearray()
        self._heard_at = time.monotonic()  # Unlike `clock`, it stands still while a laptop sleeps.
        self.has_events = False
        self.ended_for_silence: float | None = None  # After so many seconds.

    @property
    def seconds_silent(self) -> float:
        return time.monotonic() - self._heard_at

    @property
    def needs_person(self) -> bool:
        """Whether the host's latest error, which it may still be retrying, is such as a login."""
        error = self._reader and self._reader.error
        return bool(error and (outage := outage_of_host(error)) and outage.needs_person)

    def usage(self) -> Usage:
        return self._reader.usage() if self._reader else Usage()

    def stderr(self, chunk: bytes) -> None:
        self._heard_at = time.monotonic()
        self._errors.write(chunk)
        self._show(chunk)

    def stdout(self, chunk: bytes) -> None:
        self._heard_at = time.monotonic()
        self._plain.write(chunk)
        if self._reader is None:
            self._show(chunk)
            return
        self._line += chunk
        if b"\n" in chunk or len(self._line) > MESSAGE_BYTES:
            *whole, self._line = self._line.split(b"\n")
            for line in whole:
                self._read(line)
            del self._line[MESSAGE_BYTES:]

    def _read(self, line: bytearray) -> None:
        with suppress(*_UNEXPECTED_SHAPE):
            event = json.loads(line)
            if self._reader and "type" in event:
                shown = self._reader.read(event)
                self.has_events = True
                if shown:
                    self._show(f"{encodable(shown)}\n".encode())
                return
        self._show(bytes(line) + b"\n")

    def _show(self, chunk: bytes) -> None:
        self._shown.write(chunk)
        self._log(chunk)

    def result(self, ran: CommandResult) -> AgentResult:
        if self._line:
            self._read(self._line)
        reader, output = self._reader, readable_tail(self._shown.data)
        if reader:
            reader.finish(ran.exit_code, readable(self._errors.data))
        said = reader.answer if reader and self.has_events else readable(self._plain.data)
        result = AgentResult(read_answer(sanitize(encodable(said))), ran.exit_code, output)
        if reader:
            denials = dict.fromkeys(one_line(encodable(denial)) for denial in reader.denials)
            result = result._replace(denials=tuple(denials)[:_DENIALS_AT_MOST])
        if reader and reader.error:
            error = reader.error._replace(message=encodable(reader.error.message))
            cause = f"the agent failed: {one_line(error.message, 300)}"
            return result._replace(error=cause, outage=outage_of_host(error))
        if result.answer.verdict in ("waiting", "failed"):
            return result
        if self.ended_for_silence:
            silence = f"{self.ended_for_silence:g}s"
            return result._replace(error=f"the agent was ended, having been silent for {silence}")
        if not ran.passed:
            cause = ": ".join(
                filter(None, [describe_exit("the agent", ran), output.split("\n")[-1]])
            )
            ended_itself = ran.exit_code is not None and not result.answer.verdict
            outage = outage_in_last_lines(output) if ended_itself else None
            return result._replace(error=cause, outage=outage)
        if not (result.answer.verdict or self.has_events):
            return result._replace(outage=outage_as_answer(output))
        return result
