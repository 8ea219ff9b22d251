"""import and export."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser, guards
from punchlist.cli.stages import Stages
from punchlist.core import values
from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput, NotFound
from punchlist.core.model import Task
from punchlist.core.plans.importing import Imported, import_plan
from punchlist.core.plans.plan import Plan
from punchlist.core.text import NAMED_AT_MOST, inert, plural, some
from punchlist.core.window import Window
from punchlist.core.wording import progress
from punchlist.formats import registry
from punchlist.formats.files import STDIN, naming, read_bytes, write_atomically
from punchlist.lists import callers
from punchlist.lists.backing import Binding
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import Operation, Outcome, transact_together

_PREVIEWED = 20


def prepare_import(
    context: Context,
    path: str,
    check: str | None,
    *,
    ordered: bool | None = None,
    by_default: bool = False,
) -> tuple[Binding, Callable[[Draft], Imported]]:
    """The list that a plan file goes into, and the change that brings it in."""
    plans = _read(context, path, None)
    if len(plans) > 1:
        names = some([plan.info.name for plan in plans])
        raise InvalidInput(f"{path} holds several lists. Choose one with --list: {names}.")
    (plan,), check = plans, values.text(check, "check")

    def decide(draft: Draft) -> Imported:
        with naming(path):
            return import_plan(draft, plan, check, ordered=ordered, by_default=by_default)

    return _binding(context, path, plan, alone=True), decide


def _source(context: Context, path: str) -> str:
    """What tasks remember their file as: the same from any folder or worktree of the project."""
    if path == STDIN or not (os.path.isfile(path) or os.path.isdir(path)):
        return ""
    real, root = os.path.realpath(path), os.path.join(context.backing.project.worktree, "")
    return real.removeprefix(root).replace(os.sep, "/").encode(errors="replace").decode()


def _read(context: Context, path: str, format: str | None) -> list[Plan]:
    """The file's plans, or only the one that `--list` names."""
    plans = registry.read_plans(path, _source(context, path), format=format)
    named = callers.named_list(context.args.list)
    return [plan for plan in plans if plan.info.name == named] or plans


def _binding(context: Context, path: str, plan: Plan, *, alone: bool) -> Binding:
    named = callers.named_list(context.args.list)
    if not alone:
        name = values.name(f"{named}-{plan.info.name}", "list") if named else plan.info.name
    elif named or context.actor.session or not (plan.info.name or _source(context, path)):
        return context.binding(writing=True)
    else:
        name = plan.info.name or callers.name_for_file(path)
    return Binding(context.backing, name, context.actor)


def _warn(context: Context, warnings: Sequence[str], *, every: bool) -> None:
    shown = len(warnings) if every else NAMED_AT_MOST
    for warning in warnings[:shown]:
        context.warn([warning])
    if len(warnings) > shown:
        more = len(warnings) - shown
        print(f"… and {more:,} more; `import --dry-run` or --json gives all.", file=sys.stderr)


def _import_arguments(parser: Parser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="or a Backlog.md folder; - reads standard input"
    )
    parser.add_argument("--check", metavar="CMD", help="a check for the tasks that have none")
    parser.add_argument(
        "--ordered",
        action=argparse.BooleanOptionalAction,
        help="each task comes after the one above; [P] tasks go side by side",
    )
    parser.add_argument("--dry-run", action="store_true", help="show what would change")
    parser.add_argument(
        "--format",
        choices=registry.READ,
        metavar="F",
        help=f"if it can't be told from the file: {', '.join(registry.READ)}",
    )
    guards(parser)


def _import(context: Context) -> None:
    args = context.args
    check, previews = values.text(args.check, "check"), {}
    with Stages(context, args.file) as stages:
        gc.disable()  # It would walk the growing plan again and again, and find nothing to free.
        stages.callback(gc.enable)
        plans = _read(context, args.file, args.format)
        if len(plans) > 1 and args.expected_revision is not None:
            context.wrong_usage("--expected-revision is for one list; choose it with --list")

        def change(plan: Plan) -> tuple[Binding, Callable[[Draft], dict[str, Any]]]:
            def decide(draft: Draft) -> dict[str, Any]:
                stage = stages.over(len(plan.entries))
                with naming(args.file):
                    done = import_plan(draft, plan, check, ordered=args.ordered, stage=stage)
                if args.dry_run:
                    previews[plan.info.name] = _preview(context, draft)
                return done._asdict()

            return _binding(context, args.file, plan, alone=len(plans) == 1), decide

        outcomes = transact_together(
            [change(plan) for plan in plans],
            "import",
            operation=_operation(context, plans),
            expected_revision=args.expected_revision,
            dry_run=args.dry_run,
        )
    _answer(context, outcomes, [previews.get(plan.info.name, []) for plan in plans])


