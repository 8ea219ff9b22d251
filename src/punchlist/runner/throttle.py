"""When a run holds its agents back: while one waits out a limit, and for good when it must end."""

import threading
import time
from typing import NamedTuple

from punchlist.core.text import plural
from punchlist.process.clock import clock
from punchlist.runner.agents import Agent
from punchlist.runner.options import RunOptions
from punchlist.runner.outages import Outage
from punchlist.runner.supervisor import Supervisor

_SHORTEST_DELAY_SECONDS = 0.5
_LONGEST_DELAY_SECONDS = 300.0
_AFTER_RESET_SECONDS = 1.0  # Clocks differ.
_UNSURE_SECONDS = 120.0  # For a command that exited 0.


class _Wait(NamedTuple):
    cause: str
    since: float  # Since the agent last worked.
    until: float
    tries: int


class Throttle:
    def __init__(self, supervisor: Supervisor, options: RunOptions) -> None:
        self._supervisor, self._options = supervisor, options
        self._began = clock()
        self._lock = threading.Lock()
        self._waits: dict[str, _Wait] = {}  # By each agent's text.
        self.stopped: str | None = None  # Why no further task may start.
        self.stopped_at = float("inf")

    def stop(self, cause: str) -> None:
        if self.stopped is None:
            self.stopped, self.stopped_at = cause, clock()

    def paused_agents(self) -> frozenset[str]:
        with self._lock:
            return frozenset(text for text, wait in self._waits.items() if clock() < wait.until)

    def current_wait(self) -> tuple[str, float] | None:
        """What the run is waiting out, and until which date."""
        with self._lock:
            waits = [wait for wait in self._waits.values() if clock() < wait.until]
        first = min(waits, key=lambda wait: wait.until, default=None)
        return first and (first.cause, _date(first.until))

    def note_answer(self, agent: Agent) -> None:
        """The outage is over, unless this process only began before it."""
        with self._lock:
            if agent.text in self._waits and clock() >= self._waits[agent.text].until:
                del self._waits[agent.text]

    def note_outage(self, agent: Agent, outage: Outage) -> None:
        if outage.needs_person:
            self.stop(f"the run is paused: {outage.cause}")
            return
        with self._lock:
            now = clock()
            last = self._waits.get(agent.text, _Wait("", now, now, 0))
            reset = outage.resets_at and now + outage.resets_at - time.time() + _AFTER_RESET_SECONDS
            if now < last.until and (reset or now) <= last.until + _AFTER_RESET_SECONDS:
                return  # Another worker met the same one.
            deadline, bound = self._deadline(last.since, outage)
            if now >= deadline or (reset and reset > deadline):
                lasting = f"until {_time_of_day(reset)}, " if reset and reset > now else ""
                self.stop(f"the run is paused: {outage.cause}, which lasts {lasting}{bound}")
                return
            until = min(max(now + self._back_off(last.tries), reset or now), deadline)
            self._waits[agent.text] = _Wait(outage.cause, last.since, until, last.tries + 1)
        self._supervisor.notify(f"Waiting until {_time_of_day(until)}: {outage.cause}.")

    def _back_off(self, tries: int) -> float:
        first = max(self._options.attempt_options.retry_delay, _SHORTEST_DELAY_SECONDS)
        return min(first * 2.0 ** min(tries, 16), _LONGEST_DELAY_SECONDS)

    def _deadline(self, since: float, outage: Outage) -> tuple[float, str]:
        """When waiting must end, and what sets that."""
        options = self._options
        deadlines = [(since + options.limit_wait, "past --limit-wait")]
        if options.max_time is not None:
            deadlines.append((self._began + options.max_time, "past --max-time"))
        if outage.exited_well:
            bound = "too long to wait for a command that exits 0 on it"
            deadlines.append((since + _UNSURE_SECONDS, bound))
        return min(deadlines)

    def check_budget(self) -> None:
        max_cost, max_tokens = self._options.max_cost, self._options.max_tokens
        if max_cost is None and max_tokens is None:
            return
        used = self._supervisor.usage()
        if max_tokens is not None and used.tokens >= max_tokens:
            self.stop(f"the run reached --max-tokens, with {plural(used.tokens, 'token')} used")
        if max_cost is not None and (used.cost or 0) >= max_cost:
            self.stop(f"the run reached --max-cost, with {used.describe()}")

    def dollars_left(self) -> float | None:
        if self._options.max_cost is None:
            return None
        return self._options.max_cost - (self._supervisor.usage().cost or 0)


def _date(moment: float) -> float:
    return time.time() + moment - clock()


def _time_of_day(moment: float) -> str:
    is_soon = moment - clock() < 20 * 3600
    return time.strftime("%H:%M:%S" if is_soon else "%b %d, %H:%M", time.localtime(_date(moment)))
