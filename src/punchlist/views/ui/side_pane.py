"""Beside the tasks: the selected one's details, history, output and review, and the list's log."""

import time
from collections.abc import Mapping, Sequence
from typing import get_args

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from punchlist.core.model import Event, Task
from punchlist.core.needs import HEADINGS, Kind
from punchlist.core.text import one_line, sanitize
from punchlist.core.wording import details
from punchlist.views.cells import wrap
from punchlist.views.lines import STATUS_TONES, Line, Span
from punchlist.views.need_lines import NEED_TONES
from punchlist.views.task_lines import grade, is_trouble
from punchlist.views.ui.feed import Scene, Tab
from punchlist.views.ui.review import cut_notice, review_lines
from punchlist.views.ui.text import as_text

TABS: tuple[Tab, ...] = get_args(Tab)
_NAME_CELLS = 13
_ROOM_FOR_TABS = 46
_FIELD_AT_MOST = 10_000
_KEYS_FOR: Mapping[Kind, str] = {
    "question": "R answers it",
    "failure": "R sends it back with a note · c gives it up",
    "doubt": "5 reviews it · y accepts it · R sends it back",
    "objection": "5 reviews it · y accepts it · R sends it back",
    "stale": "5 reviews it · R sends it back",
    "approval": "p approves it",
}


class SidePane(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._scene: Scene | None = None
        self._subject: object = None
        self._lines: list[Line] = []
        self._following = False  # Output stays at its end until the person scrolls up.

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        if self._scene:
            self.show(self._scene)

    def on_show(self) -> None:
        self.on_resize()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        is_output = self._scene is not None and self._scene.focus.tab == "output"
        self._following = is_output and new_value >= self.max_scroll_y

    def watch_virtual_size(self) -> None:
        self.call_after_refresh(self._follow)

    def _follow(self) -> None:
        if self._following:
            self.scroll_end(animate=False, immediate=True)

    def show(self, scene: Scene) -> None:
        self._scene, tab = scene, scene.focus.tab
        if not self.size.width:  # Hidden, or not laid out yet; it draws when it appears.
            return
        subject = (
            tab,
            scene.view_model.info.name,
            tab != "log" and scene.selected and scene.selected.id,
        )
        lines = _lines(scene, max(self.size.width - 1, 20))
        if (subject, lines) == (self._subject, self._lines):
            return
        self.border_title = _tabs(tab, roomy=self.size.width >= _ROOM_FOR_TABS)
        self.query_one(Static).update(as_text(lines))
        if subject != self._subject:
            self.scroll_home(animate=False, immediate=True)
            self._following = tab == "output"
            self.call_after_refresh(self._follow)
        self._subject, self._lines = subject, lines


def _tabs(current: Tab, *, roomy: bool) -> Content:
    return Content(" ").join(
        Content.styled(
            f"{number} {tab.title()}" if roomy or tab == current else str(number),
            "bold ansi_cyan" if tab == current else "dim ansi_default",
        )
        for number, tab in enumerate(TABS, 1)
    )


def _lines(scene: Scene, width: int) -> list[Line]:
    tab, task = scene.focus.tab, scene.selected
    if tab in ("history", "log"):
        return _events(scene.events, width) or [[Span("Nothing has happened yet.", "dim")]]
    if task is None:
        return []
    if tab == "review":
        spans = review_lines(scene.review) if scene.review else ()
        return [line for text, tone in spans for line in _block(text, width, tone) or [[]]]
    return _details(scene, task, width) if tab == "details" else _output(scene, task, width)


def _details(scene: Scene, task: Task, width: int) -> list[Line]:
    lines = _block(f"#{task.id} {sanitize(task.content)}", width, "bold")
    needs = [need for need in scene.view_model.needs.items if need.task == task.id]
    for need in needs:
        detail = f"{HEADINGS[need.kind]}: {need.detail[:_FIELD_AT_MOST]}"
        lines += _block(detail, width, NEED_TONES[need.kind])
        lines += [*_block(_KEYS_FOR.get(need.kind, need.advice), width, "bold cyan"), []]
    told = {need.detail for need in needs if len(need.detail) <= _FIELD_AT_MOST}
    for name, text in details(task, scene.view_model.allow_commands):
        if name == "content" or (name in ("reason", "findings") and text in told):
            continue
        if len(text) > _FIELD_AT_MOST:
            text = f"{text[:_FIELD_AT_MOST]}… (`punchlist show {task.id}` has the rest)"
        status_tone = grade(task).tone if task.proof else STATUS_TONES[task.status]
        tone = status_tone if name == "status" else ""
        for number, line in enumerate(_block(text, width - _NAME_CELLS, tone)):
            lines.append([Span(("" if number else name).ljust(_NAME_CELLS), "dim"), *line])
    return lines


def _events(events: Sequence[Event], width: int) -> list[Line]:
    """The newest first, and a failed check with the end of its output."""
    lines: list[Line] = []
    for event in reversed(events):
        when = time.strftime("%b %d %H:%M", time.localtime(event.at))
        who = one_line(event.actor, 16) + ("" if event.kind == "person" else f" ({event.kind})")
        lines.append([Span(f"r{event.revision} · {when} · {who}", "dim")])
        told = _block(sanitize(event.summary), width - 2, "red" if is_trouble(event) else "")
        told += _block(sanitize(event.detail.get("output", "")), width - 2)
        lines += [[Span("  "), *line] for line in told]
    return lines


def _output(scene: Scene, task: Task, width: int) -> list[Line]:
    if scene.process is None:
        return _block(
            f"#{task.id} has not been run. Press b to run it in the background.", width, "dim"
        )
    process = scene.process
    ending = "" if process.exit_code is None else f", exit {process.exit_code}"
    tone = {"running": "cyan", "completed": "green", "error": "red"}.get(process.state, "dim")
    state = f"#{task.id}, attempt {process.attempt}: {process.state}{ending}"
    lines = [*_block(scene.output.text, width), [Span(state, tone)]]
    if scene.output.cut:  # At the end, which is the part in view.
        notice = cut_notice("The start")
        lines += _block(notice.text, width, notice.tone)
    return lines


def _block(text: str, width: int, tone: str = "") -> list[Line]:
    lines = text.expandtabs(4).splitlines()
    return [[Span(part, tone)] for line in lines for part in wrap(line, width)]
