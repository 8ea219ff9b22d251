"""list, show, next and log."""

import sys
from typing import TYPE_CHECKING

from punchlist.cli.context import Context, title
from punchlist.cli.parsing import NOTHING_FOUND, Command, Parser, count
from punchlist.core import values
from punchlist.core.text import one_line
from punchlist.core.window import Window
from punchlist.core.wording import progress
from punchlist.lists.snapshot import Snapshot, reading

if TYPE_CHECKING:
    from punchlist.views.styles import Look

_WINDOW = 40
_EVENTS = 30


def _list_arguments(parser: Parser) -> None:
    parser.add_argument("--ready", action="store_true", help="only those that could start now")
    parser.add_argument("--all", action="store_true", help="every task, archived ones too")
    parser.add_argument("--limit", metavar="N", type=count, help="show at most so many")


def _list(context: Context) -> None:
    args = context.args
    with reading(context.binding()) as snapshot:
        window = _chosen(context, snapshot)
        if args.json:
            data, lines = [task.to_dict() for task in window.tasks], []
        elif sys.stdout.isatty() and window.tasks:
            data, lines = None, _drawn(context, snapshot, window)
        else:
            data, lines = None, _plain(context, snapshot, window)
    context.answer(data, *lines)


def _drawn(context: Context, snapshot: Snapshot, window: Window) -> list[str]:
    from punchlist.views.glance import glance_at
    from punchlist.views.render import render

    return render(glance_at(snapshot, window), terminal_look(context)._replace(wrap=True))


def terminal_look(context: Context) -> "Look":
    """How a list is drawn on this terminal, as it and the settings are now."""
    from punchlist.views import terminal
    from punchlist.views.styles import Look, needs_ascii, style_for

    settings = context.backing.settings.values()
    ascii = needs_ascii(settings, sys.stdout)
    return Look(style_for(settings), terminal.size().columns, context.colour, ascii, detailed=True)


def _plain(context: Context, snapshot: Snapshot, window: Window) -> list[str]:
    info, view = snapshot.info, context.view
    if not window.tasks and not info.counts.total:
        goal = [f"Goal: {one_line(info.goal, 300)}"] if info.goal else []
        return [f"{title(info)}: no tasks. Try `punchlist add TEXT`.", *goal]
    sublists = snapshot.sublists()
    subagents = [
        f"List {sub.name}, under this one: {progress(sub.counts)}" for sub in sublists[:10]
    ]
    return [view.heading(info), *view.tasks(window), *subagents]


def _chosen(context: Context, snapshot: Snapshot) -> Window:
    args, rows = context.args, snapshot.rows
    if args.ready:
        return Window(rows.ready(limit=args.limit))
    if args.all or args.json:
        return Window(rows.listing(archived=args.all, limit=args.limit))
    return snapshot.window(_WINDOW if args.limit is None else args.limit)


def _show(context: Context) -> None:
    with reading(context.binding()) as snapshot:
        task = snapshot.get(context.args.id)
        events = snapshot.events.log(task=task.id, limit=10)
    view = context.view
    history = [f"  {view.event(event)}" for event in events]
    context.answer(task.to_dict(), *view.task(task), f"History in {snapshot.info.name}:", *history)


def _next(context: Context) -> int:
    with reading(context.binding()) as snapshot:
        task = snapshot.next(context.args.owner)
    info = snapshot.info
    if task is None:
        context.answer(None)
        print(f"{title(info)}: nothing is ready; {progress(info.counts)}.", file=sys.stderr)
        return NOTHING_FOUND
    acceptance = [f"Acceptance: {one_line(task.acceptance, 600)}"] if task.acceptance else []
    context.answer(task.to_dict(), f"{info.name}: {context.view.line(task)}", *acceptance)
    return 0


def _log_arguments(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", help="only what concerns this task")
    parser.add_argument(
        "--limit", metavar="N", type=count, help=f"the last N (text shows {_EVENTS})"
    )
    parser.add_argument("--at", metavar="REVISION", type=count, help="the tasks as they stood then")


def _log(context: Context) -> None:
    args, view, binding = context.args, context.view, context.binding()
    about = None if args.id is None else values.task_id(args.id)
    if args.at is not None:
        from punchlist.lists.task_list import TaskList

        tasks = (task_list := TaskList(binding)).at(args.at)
        tasks = [task for task in tasks if about in (None, task.id)]
        shown = tasks[: args.limit]
        heading = f"{title(task_list.info())} at revision {args.at}:"
        lines = view.tasks(Window(shown, below=len(tasks) - len(shown)))
        context.answer([task.to_dict() for task in shown], heading, *lines)
        return
    limit = _EVENTS if args.limit is None and not args.json else args.limit
    with reading(binding) as snapshot:
        events = snapshot.events.log(task=about, limit=limit)
    heading = f"{title(snapshot.info)}: revision {snapshot.info.revision}"
    context.answer([event.to_dict() for event in events], heading, *map(view.event, events))


LIST = Command(
    _list,
    _list_arguments,
    """punchlist list                  a long list is shown around its active task
    punchlist list --ready --json""",
)
SHOW = Command(_show, lambda parser: parser.add_argument("id", metavar="ID"), "punchlist show 3")
NEXT = Command(
    _next,
    lambda parser: parser.add_argument(
        "--as", dest="owner", metavar="OWNER", help="for this worker"
    ),
    "punchlist next          changes nothing; exits 3 if nothing is ready",
)
LOG = Command(
    _log,
    _log_arguments,
    """punchlist log
    punchlist log 3
    punchlist log --at 12""",
)
