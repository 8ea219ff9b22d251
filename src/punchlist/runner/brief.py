"""What a fresh agent is told. Long parts share the room, so the whole stays under `BRIEF_LIMIT`."""

from collections.abc import Iterator, Sequence

from punchlist.core.checks import HONEST_WAY_OUT
from punchlist.core.commands import Command
from punchlist.core.model import Note, Task, label
from punchlist.core.plans.origin import origin_of
from punchlist.core.runs import Attempt
from punchlist.core.text import sanitize
from punchlist.lists.snapshot import Snapshot
from punchlist.runner.plan_context import plan_context

BRIEF_LIMIT = 48_000  # Characters.
_HEADINGS_ROOM = 3_000  # For the opening, the closing and the titles.
_LATEST = 10  # Of a task's notes, and of its blockers.
_RESULT_SIZE = 3_000  # Another task's result matters less than this task's own text.
_OPENING = (
    "You are doing one task of a larger plan, with nobody there to answer questions. "
    "Do this task only: others have the rest. Work in the current folder."
)
_ALL_STEPS = (
    "Do every step below, in order. They are checked together when you finish, so a test may fail "
    "on the way."
)
_CLOSING = (
    "Don't mark the task done yourself; the runner checks and records it. Finish with a few "
    "sentences that later tasks need to know, then a last line that reads `PUNCHLIST: done`. "
    "If you need a person, make it `PUNCHLIST: waiting: <what for>`, and if the task can't be "
    "done, `PUNCHLIST: failed: <why>`."
)


# A title, and the pieces of text under it. Each piece is cut on its own if room is short.
Part = tuple[str, Sequence[str | None]]


def write_brief(
    snapshot: Snapshot,
    task: Task,
    check: Command | None,
    earlier: Sequence[Attempt],
    kept: str = "",
    steps: Sequence[Task] = (),
    folder: str | None = None,
) -> str:
    """`kept` says what became of earlier attempts' work. `steps` are the rest of a group."""
    root = snapshot.ctx.store.project.worktree
    plan = plan_context(root, folder or root, [task, *steps])
    parts = [
        *_parts(snapshot, task, steps, check),
        ("The last attempt", [*_last_attempt(earlier), kept]),
        *((title, [text]) for title, text in plan),
    ]
    size = _share([len(piece) + 2 for _, pieces in parts for piece in pieces if piece])
    sections = [
        f"## {title}\n{sanitize(text)}"
        for title, pieces in parts
        if (text := "\n".join(_cut(piece, size) for piece in pieces if piece))
    ]
    return "\n\n".join([_OPENING, *sections, f"## How to report\n{_CLOSING}\n"])


def _parts(
    snapshot: Snapshot, task: Task, steps: Sequence[Task], check: Command | None
) -> Iterator[Part]:
    lineage = [task]
    while parent := lineage[-1].parent:
        lineage.append(snapshot.get(parent))
    yield "The plan's goal", [snapshot.info.goal]
    yield "Decisions and constraints for the whole plan", ["\n".join(_signed(snapshot.info.notes))]
    above = [f"{label(one)}\n{one.description or ''}".strip() for one in lineage[1:]]
    yield "This task is part of", above
    if steps:
        yield f"Your task (#{task.id})", [origin_of(task).group, _ALL_STEPS]
        yield "Its steps", [_step(one) for one in (task, *steps)]
    else:
        yield f"Your task (#{task.id})", [task.content, task.description]
        yield "It is done when", [task.acceptance]
        yield "Notes", _notes(task)
    yield "This command must then pass", [check.text, HONEST_WAY_OUT] if check else []
    yield "Results of the tasks before it", _results(snapshot, lineage)


def _step(task: Task) -> str:
    done_when = task.acceptance and f"It is done when: {task.acceptance}"
    parts = [f"### #{task.id} {task.content}", task.description, done_when, *_notes(task)]
    return "\n".join(filter(None, parts)) + "\n"


def _notes(task: Task) -> list[str]:
    return [*_left_out(len(task.notes)), *_signed(task.notes[-_LATEST:])]


def _signed(notes: Sequence[Note]) -> list[str]:
    return [f"- {note.by[:60]}: {note.text}" for note in notes]


def _left_out(count: int) -> list[str]:
    return [f"({count - _LATEST:,} earlier ones are left out.)"] if count > _LATEST else []


def _results(snapshot: Snapshot, lineage: Sequence[Task]) -> list[str]:
    direct = sorted({blocker for task in lineage for blocker in task.after})
    # A parent's work was done by its subtasks, so theirs are the results that matter.
    subtasks = snapshot.rows.subtasks_of([*direct[-_LATEST:], lineage[0].id])
    blockers = sorted({*direct, *subtasks})
    results = [
        f"### {label(blocker, 120)}\n{_cut(blocker.evidence or '', _RESULT_SIZE)}".strip()
        for blocker in sorted(snapshot.rows.tasks(blockers[-_LATEST:]), key=lambda task: task.id)
    ]
    return [*results, *_left_out(len(blockers))]


def _last_attempt(earlier: Sequence[Attempt]) -> list[str | None]:
    if earlier and (doubts := earlier[0].detail.get("doubts")):
        return [f"It was not verified, and a person sent it back: {'; '.join(map(str, doubts))}"]
    for attempt in earlier:
        if attempt.outcome == "completed":
            break
        if attempt.outcome in ("retry", "failed", "conflict", "waiting", "review"):
            detail = attempt.detail
            answer, denials = detail.get("result"), detail.get("denials")
            return [
                f"It did not finish the task: {detail.get('cause') or 'no cause is known'}",
                detail.get("output"),
                f"Its answer was:\n{answer}" if answer else None,
                f"It was not allowed: {'; '.join(map(str, denials))}" if denials else None,
            ]
    if earlier and earlier[0].outcome != "completed":
        return ["It was cut short, so some of the work may be there already."]
    return []


def _share(sizes: list[int]) -> int:
    """The size that every longer piece is cut to. Short pieces leave their room to the others."""
    room = BRIEF_LIMIT - _HEADINGS_ROOM
    for taken, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - taken)):
            return share - 2
        room -= size
    return BRIEF_LIMIT


def _cut(text: str, size: int) -> str:
    """Both ends, since a request is at the start and a conclusion at the end."""
    if len(text) <= size:
        return text
    half = size // 2 - 20
    return f"{text[:half]}\n[… {len(text) - 2 * half:,} characters cut …]\n{text[-half:]}"
