"""export."""

import os
import sys

from punchlist.cli.invocation import Invocation, say
from punchlist.cli.parsing import Parser, Subcommand, encoding_option
from punchlist.core.errors import NotFound
from punchlist.core.text import join_ids, plural, sanitize
from punchlist.formats import registry
from punchlist.formats.files import STDIN, write_atomically
from punchlist.lists.copying import refuse_to_overwrite_a_store
from punchlist.lists.plan_files import PlanFile
from punchlist.lists.snapshot import reading


def _export_arguments(parser: Parser) -> None:
    formats = registry.writable()
    parser.add_argument(
        "--format",
        choices=sorted({*formats, *registry.tickable()}),
        metavar="F",
        help=f"{', '.join(formats)}; by default markdown, or what --output ends in",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("-o", "--output", metavar="FILE", help="write FILE, whole or not at all")
    where.add_argument("--into", metavar="FILE", help="mark what is done in your own plan")
    encoding_option(parser)


def _export(invocation: Invocation) -> None:
    args = invocation.args
    if args.into is not None:
        if args.into == STDIN or args.format not in (None, *registry.tickable()):
            invocation.wrong_usage(f"--into takes a plan's file: {', '.join(registry.tickable())}")
        _tick(invocation, args.into)
        return
    if args.format not in (None, *registry.writable()):
        invocation.wrong_usage(f"--format {args.format} is for the file of --into")
    if args.encoding:
        invocation.wrong_usage("--encoding is for the file of --into; an export is UTF-8")
    extension = os.path.splitext(args.output or "")[1].lower()
    format = args.format or registry.name_for_extension(extension)
    format = format or ("jsonl" if args.json else "markdown")
    archived = registry.format_named(format).writes_archived
    with reading(invocation.list_context()) as snapshot:
        info, tasks = snapshot.info, snapshot.rows.listing(archived=archived)
    if not info.revision:
        nothing = f"There is no list {info.name}. `punchlist lists` shows those that there are."
        if args.output is not None:
            raise NotFound(nothing)
        invocation.warn([nothing])
    unsettled = [t.id for t in tasks if t.status == "completed" and (t.has_doubt or t.stale)]
    if unsettled and format != "jsonl":
        said = f"Exported as done, but not verified: {join_ids(unsettled)}. JSONL keeps grades."
        invocation.warn([said])
    text = registry.writer(format)(info, tasks)
    if args.output in (None, STDIN, "/dev/stdout"):
        say((sanitize(text) if sys.stdout.isatty() else text).encode())
        return
    refuse_to_overwrite_a_store(invocation.store, args.output)
    write_atomically(args.output, text.encode())
    data = {"list": info.name, "file": args.output, "format": format}
    invocation.answer(data, f"{info.name}: written to {sanitize(args.output)} as {format}.")


def _tick(invocation: Invocation, path: str) -> None:
    from punchlist.core.plans.matching import match
    from punchlist.core.plans.ticks import ticks_to_change
    from punchlist.formats.ticking import Ticker

    args = invocation.args
    file = PlanFile(path, invocation.store, invocation.actor, args.list, args.encoding)
    ticker = Ticker(path)
    plan = file.only_plan(args.format)
    ctx = file.own_list(plan) or invocation.list_context(writing=True)
    with reading(ctx) as snapshot:
        imported = snapshot.info.revision > 0
    with reading(ctx if imported else invocation.list_context()) as snapshot:
        name, tasks = snapshot.info.name, snapshot.rows.listing(archived=True)
        matches = match(plan, tasks, snapshot.info.goal).tasks
        if args.list and not any(matches):  # Then it may be a copy of that list's file.
            matches = match(plan._replace(is_other=lambda source: False), tasks).tasks
        ticks, warnings = ticks_to_change(plan, matches, snapshot.events)
    if not any(matches):
        raise NotFound(f"No task of {path} is in the list {name}. Import it, or give --list.")
    ticker.write(plan, ticks)
    ticked = sum(done for _, done in ticks)
    emptied = len(ticks) - ticked
    if not invocation.args.json:
        invocation.warn(warnings)
    invocation.answer(
        {"list": name, "file": path, "ticked": ticked, "unticked": emptied, "warnings": warnings},
        f"{name}: ticked {plural(ticked, 'task')} in {sanitize(path)}"
        + (f", and unticked {emptied:,} that were reopened." if emptied else "."),
    )


EXPORT = Subcommand(
    _export,
    _export_arguments,
    """
    punchlist export > plan.md
    punchlist export -o tasks.jsonl
    punchlist export --format mermaid
    punchlist export --into specs/login/tasks.md
    """,
)
