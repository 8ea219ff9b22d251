"""claim, start, done, wait, fail, cancel and reopen."""

import sys
from collections.abc import Callable

from punchlist.cli.context import Context
from punchlist.cli.parsing import NOTHING_FOUND, Command, Parser, count, duration, guards
from punchlist.cli.writing import write_task
from punchlist.core import lifecycle, picking
from punchlist.core.draft import Draft
from punchlist.core.model import Status, Task
from punchlist.core.owners import Hold, hold_of


def _owner_argument(parser: Parser) -> None:
    parser.add_argument("--as", dest="owner", metavar="OWNER", help="the worker that you act for")
    guards(parser)


def _lease_argument(parser: Parser) -> None:
    parser.add_argument(
        "--lease", metavar="TIME", type=duration, help="hold it only so long: 90s, 20m"
    )


def _held_task_arguments(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID")
    parser.add_argument(
        "--attempt", metavar="N", type=count, help="refuse if a later one has begun"
    )
    _owner_argument(parser)


def _hold(context: Context) -> Hold:
    return hold_of(context.args.owner, context.args.attempt)


def _claim_arguments(parser: Parser) -> None:
    _lease_argument(parser)
    _owner_argument(parser)


def _claim(context: Context) -> int:
    args = context.args
    if write_task(context, "claim", "claimed", lambda d: picking.claim(d, args.owner, args.lease)):
        return 0
    context.answer(None)
    print("punchlist: no task is free to claim.", file=sys.stderr)
    return NOTHING_FOUND


def _start_arguments(parser: Parser) -> None:
    _held_task_arguments(parser)
    _lease_argument(parser)
    parser.add_argument("--force", action="store_true", help="even if it is blocked")
    parser.add_argument(
        "--background", action="store_true", help="carry it out in a process that outlives this one"
    )


def _start(context: Context) -> None:
    args = context.args
    if args.background:
        from punchlist.cli.processes import start_in_background

        start_in_background(context)
        return

    def decide(draft: Draft) -> Task:
        return lifecycle.start(draft, args.id, _hold(context), lease=args.lease, force=args.force)

    write_task(context, "start", "started", decide)


def _done_arguments(parser: Parser) -> None:
    _held_task_arguments(parser)
    parser.add_argument("--evidence", metavar="TEXT", help="what shows that it is done")
    parser.add_argument(
        "--force", action="store_true", help="skip blockers and checks; it is logged"
    )


def _done(context: Context) -> None:
    args, hold = context.args, _hold(context)

    def decide(draft: Draft) -> Task:
        return lifecycle.complete(draft, args.id, hold, evidence=args.evidence, force=args.force)

    write_task(context, "complete", "completed", decide)


def _reason_arguments(nargs: str) -> Callable[[Parser], None]:
    def arguments(parser: Parser) -> None:
        _held_task_arguments(parser)
        parser.add_argument("why", metavar="WHY", nargs=nargs)

    return arguments


def _setting_aside(action: str, status: Status, verb: str) -> Callable[[Context], None]:
    def run(context: Context) -> None:
        task_id, why, hold = context.args.id, " ".join(context.args.why), _hold(context)
        write_task(
            context,
            action,
            verb,
            lambda d: lifecycle.set_aside_explained(d, task_id, status, why, hold),
        )

    return run


def _reopen(context: Context) -> None:
    task_id, hold = context.args.id, _hold(context)
    write_task(context, "reopen", "reopened", lambda draft: lifecycle.reopen(draft, task_id, hold))


CLAIM = Command(
    _claim,
    _claim_arguments,
    """punchlist claim --as worker-1 --json          exits 3 if no task is free
    punchlist claim --as worker-1 --lease 10m     others may take it after ten minutes""",
)
START = Command(
    _start,
    _start_arguments,
    """punchlist start 3
    punchlist start 3 --background""",
)
DONE = Command(
    _done,
    _done_arguments,
    """punchlist done 3
    punchlist done 4 --evidence "Checked on a phone"
    punchlist done 5 --as worker-1 --attempt 2""",
)
WAIT = Command(
    _setting_aside("wait", "waiting", "waiting on"),
    _reason_arguments("+"),
    'punchlist wait 3 "Needs the API key"',
)
FAIL = Command(
    _setting_aside("fail", "failed", "failed"),
    _reason_arguments("*"),
    'punchlist fail 3 "The mirror is gone"',
)
CANCEL = Command(
    _setting_aside("cancel", "cancelled", "cancelled"),
    _reason_arguments("*"),
    'punchlist cancel 3 "No longer needed"          its open subtasks go with it',
)
REOPEN = Command(_reopen, _held_task_arguments, "punchlist reopen 3          clears its evidence")
