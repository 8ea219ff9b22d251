"""copy."""

from contextlib import closing

from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser
from punchlist.core.errors import InvalidInput
from punchlist.core.text import inert, plural
from punchlist.lists.backing import open_backing
from punchlist.store.copying import copy_store
from punchlist.store.sqlite import MEMORY


def _arguments(parser: Parser) -> None:
    parser.add_argument("source", metavar="FROM", nargs="?", help="by default, the current store")
    parser.add_argument("target", metavar="TO", help="a new path, or an empty database's URL")


def _copy(context: Context) -> None:
    args = context.args
    if not args.target or args.target == MEMORY:
        raise InvalidInput("TO must be a path or a postgresql:// URL.")
    source = (open_backing(args.source) if args.source else context.backing).database
    with closing(source), closing(open_backing(args.target).database) as target:
        rows = copy_store(source, target)
    counted = {table: rows[table] for table in ("lists", "tasks", "events")}
    told = ", ".join(plural(number, table[:-1]) for table, number in counted.items())
    context.answer(
        {"to": target.location, **counted}, f"Copied {told} to {inert(target.location)}."
    )


COPY = Command(
    _copy,
    _arguments,
    """punchlist copy backup.db                            safe while others write
    punchlist copy postgresql://fleet@db.internal/tasks
    punchlist copy backup.db restored.db""",
)