def _operation(context: Context, plans: Sequence[Plan]) -> Operation | None:
    """The call is what the file says, so the same id with other tasks is refused."""
    import hashlib

    args = context.args
    if args.operation_id is None:
        return None
    said = hashlib.sha256()
    for entry in (entry for plan in plans for entry in plan.entries):
        said.update(ascii(entry._replace(section=None)).encode())
    return Operation(args.operation_id, [said.hexdigest(), args.check, args.ordered])


def _preview(context: Context, draft: Draft) -> list[str]:
    ids = list(draft.revised)
    tasks = sorted(draft.get_all(ids[:_PREVIEWED]), key=lambda task: task.position)
    return list(context.view.tasks(Window(tasks, below=len(ids) - len(tasks))))


def _answer(
    context: Context, outcomes: Sequence[Outcome[dict[str, Any]]], previews: Sequence[list[str]]
) -> None:
    args, several = context.args, len(outcomes) > 1
    answers, lines, warnings = [], [], []
    for outcome, preview in zip(outcomes, previews, strict=True):
        name, told = outcome.info.name, outcome.report.warnings
        answers.append({"list": name, **outcome.value, "warnings": told})
        warnings += [f"{name}: {warning}" for warning in told] if several else told
        counted = [f"{n:,} {what}" for what, n in outcome.value.items() if n and what != "ordered"]
        summary = ", ".join(counted) or "no tasks"
        lines += [f"{name}: {summary}; {progress(outcome.info.counts)}.", *preview]
    total = {key: sum(answer[key] for answer in answers) for key in Imported._fields[:-1]}
    data = {**total, "warnings": warnings, "lists": answers} if several else answers[0]
    if not args.json:
        # What came through a pipe can't be previewed afterwards.
        _warn(context, warnings, every=args.dry_run or not _source(context, args.file))
    context.answer(data, *lines, *["A dry run: nothing was changed."] * args.dry_run)


def _export_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--format",
        choices=registry.WRITTEN,
        metavar="F",
        help=f"{', '.join(registry.WRITTEN)}; by default markdown, or what --output ends in",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("-o", "--output", metavar="FILE", help="write FILE, whole or not at all")
    where.add_argument("--into", metavar="FILE", help="tick the boxes in your own Markdown file")


def _export(context: Context) -> None:
    args = context.args
    if args.into is not None:
        if args.format not in (None, "markdown") or args.into == STDIN:
            context.wrong_usage("--into takes a Markdown file")
        _tick(context, args.into)
        return
    extension = os.path.splitext(args.output or "")[1].lower()
    format = args.format or registry.EXTENSIONS.get(extension)
    format = format or ("jsonl" if args.json or extension == ".json" else "markdown")
    with reading(context.binding()) as snapshot:
        info, tasks = snapshot.info, snapshot.rows.listing(archived=format == "jsonl")
    if not info.revision:
        nothing = f"There is no list {info.name}. `punchlist lists` shows those that there are."
        if args.output is not None:
            raise NotFound(nothing)
        context.warn([nothing])
    text = registry.writer(format)(info, tasks)
    if args.output in (None, STDIN):
        sys.stdout.buffer.write((inert(text) if sys.stdout.isatty() else text).encode())
        return
    write_atomically(args.output, text.encode())
    data = {"list": info.name, "file": args.output, "format": format}
    context.answer(data, f"{info.name}: written to {inert(args.output)} as {format}.")


def _tick(context: Context, path: str) -> None:
    from punchlist.core.plans.matching import match
    from punchlist.core.plans.ticks import boxes_to_change
    from punchlist.formats.markdown_ticking import with_ticks

    data = read_bytes(path)
    (plan,) = registry.plans_in(data, path, _source(context, path), "markdown")
    binding = _binding(context, path, plan, alone=True)
    with reading(binding) as snapshot:
        imported = snapshot.info.revision > 0
    with reading(binding if imported else context.binding()) as snapshot:
        matches: list[Task | None] = match(plan, snapshot.rows.listing(archived=True))
        name = snapshot.info.name
        boxes, warnings = boxes_to_change(plan, matches, snapshot.events)
    if not any(matches):
        raise NotFound(f"No task of {path} is in the list {name}. Import it, or give --list.")
    if boxes:
        write_atomically(path, with_ticks(data, boxes))
    ticked = sum(boxes.values())
    emptied = len(boxes) - ticked
    if not context.args.json:
        context.warn(warnings)
    context.answer(
        {"list": name, "file": path, "ticked": ticked, "unticked": emptied, "warnings": warnings},
        f"{name}: ticked {plural(ticked, 'task')} in {inert(path)}"
        + (f", and unticked {emptied:,} that were reopened." if emptied else "."),
    )


IMPORT = Command(
    _import,
    _import_arguments,
    """
    punchlist import specs/login/tasks.md --ordered --check "make test"
    punchlist import .beads/issues.jsonl --dry-run
    punchlist import backlog/
    """,
)
EXPORT = Command(
    _export,
    _export_arguments,
    """
    punchlist export > plan.md
    punchlist export -o tasks.jsonl
    punchlist export --format mermaid
    punchlist export --into specs/login/tasks.md
    """,
)
