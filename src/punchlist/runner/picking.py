"""Finding the next task that this runner can do, without judging the others again and again."""

import threading
from collections.abc import Callable

from punchlist.core import dispatching
from punchlist.core.dispatching import RunnerCapabilities
from punchlist.core.model import ListInfo, RuleSettings, Task
from punchlist.core.next_up import Choice
from punchlist.core.rows import History, Rows
from punchlist.runner.agents import Agents
from punchlist.runner.clock_jumps import LeaseGrace


class Picker:
    def __init__(self, agents: Agents, paused_agents: Callable[[], frozenset[str]]) -> None:
        self._agents, self._paused_agents = agents, paused_agents
        self._lease_grace = LeaseGrace()
        self._lock = threading.Lock()
        # The tasks that it can't do, as of this revision and with these conditions.
        self._passed_over: set[int] = set()
        self._revision = 0
        self._judged_with: object = None

    def pick(
        self, rows: Rows, history: History, info: ListInfo, policy: RuleSettings, owner: str
    ) -> Choice:
        paused = self._paused_agents()

        def has_agent(task: Task) -> bool:
            agent = self._agents.for_task(task)
            return agent is not None and agent.text not in paused

        capabilities = RunnerCapabilities(policy, has_agent, self._lease_grace.may_be_renewed)
        with self._lock:
            if (conditions := (policy.allow_commands, paused)) != self._judged_with:
                self._judged_with, self._passed_over = conditions, set()
            if info.revision > self._revision:
                self._forget_changed(rows, history)
                self._revision = info.revision
            # What is found in an older snapshot may be out of date already.
            is_current = info.revision == self._revision
            known = self._passed_over if is_current else set(self._passed_over)
            return dispatching.pick(rows, info, owner, capabilities, known)

    def _forget_changed(self, rows: Rows, history: History) -> None:
        if self._passed_over:
            changed = {delta.task_id for delta in history.deltas_since(self._revision)}
            self._passed_over -= {*changed, *(task.parent for task in rows.tasks(changed))}
