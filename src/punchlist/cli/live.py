"""watch and ui."""

from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser
from punchlist.cli.reading import terminal_look
from punchlist.views.styles import STYLES, Look


def _arguments(parser: Parser) -> None:
    parser.add_argument("--style", choices=STYLES, help="instead of the `style` setting")


def _look(context: Context) -> Look:
    look = terminal_look(context)
    return look._replace(style=STYLES.get(context.args.style, look.style))


def _watch(context: Context) -> None:
    from punchlist.views import terminal, watch

    if context.args.json or not terminal.can_be_drawn_on():
        watch.report(context.binding, lambda: _look(context), as_json=context.args.json)
    else:
        watch.draw(context.binding, lambda: _look(context))


def _ui(context: Context) -> int:
    from punchlist.views import terminal

    if context.args.json or not (context.interactive and terminal.can_be_drawn_on()):
        context.wrong_usage("it needs a terminal; `punchlist list` and `watch` work in a pipe")
    from punchlist.views.ui.app import Punchlist

    app = Punchlist(context.binding, lambda: _look(context))
    app.run()
    return app.return_code or 0


WATCH = Command(
    _watch,
    _arguments,
    """punchlist watch                       follows whichever list changed last; q quits
    punchlist watch --list release --style amplifier
    tmux split-window -h -l 50 punchlist watch""",
)
UI = Command(
    _ui,
    _arguments,
    """punchlist ui                   ? shows every key
    punchlist ui --list release""",
)
