"""The renderer: from a glance at a list to lines. It reads no clock, store or terminal."""

from punchlist.core.model import Counts
from punchlist.core.text import one_line, plural
from punchlist.views.cells import wrap
from punchlist.views.glance import Glance
from punchlist.views.lines import Line, Span, clipped, padded, paint, width_of
from punchlist.views.rows import subagent_row, task_rows
from punchlist.views.styles import Look

_CONDENSED_ABOVE = 7
_BOX_WIDTH = 60
_BAR_CELLS = 24
_INDENT = Span("  ")


def render(glance: Glance, look: Look, frame: int | None = None) -> list[str]:
    """The list as lines for a terminal. With a `frame`, tasks being worked on show a spinner."""
    return [
        paint(line, colour=look.colour, ascii=look.ascii) for line in layout(glance, look, frame)
    ]


def layout(glance: Glance, look: Look, frame: int | None = None) -> list[Line]:
    total = glance.info.counts.total
    if look.mode == "none" or not (total or glance.rows or glance.subagents or look.detailed):
        return []
    condensed = look.mode == "condensed" or (look.mode == "auto" and total > _CONDENSED_ABOVE)
    top = title(glance, look) if look.detailed else []
    if not (total or glance.rows or glance.subagents):
        lines = [*top, [Span("No tasks.", "dim")]]
    elif look.style.heading == "box":
        lines = [*top, *_boxed(glance, look, frame, condensed)]
    elif condensed:
        lines = [*top, _summary(glance, look, frame)]
    else:
        body = _body(glance, look._replace(width=look.width - len(_INDENT.text)), frame)
        lines = [*top, heading(glance.info.counts, look), *([_INDENT, *row] for row in body)]
    return [clipped(line, look.width) for line in lines]


def status_line(glance: Glance, look: Look) -> str:
    """The progress and the active task on one line, or nothing for an empty list."""
    line = _summary(glance, look, None) if glance.info.counts.total else []
    return paint(clipped(line, look.width), colour=look.colour, ascii=look.ascii)


def heading(counts: Counts, look: Look) -> Line:
    """The style's line of progress."""
    if look.style.heading == "counts":
        kinds = (
            (counts.completed, "done"),
            (counts.in_progress, "in progress"),
            (counts.pending, "open"),
            (counts.waiting, "waiting"),
            (counts.failed, "failed"),
            (counts.cancelled, "cancelled"),
        )
        named = ", ".join(f"{count:,} {kind}" for count, kind in kinds if count)
        line = [Span("● ", _tone(counts)), Span(plural(counts.total, "task"), "bold")]
        line.append(Span(f" ({named})" if named else "", "dim"))
        if width_of(line) <= look.width:
            return line
    return _progress(counts, look, look.width)


def _progress(counts: Counts, look: Look, width: int) -> Line:
    fraction, tone = f"{counts.completed:,}/{counts.total:,}", _tone(counts)
    failed = [Span(f" {counts.failed:,} failed", "red")] if counts.failed else []
    if look.style.heading == "counts":
        return [Span("● ", tone), Span(f"{fraction} done", "bold"), *failed]
    if look.style.heading == "fraction":
        return [Span("☰ ", tone), Span(f"todo {fraction}", "bold"), *failed]
    complete = [Span(" ✓ Complete", "green")] if 0 < counts.completed == counts.total else []
    words = [Span(f" {fraction}"), *failed, *complete]
    bar = max(min(_BAR_CELLS, width - width_of(words)), 0)
    filled = bar * counts.completed // max(counts.total, 1)
    return [Span("█" * filled, "green"), Span("░" * (bar - filled), "dim"), *words]


def _tone(counts: Counts) -> str:
    return "red" if counts.failed else "cyan" if counts.open else "green"


def title(glance: Glance, look: Look) -> list[Line]:
    info = glance.info
    line = [Span(one_line(info.name) or "This session", "bold")]
    if info.status != "active":
        line.append(Span(f" ({info.status})", "yellow"))
    goal = one_line(info.goal or "", 300)
    together = [*line, Span(" · ", "dim"), Span(goal)] if goal else line
    if not look.wrap or width_of(together) <= look.width:
        return [together]
    return [line, *([Span(part)] for part in wrap(goal, look.width) if part)]


def _summary(glance: Glance, look: Look, frame: int | None) -> Line:
    line = _progress(glance.info.counts, look, look.width // 3 if glance.active else look.width)
    if glance.active is None:
        return line
    rest = look._replace(width=look.width - width_of(line) - 2, wrap=False)
    return [*line, _INDENT, *task_rows(glance, glance.active, 0, rest, frame)[0]]


def _body(glance: Glance, look: Look, frame: int | None) -> list[Line]:
    more = "… and {:,} more" if look.style.annotated else "… +{:,} more"
    lines = [[Span(f"… +{glance.above:,} above", "dim")]] if glance.above else []
    for depth, task in glance.rows:
        lines += task_rows(glance, task, depth, look, frame)
    if glance.below:
        lines.append([Span(more.format(glance.below), "dim")])
    return lines + subagent_rows(glance, look)


def subagent_rows(glance: Glance, look: Look) -> list[Line]:
    """A widget shows only the subagents that still have work."""
    lines = [subagent_row(sub, look) for sub in glance.subagents if sub.active or look.detailed]
    if glance.other_subagents and len(lines) == len(glance.subagents):
        lines.append([Span(f"↳ {plural(glance.other_subagents, 'more subagent')}", "dim")])
    return lines


def _boxed(glance: Glance, look: Look, frame: int | None, condensed: bool) -> list[Line]:
    # Annotations need more room than Amplifier's own box has.
    width = min(look.width, _BOX_WIDTH + 20 * look.detailed)
    inner = look._replace(width=max(width - 4, 1))
    if not condensed:
        rows = [*_body(glance, inner, frame), []]
    else:
        rows = task_rows(glance, glance.active, 0, inner, frame) if glance.active else []
    rows.append(heading(glance.info.counts, inner))
    return [
        [Span("╭─ ", "dim"), Span("Todo", "bold"), Span(f" {'─' * (width - 9)}╮", "dim")],
        *([Span("│ ", "dim"), *padded(row, inner.width), Span(" │", "dim")] for row in rows),
        [Span(f"╰{'─' * (width - 2)}╯", "dim")],
    ]
