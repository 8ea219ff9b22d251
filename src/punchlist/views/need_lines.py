"""What needs the person, as the lines that live views put first."""

import time
from collections.abc import Mapping

from punchlist.core.needs import HEADINGS, Kind, Need
from punchlist.core.text import one_line
from punchlist.views.lines import Line, Span
from punchlist.views.view_model import ViewModel

_RED: tuple[Kind, ...] = ("run", "failure", "doubt", "objection", "stale", "runner_died")
NEED_TONES: Mapping[Kind, str] = {kind: "red" if kind in _RED else "yellow" for kind in HEADINGS}


def need_rows(view_model: ViewModel, at_most: int, *, unless_drawn: bool = False) -> list[Line]:
    """One line for each need. If they don't fit in `at_most`, the last line counts them all.

    A widget has little room, so `unless_drawn` leaves out those that have a row of their own.
    """
    drawn = {task.id for _, task in view_model.rows} if unless_drawn else ()
    items = [need for need in view_model.needs.items if need.task not in drawn]
    lines = [need_row(need) for need in items[:at_most]]
    if lines and (len(items) > at_most or view_model.needs.has_more):
        lines[-1] = [*need_count(view_model), Span("  punchlist report", "dim")]
    return lines + _run_rows(view_model)


def need_row(need: Need) -> Line:
    heading = Span(f"! {HEADINGS[need.kind]}", f"bold {NEED_TONES[need.kind]}")
    if need.task is None:
        return [heading, Span(f" {one_line(need.detail)}")]
    return [
        heading,
        Span(f" {one_line(need.subject, 48)}"),
        Span(f": {one_line(need.detail)}", "dim"),
    ]


def need_count(view_model: ViewModel, room: int = 0) -> Line:
    """How many there are, and which if there is room."""
    brief = view_model.needs.brief()
    summary = brief if len(brief) + 2 <= room else view_model.needs.summary()
    return [Span(f"! {summary}", "bold yellow")] if summary else []


def _run_rows(view_model: ViewModel) -> list[Line]:
    """A run that waits out a limit needs nobody, but would otherwise look stuck."""
    run = view_model.run
    if not (run and run.resumes_at):
        return []
    until = Span(f"⏸ run waits until {clock_time(run.resumes_at)}", "yellow")
    return [[until, Span(f": {one_line(run.cause or '')}", "dim")]]


def clock_time(seconds: float) -> str:
    return time.strftime("%H:%M", time.localtime(seconds))
