"""lists: showing a store's lists, and deleting them."""

from punchlist.cli.invocation import Invocation
from punchlist.cli.parsing import Parser, Subcommand, amount
from punchlist.core.errors import StoreError
from punchlist.core.text import join_truncated, plural, sanitize
from punchlist.lists import housekeeping
from punchlist.lists.needs import needs_you
from punchlist.lists.snapshot import reading

_NEWEST_SHOWN = 20


def _arguments(parser: Parser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--all", action="store_true", help=f"not only the newest {_NEWEST_SHOWN}")
    which.add_argument("--delete", metavar="NAME", help="delete a list and its history for good")
    which.add_argument(
        "--prune", metavar="DAYS", type=amount, help="delete the finished lists idle for so long"
    )
    parser.add_argument(
        "--unfinished", action="store_true", help="prune lists with open or failed tasks too"
    )
    parser.add_argument("--dry-run", action="store_true", help="say what pruning would delete")


def _lists(invocation: Invocation) -> None:
    args = invocation.args
    if args.prune is not None:
        _prune(invocation)
    elif args.unfinished or args.dry_run:
        invocation.wrong_usage("--unfinished and --dry-run go with --prune DAYS")
    elif args.delete is not None:
        stranded = housekeeping.delete_list(invocation.store, invocation.actor, args.delete)
        _warn_of(invocation, stranded)
        freed = _reclaim_space(invocation)
        invocation.answer({"deleted": [args.delete]}, f"Deleted {args.delete}.", *freed)
    else:
        _show(invocation)


def _show(invocation: Invocation) -> None:
    with reading(invocation.list_context()) as snapshot:
        current, every = snapshot.info.name, snapshot.all_lists()
        most = len(every) if invocation.args.all or invocation.args.json else _NEWEST_SHOWN
        shown = every[:most] + [info for info in every[most:] if info.name == current]
        needs = {info.name: needs_you(snapshot.other(info.name)) for info in shown}
    briefs = {name: needed.brief() for name, needed in needs.items()}
    lines = invocation.view.lists(shown, current, briefs) or ["There are no lists yet."]
    if hidden := [info.counts for info in every[most:] if info.name != current]:
        unfinished = sum(1 for counts in hidden if counts.open or counts.failed)
        lines.append(
            f"  and {plural(len(hidden), 'older list')}, {unfinished:,} with open or failed tasks. "
            "--all shows them, and --prune DAYS deletes old ones."
        )
    invocation.answer([info.to_dict() | needs[info.name].to_dict() for info in shown], *lines)


def _prune(invocation: Invocation) -> None:
    args, store, actor = invocation.args, invocation.store, invocation.actor
    deleted, kept, stranded = housekeeping.prune(
        store, actor, args.prune, unfinished=args.unfinished, dry_run=args.dry_run
    )
    _warn_of(invocation, stranded)
    verb = "Would delete" if args.dry_run else "Deleted"
    lines = [f"{verb} {join_truncated(deleted) or 'nothing'}."]
    if kept and args.unfinished:
        lines.append(f"Kept, since a worker holds a task: {join_truncated(kept)}.")
    elif kept:
        names = join_truncated(kept)
        lines.append(f"Kept, for work that is open, failed, in doubt or unmerged: {names}.")
        lines.append("--unfinished deletes those too.")
    if not args.dry_run:
        lines += _reclaim_space(invocation)
    invocation.answer({"deleted": deleted, "kept": kept}, *lines)


def _warn_of(invocation: Invocation, stranded: list[str]) -> None:
    invocation.warn([f"Work that was never merged stays {sanitize(place)}." for place in stranded])


def _reclaim_space(invocation: Invocation) -> list[str]:
    try:
        megabytes = housekeeping.reclaim_space(invocation.store) / 1e6
    except StoreError as error:  # The lists are deleted all the same.
        cause = error.__cause__ or error
        invocation.warn([f"The file did not shrink ({cause}). Later writes will reuse its room."])
        return []
    return [f"The store is {megabytes:,.1f} MB smaller."] if megabytes >= 0.1 else []


LISTS = Subcommand(
    _lists,
    _arguments,
    """punchlist lists
    punchlist lists --prune 30
    punchlist lists --prune 90 --unfinished --dry-run""",
)
