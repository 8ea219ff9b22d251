"""goal, clear, undo, lists and use."""

from punchlist.cli.context import Context, title
from punchlist.cli.parsing import Command, Parser, amount, count, guards
from punchlist.cli.writing import write
from punchlist.core import undoing, whole_list
from punchlist.core.authority import require_person
from punchlist.core.text import inert, plural, some
from punchlist.lists import callers, housekeeping, sessions
from punchlist.lists.snapshot import reading
from punchlist.lists.store import Store


def _goal_arguments(parser: Parser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="*", help="the request, word for word")
    guards(parser)


def _goal(context: Context) -> None:
    if words := context.args.text:
        goal = " ".join(words)
        info = write(
            context, "goal", lambda draft: whole_list.set_goal(draft, goal), create=True
        ).info
    else:
        with reading(context.binding()) as snapshot:
            info = snapshot.info
    context.answer(info.to_dict(), f"{title(info)}: {inert(info.goal or 'no goal is set.')}")


def _clear_arguments(parser: Parser) -> None:
    parser.add_argument("--all", action="store_true", help="open tasks too")
    guards(parser)


def _clear(context: Context) -> None:
    outcome = write(context, "clear", lambda d: whole_list.clear(d, everything=context.args.all))
    line = f"{title(outcome.info)}: archived {plural(len(outcome.value), 'task')}."
    context.answer({"list": outcome.info.name, "archived": outcome.value}, line)


def _undo_arguments(parser: Parser) -> None:
    parser.add_argument(
        "revision", metavar="REVISION", nargs="?", type=_revision, help="from the log"
    )
    guards(parser)


def _revision(text: str) -> int:
    return count(text.removeprefix("r"))


def _undo(context: Context) -> None:
    outcome = write(context, "undo", lambda d: undoing.undo(d, context.args.revision).to_dict())
    event, name = outcome.value, outcome.info.name
    context.answer(event, f"{name}: undid revision {event['revision']} ({event['summary']})")


def _lists_arguments(parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--delete", metavar="NAME", help="delete a list and its history for good")
    which.add_argument(
        "--prune", metavar="DAYS", type=amount, help="delete the finished lists idle for so long"
    )


def _lists(context: Context) -> None:
    args, backing = context.args, context.backing
    if args.delete is not None:
        housekeeping.delete_list(backing, context.actor, args.delete)
        context.answer({"deleted": [args.delete]}, f"Deleted {args.delete}.")
    elif args.prune is not None:
        deleted, kept = housekeeping.prune(backing, context.actor, args.prune)
        lines = [f"Deleted {some(deleted) or 'nothing'}."]
        lines += [f"Kept, for their open work: {some(kept)}."] * bool(kept)
        context.answer({"deleted": deleted, "kept": kept}, *lines)
    else:
        lists = Store(backing).lists()
        with reading(context.binding()) as snapshot:
            lines = context.view.lists(lists, snapshot.info.name)
        context.answer([info.to_dict() for info in lists], *lines or ["There are no lists yet."])


def _use_arguments(parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("name", metavar="NAME", nargs="?")
    which.add_argument("--auto", action="store_true", help="follow the list changed last again")


def _use(context: Context) -> None:
    args, backing, actor = context.args, context.backing, context.actor
    if args.name is not None and actor.session:
        sessions.attach(backing, actor.session, args.name)
    elif args.name is not None or args.auto:
        require_person(actor, "choose the terminal's list")
        callers.choose_list(backing, args.name)
    binding, why = callers.bind(backing, actor, args.list, writing=False)
    with reading(binding) as snapshot:
        info = snapshot.info
    new = "" if info.revision else "; it has no tasks yet"
    context.answer(info.to_dict(), f"Using {info.name or 'a new list'} ({why}{new}).")


GOAL = Command(_goal, _goal_arguments, 'punchlist goal "Ship 2.0 without breaking the old API"')
CLEAR = Command(
    _clear,
    _clear_arguments,
    """punchlist clear
    punchlist clear --all          `list --all` still shows them, and `undo` brings them back""",
)
UNDO = Command(
    _undo,
    _undo_arguments,
    """punchlist undo          again to go further back
    punchlist undo 12       that revision, whoever made it""",
)
LISTS = Command(
    _lists,
    _lists_arguments,
    """punchlist lists
    punchlist lists --prune 30""",
)
USE = Command(
    _use,
    _use_arguments,
    """punchlist use release
    punchlist use           says which list commands mean, and why
    punchlist use --auto""",
)
