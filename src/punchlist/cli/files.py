"""import and export."""

import os
import sys

from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser
from punchlist.core.importing import Imported, import_plan
from punchlist.core.wording import progress
from punchlist.formats.files import STDIN
from punchlist.formats.registry import WRITERS, read_plans
from punchlist.lists import callers
from punchlist.lists.backing import Binding
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import Outcome, transact


def import_file(
    context: Context, path: str, check: str | None
) -> tuple[Binding, Outcome[Imported]]:
    """Bring a plan file into its list."""
    source = os.path.relpath(os.path.realpath(path), context.backing.project.root)
    (plan,) = read_plans(path, source)
    if callers.named_list(context.args.list) or context.actor.session or path == STDIN:
        binding = context.binding(writing=True)
    else:
        binding = Binding(context.backing, callers.name_for_file(path), context.actor)
    outcome = transact(binding, "import", lambda draft: import_plan(draft, plan, check))
    context.warn(outcome.report.warnings)
    return binding, outcome


def _import_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="- reads standard input")
    parser.add_argument("--check", metavar="CMD", help="a check for the tasks that have none")


def _import(context: Context) -> None:
    _, outcome = import_file(context, context.args.file, context.args.check)
    info, counted = outcome.info, outcome.value._asdict()
    told = ", ".join(f"{number:,} {what}" for what, number in counted.items() if number)
    context.answer({"list": info.name, **counted}, f"{info.name}: {told}; {progress(info.counts)}.")


def _export_arguments(parser: Parser) -> None:
    parser.add_argument("--format", choices=list(WRITERS), default="markdown")


def _export(context: Context) -> None:
    with reading(context.binding()) as snapshot:
        tasks = snapshot.rows.listing()
    sys.stdout.buffer.write(WRITERS[context.args.format](snapshot.info, tasks).encode())


IMPORT = Command(_import, _import_arguments, "punchlist import specs/login/tasks.md")
EXPORT = Command(_export, _export_arguments, "punchlist export > plan.md")
