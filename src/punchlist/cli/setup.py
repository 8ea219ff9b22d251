"""setup."""

import difflib
import os
from argparse import ArgumentTypeError
from collections.abc import Sequence
from typing import Any

from punchlist.cli import setup_checks
from punchlist.cli.invocation import Invocation
from punchlist.cli.parsing import Parser, Subcommand
from punchlist.core.authority import require_person
from punchlist.core.commands import describe_rules
from punchlist.core.errors import InvalidInput
from punchlist.core.text import sanitize
from punchlist.extras import wrong_version
from punchlist.hosts import hosts_with
from punchlist.hosts.setup import installing
from punchlist.hosts.setup.installing import FileChange
from punchlist.hosts.setup.wiring import Request, wiring_of
from punchlist.lists.configuring import change_setting, mark_project
from punchlist.tools.registry import DIALECTS, list_for


def _variable(text: str) -> str:
    if not (text.isascii() and text.isidentifier()):
        raise ArgumentTypeError("give a variable's name alone; its value comes from the host")
    return text


def _arguments(parser: Parser) -> None:
    hosts = hosts_with("setup")
    parser.add_argument("host", metavar="HOST", choices=hosts, help=", ".join(hosts))
    parser.add_argument("--dry-run", action="store_true", help="show the changes and make none")
    parser.add_argument("--remove", action="store_true", help="take punchlist out again")
    parser.add_argument("--user", action="store_true", help="for all your projects")
    parser.add_argument(
        "--dialect", action="append", choices=list(DIALECTS), help="whose tools; repeatable"
    )
    parser.add_argument(
        "--env",
        metavar="NAME",
        type=_variable,
        action="append",
        default=[],
        help="let checks see this variable, where the host withholds it; repeatable",
    )
    setup_checks.arguments(parser)


def _setup(invocation: Invocation) -> None:
    args, wiring = invocation.args, wiring_of(invocation.args.host)
    if args.remove and (args.allow or args.sign_off is not None or args.check_at_stop):
        invocation.wrong_usage("--remove takes none of --allow, --sign-off and --check-at-stop")
    if args.db or args.global_store or args.list:
        invocation.wrong_usage("a host takes PUNCHLIST_DB and PUNCHLIST_LIST from its environment")
    if args.env and not wiring.withholds_variables:
        invocation.wrong_usage(f"{wiring.title} needs no --env: checks see its whole environment")
    if not args.dry_run:
        require_person(invocation.actor, "change settings")
    dialects = tuple(dict.fromkeys(args.dialect or ()))
    root = invocation.store.project.worktree
    request = Request(root, args.user, dialects, installing.program(), tuple(args.env))
    changes = installing.changes(args.host, request, remove=args.remove)
    settings, hint = ({}, []) if args.remove else setup_checks.chosen_settings(invocation)
    adopted: Sequence[str] = ()
    if not args.dry_run:
        for name, value in settings.items():
            change_setting(invocation.store.settings, invocation.actor, name, value)
        installing.carry_out(args.host, changes, remove=args.remove)
        if not args.remove:
            mark_project(invocation.store.settings)
            adopted = wiring.adopt(request) if wiring.adopt else ()
            _take_over_earlier_files(invocation, request)
    steps = (
        []
        if args.remove
        else [*wiring.remaining(request), *_warning_if_wired_twice(args.host, request), *hint]
    )
    if not args.remove and (problem := wrong_version("mcp")):
        invocation.warn([f"The MCP server won't start. {problem}"])
    lines = [_headline(wiring.title, args, bool(changes))]
    for change in changes:
        lines.append(f"  {_verb(change)} {_shown(change.path)}")
        lines += _diff(change) if args.dry_run else []
    lines += [f"  {name} = {_listed(value)}" for name, value in settings.items()]
    if settings:
        lines.append(setup_checks.OUTSIDE)
    lines += adopted
    if steps:
        lines += ["", "Next:", *(f"  - {step}" for step in steps)]
    files = [{"path": change.path, "action": _verb(change)} for change in changes]
    data = {"host": args.host, "files": files, "settings": settings, "next": steps}
    invocation.answer(data, *map(sanitize, lines))


def _headline(title: str, args: Any, changed: bool) -> str:
    if not changed:
        return f"{title} is {'not' if args.remove else 'already'} wired; its files need no change."
    if args.dry_run:
        return "Nothing was changed. Without --dry-run:"
    if args.remove:
        return f"punchlist is out of {title}. Your lists and punchlist's own settings are kept."
    return f"{title} is wired, for {'all your projects' if args.user else 'this project'}."


def _take_over_earlier_files(invocation: Invocation, request: Request) -> None:
    """Looking a dialect's list up imports what its earlier tool left in the project."""
    from punchlist.lists.context import ListContext

    for dialect in () if request.user else request.dialects:
        list_for(ListContext(invocation.store, None, invocation.actor), dialect, request.dialects)


def _warning_if_wired_twice(host: str, request: Request) -> list[str]:
    try:
        scopes = {found.user for found, _ in installing.installed_scopes(host, request.root)}
    except InvalidInput:
        return []  # Settings that this run didn't touch are `doctor`'s to complain of.
    if len(scopes | {request.user}) == 1 or not wiring_of(host).has_hooks:
        return []
    return [
        "It is wired both for this project and for all, so its hooks may run twice. "
        f"Run `punchlist setup {host} --remove` here."
    ]


def _verb(change: FileChange) -> str:
    return "create" if change.before is None else "delete" if change.after is None else "change"


def _shown(path: str) -> str:
    return os.path.relpath(path) if path.startswith(os.getcwd() + os.sep) else path


def _listed(value: str | bool | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else describe_rules(value)


def _diff(change: FileChange) -> list[str]:
    """Without the lines round a change, which may hold secrets."""
    before, after = ((text or "").splitlines() for text in (change.before, change.after))
    return [
        f"    {line}" for line in list(difflib.unified_diff(before, after, n=0, lineterm=""))[2:]
    ]


SETUP = Subcommand(
    _setup,
    _arguments,
    """punchlist setup claude
    punchlist setup codex --allow --sign-off     the project's tests decide when work is done
    punchlist setup gemini --user --dry-run
    punchlist setup pi --dialect edb
    punchlist setup opencode --remove""",
)
