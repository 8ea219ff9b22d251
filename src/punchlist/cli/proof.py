"""diff, verify and accept."""

import sys
from collections.abc import Iterator

from punchlist.cli.invocation import Invocation, say
from punchlist.cli.parsing import Parser, Subcommand, guards
from punchlist.cli.writing import write_task
from punchlist.core.diffs import TaskDiff
from punchlist.core.model import label
from punchlist.core.needs import before_accepting
from punchlist.core.settling import Verification
from punchlist.core.text import encodable, join_ids, one_line, plural, sanitize
from punchlist.lists import operations, proof, verifying


def _diff_arguments(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID")
    parser.add_argument("--stat", action="store_true", help="only the files, and how many lines")


def _diff(invocation: Invocation) -> None:
    change = proof.diff(invocation.list_context(), invocation.args.id)
    invocation.warn(change.warnings)
    if invocation.args.json or invocation.args.stat:
        invocation.answer(change.to_dict(), *_stat_lines(change))
    elif sys.stdout.isatty():
        say(sanitize(encodable(change.patch)) or "No file changed.\n", end="")
    else:  # Byte for byte, so that `git apply` takes it.
        sys.stdout.buffer.write(change.patch.encode(errors="surrogateescape"))


def _stat_lines(change: TaskDiff) -> Iterator[str]:
    names = [one_line(file.path) for file in change.files]
    width = max(map(len, names), default=0)
    for name, file in zip(names, change.files, strict=True):
        lines = "binary" if file.added is None else f"+{file.added} -{file.removed}"
        yield f"{name:<{width}}  {lines}"
    yield change.size.describe()


def _verify_arguments(parser: Parser) -> None:
    parser.add_argument("ids", metavar="ID", nargs="*", help="only these tasks")
    parser.add_argument(
        "--since", metavar="COMMIT", help="compare with this commit, where there are no snapshots"
    )


def _verify(invocation: Invocation) -> int:
    args = invocation.args
    found = verifying.verify(invocation.list_context(), args.ids, since=args.since)
    invocation.answer(found.to_dict(), *verification_lines(found, args.since))
    return 0 if found.ok else 1


def verification_lines(found: Verification, since: str | None = None) -> Iterator[str]:
    commands = {task.check for task in found.checked}
    passing = sum(not task.stale for task in found.checked)
    if found.checked:
        tasks = plural(len(found.checked), "task")
        yield f"Ran {plural(len(commands), 'check')} again. Still passing: {passing} of {tasks}."
    else:
        yield "No completed task has a check to run."
    for task in {task.id: task for task in (*found.stale, *found.doubtful)}.values():
        yield f"{label(task)} is {'stale' if task.stale else 'doubtful'}:"
        yield from (f"  {one_line(finding, 400)}" for finding in task.findings)
    yield from (f"Over the whole list: {one_line(remark, 400)}" for remark in found.findings)
    if found.unapproved:
        yield f"Not run, for want of approval: {join_ids(task.id for task in found.unapproved)}."
    if found.stale:
        yield f"`punchlist output {found.stale[0].id}` shows what the check printed."
    if found.doubtful:
        first = found.doubtful[0]
        start = before_accepting(first, f"`punchlist diff {first.id}`")
        if since:
            start = f"Read `git diff {one_line(since)}`, then"
        yield f"{start} `accept {first.id}`, or else `reopen {first.id}`."


def _accept_arguments(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID")
    parser.add_argument("why", metavar="WHY", nargs="*")
    guards(parser)


def _accept(invocation: Invocation) -> None:
    args = invocation.args
    write_task(invocation, "accepted", operations.accept(args.id, " ".join(args.why)))


DIFF = Subcommand(
    _diff,
    _diff_arguments,
    """punchlist diff 3 --stat
    punchlist diff 3 | git apply --reverse        take the task's change back""",
)
VERIFY = Subcommand(
    _verify,
    _verify_arguments,
    """punchlist verify                          exits 1 for a stale check or a doubt
    punchlist verify --since origin/main      in CI, after importing the list""",
)
ACCEPT = Subcommand(
    _accept, _accept_arguments, 'punchlist accept 3 "That feature is gone on purpose"'
)
