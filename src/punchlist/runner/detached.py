"""The supervisor of one background task, and how it is set going."""

import json
import os
import pkgutil
import signal
import subprocess
import sys
import threading
from typing import NamedTuple

from punchlist.core.errors import PunchlistError
from punchlist.core.model import Actor
from punchlist.core.owners import Hold
from punchlist.lists import attempts
from punchlist.lists.context import ListContext, open_store
from punchlist.lists.places import Project, is_in_memory
from punchlist.process.tree import MARKS_VARIABLE
from punchlist.process.watchdog import python_module
from punchlist.runner.agents import Agents
from punchlist.runner.options import AttemptOptions, RunOptions
from punchlist.runner.supervisor import Supervisor
from punchlist.runner.worker import Worker

# A background supervisor is a program of its own, with no floor above to hand it the presets.
_PRESETS = "punchlist.hosts.presets:PRESETS"
_STORE_WAIT_SECONDS = 600.0  # Nobody watches it, so it must not wait for a store for ever.


class Assignment(NamedTuple):
    task: int
    attempt: int
    owner: str
    keep: bool
    delay: float
    limit: float | None


def detach(ctx: ListContext, assignment: Assignment) -> None:
    """Have the assignment carried out by a process that outlives this one, where another could."""
    store = ctx.store
    supervisor = Supervisor(ctx, assignment.owner, store_wait=_STORE_WAIT_SECONDS)
    if is_in_memory(store.address) or ctx.verifier:
        threading.Thread(target=_supervise, args=(supervisor, assignment), daemon=True).start()
        return
    handed_over = {  # On stdin, since the address may hold a password.
        "address": store.address,
        "project": store.project,
        "settings": dict(ctx.settings),
        "actor": ctx.actor,
        "context": {n: getattr(ctx, n) for n in ("name", "folder", "strict", "require_evidence")},
        "assignment": assignment,
    }
    process = subprocess.Popen(
        python_module(__name__),
        cwd=supervisor.folder,
        env={name: value for name, value in os.environ.items() if name != MARKS_VARIABLE},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert process.stdin
    with process.stdin:
        process.stdin.write(json.dumps(handed_over).encode())
    if sys.platform != "win32" and process.wait():
        raise PunchlistError(
            f"The supervisor of #{assignment.task} could not start.", "not_started"
        )


def main() -> None:
    given = json.load(sys.stdin)
    if sys.platform != "win32" and os.fork():
        os._exit(0)  # So that it is nobody's child: a host ends its tools' descendants.
    project, assignment = Project(*given["project"]), Assignment(*given["assignment"])
    store = open_store(given["address"], settings=given["settings"], folder=project.worktree)
    actor = Actor(*given["actor"])
    ctx = ListContext(store._replace(project=project), actor=actor, **given["context"])
    supervisor = Supervisor(ctx, assignment.owner, store_wait=_STORE_WAIT_SECONDS)

    def halt(*_: object) -> None:
        threading.Thread(target=supervisor.halt, args=("its supervisor was told to end",)).start()

    signal.signal(signal.SIGTERM, halt)
    _supervise(supervisor, assignment)


def _supervise(supervisor: Supervisor, assignment: Assignment) -> None:
    ctx, hold = supervisor.ctx, Hold(assignment.owner, assignment.attempt)
    with supervisor:
        task = supervisor.retry_on_store_error(lambda: attempts.adopt(ctx, assignment.task, hold))
        if task is None:
            return
        job = supervisor.take(task, hold, float("-inf"))
        options = RunOptions(
            limit_wait=0,
            attempt_options=AttemptOptions(assignment.limit, retries=0, keep=assignment.keep),
        )
        worker = Worker(supervisor, Agents(ctx.settings, pkgutil.resolve_name(_PRESETS)), options)
        job.aborted.wait(assignment.delay)
        worker.execute(job)
