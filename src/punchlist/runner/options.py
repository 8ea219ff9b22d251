"""What a person can choose about a run."""

from typing import NamedTuple

from punchlist.runner.agents import Agent

AGENT_RETRIES = 2
RETRY_DELAY_SECONDS = 2.0
LEASE_SECONDS = 60.0
LIMIT_WAIT_SECONDS = 6 * 3600.0
IDLE_SECONDS = 30 * 60.0


class AttemptOptions(NamedTuple):
    """How each task is to be carried out."""

    timeout: float | None = None
    retries: int | None = None  # None: `AGENT_RETRIES` for an agent, and none for a command.
    retry_delay: float = RETRY_DELAY_SECONDS
    idle: float | None = None  # None: `IDLE_SECONDS` for a preset, and no limit for a command.
    reviewer: Agent | None = None
    tick: bool = False  # Mark completed tasks in their plan's file.
    keep: bool = False  # Record the result, and leave the rest to whoever dispatched the task.


class RunOptions(NamedTuple):
    jobs: int = 1
    follow: bool = False
    max_time: float | None = None
    max_cost: float | None = None
    max_tokens: int | None = None
    limit_wait: float = LIMIT_WAIT_SECONDS
    lease: float = LEASE_SECONDS
    attempt_options: AttemptOptions = AttemptOptions()
