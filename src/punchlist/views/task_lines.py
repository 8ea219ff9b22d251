"""One task, or one subagent, as a row."""

from punchlist.core.commands import unapproved
from punchlist.core.model import Event, Priority, Task
from punchlist.core.text import one_line
from punchlist.core.wording import grade_word
from punchlist.views.cells import cells, clip, with_stable_width, wrap
from punchlist.views.lines import STATUS_TONES, Line, Span, clipped, width_of
from punchlist.views.styles import Look
from punchlist.views.view_model import Subagent, ViewModel

_PRIORITY_TONES: dict[Priority, str] = {"high": "red", "medium": "yellow", "low": "dim"}
_BLOCKERS_NAMED = 3
_WRAPPED_TEXT_AT_MOST = 400
_TEXT_AT_LEAST = 8  # Cells that the text keeps, even from the most important remark.


def task_rows(
    view_model: ViewModel, task: Task, depth: int, look: Look, frame: int | None = None
) -> list[Line]:
    """The task's line, or with `look.wrap` as many as it needs."""
    if "runner_died" in view_model.kinds_needed(task):
        frame = None
    lead = [Span(" " * min(2 * depth, look.width // 4)), _icon(task, look, frame), Span(" ")]
    if look.annotated:
        lead.append(Span(f"#{look.id_prefix}{task.id} ", "dim"))
    text = Span(wording(task, _WRAPPED_TEXT_AT_MOST), _text_tone(task, look))
    fitted = _wrapped if look.wrap else _cut
    lines = fitted(lead, text, _remarks(view_model, task, look), look.width)
    return [clipped(line, look.width) for line in lines]


def subagent_row(subagent: Subagent, look: Look) -> Line:
    info, active = subagent
    doing = [Span(f" {wording(active)}")] if active else []
    tone = "cyan" if active else "dim"
    name = clip(one_line(info.name), max(look.width // 3, _TEXT_AT_LEAST))
    progress = f" {info.counts.completed:,}/{info.counts.total:,}"
    return clipped([Span("↳ ", tone), Span(name, "dim"), Span(progress, tone), *doing], look.width)


def wording(task: Task, length: int = 200) -> str:
    """What a task is called: by its active form while it is in progress."""
    return one_line((task.status == "in_progress" and task.active_form) or task.content, length)


def grade(task: Task) -> Span:
    """What a completed task's check showed. Only a doubt looks like a warning."""
    unchecked_tone = "yellow" if task.check else "dim"
    tone = "green" if task.verified else "bold red" if task.proof else unchecked_tone
    return Span(grade_word(task), tone)


def is_executing(task: Task) -> bool:
    return task.status == "in_progress" and bool(task.owner) and not task.has_open_subtasks


def is_trouble(event: Event) -> bool:
    """Whether it records a check or a sign-off that failed."""
    return "output" in event.detail


def duration(seconds: float) -> str:
    """`42s`, `2m 5s`, `1h 3m` or `2d 4h`."""
    minutes, seconds = divmod(max(int(seconds), 0), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    if days:
        return f"{days}d {hours}h"
    if hours:
        return f"{hours}h {minutes}m"
    return f"{minutes}m {seconds}s" if minutes else f"{seconds}s"


def _icon(task: Task, look: Look, frame: int | None) -> Span:
    style = look.style
    if style.spinner and frame is not None and is_executing(task):
        return Span(style.spinner[frame % len(style.spinner)], "cyan")
    tone = grade(task).tone if task.verified or task.proof else STATUS_TONES[task.status]
    if task.status == "pending" and style.annotated:
        tone = _PRIORITY_TONES[task.priority]
    return Span(style.icon(task.status), tone)


def _text_tone(task: Task, look: Look) -> str:
    if task.status in ("completed", "cancelled"):
        return look.style.finished_tone
    return "dim" if task.archived else "bold" if task.status == "in_progress" else ""


def _remarks(view_model: ViewModel, task: Task, look: Look) -> Line:
    """What to say after the text, the most important first."""
    found = []
    if task.verified or task.proof:
        found.append(grade(task))
    elif task.status == "completed" and (
        task.check or look.detailed or view_model.info.counts.verified
    ):
        # Where nothing is ever checked, a widget that said so on every line would only be noise.
        found.append(grade(task))
    elif task.status in ("waiting", "failed", "cancelled"):
        why = f": {one_line(task.reason, 120)}" if task.reason else ""
        found.append(Span(task.status + why, STATUS_TONES[task.status]))
    if task.objection:
        found.append(Span("reviewer objects", "bold red"))
    if task.archived:
        found.append(Span("archived", "dim"))
    if not task.is_open:
        return found
    needed = view_model.kinds_needed(task)
    if "no_agent" in needed:
        found.append(Span("no agent", "yellow"))
    if "runner_died" in needed:
        found.append(Span("runner died", "red"))
    elif task.status == "in_progress" and task.started_at and look.annotated:
        found.append(Span(duration(view_model.now - task.started_at), "cyan"))
    if task.blocked_by:
        named = ", ".join(f"#{look.id_prefix}{i}" for i in task.blocked_by[:_BLOCKERS_NAMED])
        rest = len(task.blocked_by) - _BLOCKERS_NAMED
        blockers = f" by {named}" + (f" +{rest:,}" if rest > 0 else "")
        found.append(Span("› blocked" + (blockers if look.annotated else ""), "dim"))
    if not look.annotated:
        return found
    if unapproved(task, view_model.allow_commands):
        found.append(Span("unapproved", "yellow"))
    if task.priority != "medium":
        found.append(Span(task.priority, _PRIORITY_TONES[task.priority]))
    if not view_model.is_own(task.owner):
        found.append(Span("@" + clip(one_line(task.owner or ""), 16), "dim"))
    if task.pinned and look.detailed:
        found.append(Span("pinned", "dim"))
    return found


def _gap(remark: Span) -> Span:
    return Span(" " if remark.text.startswith("›") else "  ")


def _cut(lead: Line, text: Span, remarks: Line, width: int) -> list[Line]:
    """The first remark may take half the room from the text; the others, only what is spare."""
    room = width - width_of(lead)
    spare, kept = room - cells(text.text), list[Span]()
    for remark in remarks:
        gap = _gap(remark)
        if not kept:
            share = min(max(spare, room // 2, len("  unverified")), room - _TEXT_AT_LEAST)
            remark = remark._replace(
                text=clip(_shortened(remark.text, spare), share - len(gap.text))
            )
        elif width_of([gap, remark]) > spare:
            break
        if remark.text:
            kept += [gap, remark]
            spare -= width_of([gap, remark])
    return [[*lead, text._replace(text=clip(text.text, room - width_of(kept))), *kept]]


def _shortened(remark: str, spare: int) -> str:
    return remark.replace("› blocked by", "› after", 1) if cells(remark) >= spare else remark


def _wrapped(lead: Line, text: Span, remarks: Line, width: int) -> list[Line]:
    indent = Span(" " * width_of(lead))
    room = width - len(indent.text)
    bodies = [[Span(part, text.tone)] for part in wrap(with_stable_width(text.text), room)]
    for remark in remarks:
        if width_of([*bodies[-1], _gap(remark), remark]) <= room:
            bodies[-1] += [_gap(remark), remark]
        else:
            bodies += [[Span(part, remark.tone)] for part in wrap(remark.text, room)]
    return [[*lead, *bodies[0]], *([indent, *body] for body in bodies[1:])]
