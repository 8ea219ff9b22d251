"""A circuit breaker, for an agent that fails on every task alike and doesn't say why."""

import threading

from punchlist.process.clock import clock
from punchlist.runner.job import AttemptEnd, Job

BROKEN_AFTER = 3  # Agent failures in a row, on different tasks.
PAUSE_SECONDS = 300.0


class CircuitBreaker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._broken: dict[int, Job] = {}
        self._cause: str | None = None
        self._until = 0.0

    @property
    def cause(self) -> str | None:
        """Why no task may start now."""
        return self._cause if clock() < self._until else None

    def watch(self, job: Job, ending: AttemptEnd) -> list[Job]:
        """Returns the attempts whose failures turn out to be the agent's, not their tasks'."""
        if job.task.run or (ending.exit_code is None and not ending.is_agent_error):
            return []
        with self._lock:
            if not ending.is_agent_error:
                if ending.outcome not in ("lost", "stopped", "interrupted", "limited"):
                    self._broken.clear()
                return []
            self._broken[job.task.id] = job
            if not self.cause and len(self._broken) < BROKEN_AFTER:
                return []
            if not self.cause:
                self._cause = f"the agent failed on {BROKEN_AFTER} tasks in a row ({ending.cause})"
                self._until = clock() + PAUSE_SECONDS
            broken, self._broken = list(self._broken.values()), {}
        return broken
