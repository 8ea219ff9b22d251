"""Starting an agent once, with a brief, and learning how that went."""

import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from punchlist.core.commands import Command, rule
from punchlist.core.quoting import is_quotable, join
from punchlist.lists import sessions
from punchlist.runner.agents import Agent
from punchlist.runner.job import Job
from punchlist.runner.options import IDLE_SECONDS, AttemptOptions
from punchlist.runner.presets import Access
from punchlist.runner.supervisor import HOST, Streams, Supervisor
from punchlist.runner.throttle import Throttle
from punchlist.runner.transcript import AgentResult, Transcript

_POLL_SECONDS = 0.25
_LOGIN_SECONDS = 15.0  # Enough to renew a token. A host would go on retrying for minutes.


class AgentCaller:
    def __init__(self, supervisor: Supervisor, throttle: Throttle, options: AttemptOptions) -> None:
        self._supervisor, self._throttle, self._options = supervisor, throttle, options

    def call(
        self, job: Job, agent: Agent, brief: str, folder: str, check: Command | None = None
    ) -> AgentResult:
        supervisor, throttle = self._supervisor, self._throttle
        # With a list of its own, so that its to-dos don't overwrite the plan.
        supervisor.retry_on_store_error(
            lambda: sessions.register(supervisor.ctx.store, job.key, HOST, supervisor.name)
        )
        transcript = Transcript(agent.preset and agent.preset.reader(), job.log.write)
        job.usage_readers.append(transcript.usage)
        with tempfile.TemporaryDirectory(prefix="punchlist-agent-") as scratch:
            command, variables = agent.command(self._access(agent, folder, scratch, check))
            streams = Streams(brief.encode(), transcript.stdout, transcript.stderr)
            variables = {**variables, "PUNCHLIST_SESSION": job.key}
            with self._ending_if_stuck(job, agent, transcript):
                ran = supervisor.run(
                    job, command, folder, self._options.timeout, streams, variables
                )
        result = transcript.result(ran)
        supervisor.denials |= dict.fromkeys(result.denials)
        throttle.check_budget()
        if result.outage:
            throttle.note_outage(agent, result.outage)
        elif not result.error:
            throttle.note_answer(agent)
        return result

    def _access(self, agent: Agent, folder: str, scratch: str, check: Command | None) -> Access:
        access = Access(agent.mode, folder, scratch, budget=self._throttle.dollars_left())
        if agent.mode != "guarded":
            return access
        commands = [check.text.strip()] if check else []
        prefixes: list[str] = []
        for allowed in map(rule, self._supervisor.ctx.settings["allow_commands"]):
            if allowed.start:
                takes_more = allowed.takes_words or allowed.options
                (prefixes if takes_more else commands).append(join(allowed.start))
        # One that can't be passed on would keep the agent from starting.
        commands, prefixes = (list(filter(is_quotable, each)) for each in (commands, prefixes))
        return access._replace(commands=commands, prefixes=prefixes)

    @contextmanager
    def _ending_if_stuck(self, job: Job, agent: Agent, transcript: Transcript) -> Iterator[None]:
        ended = threading.Event()

        def watch() -> None:
            well_at = time.monotonic()
            while not ended.wait(_POLL_SECONDS):
                if not transcript.needs_person:
                    well_at = time.monotonic()
                limit = self._idle_limit(agent, transcript)
                if limit and transcript.seconds_silent > limit:
                    transcript.ended_for_silence = limit
                is_hopeless = time.monotonic() > well_at + _LOGIN_SECONDS
                if (transcript.ended_for_silence or is_hopeless) and (child := job.child):
                    child.stop()

        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            ended.set()

    def _idle_limit(self, agent: Agent, transcript: Transcript) -> float | None:
        """Unless a person set one, only for an agent that is known to print as it works."""
        if self._options.idle is not None:
            return self._options.idle
        return IDLE_SECONDS if agent.is_preset or transcript.has_events else None
