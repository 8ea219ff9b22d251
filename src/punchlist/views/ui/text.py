"""Our lines as Textual's. Stored text enters the screen only as literal text, never as markup."""

from collections.abc import Iterable

from rich.text import Text

from punchlist.views.lines import Line


def as_text(lines: Iterable[Line]) -> Text:
    return Text("\n").join(Text.assemble(*line) for line in lines)
