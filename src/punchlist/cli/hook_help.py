"""The help of hook and statusline, which `main` otherwise answers before any parsing."""

from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser
from punchlist.hosts.wiring import HOSTS


def _dialect(parser: Parser) -> None:
    parser.add_argument("--dialect", action="append", help="whose steering to follow; repeatable")


def _hook_arguments(parser: Parser) -> None:
    parser.add_argument("host", metavar="HOST", choices=HOSTS, help=", ".join(HOSTS))
    _dialect(parser)


def _statusline_arguments(parser: Parser) -> None:
    parser.add_argument("--after", metavar="CMD", help="another status line, to print first")
    _dialect(parser)


def _misplaced(context: Context) -> None:
    context.wrong_usage("this command comes first, and takes its store from PUNCHLIST_DB")


HOOK = Command(
    _misplaced,
    _hook_arguments,
    "punchlist hook claude < event.json          `punchlist setup` has the host run this",
)
STATUSLINE = Command(
    _misplaced,
    _statusline_arguments,
    "punchlist statusline < status.json          `punchlist setup claude` has it run",
)
