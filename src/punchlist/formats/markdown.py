"""Markdown checklists: GitHub's, spec-kit's and Kiro's, nested or numbered."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from textwrap import dedent
from typing import Any

from punchlist.core.errors import InvalidInput
from punchlist.core.model import PRIORITIES, STATUSES, ListInfo, Task
from punchlist.core.plan import Entry, Plan
from punchlist.core.text import fold, one_line
from punchlist.core.window import nested
from punchlist.formats.markdown_scan import Box, Field, Scanner, is_syntax

_LABEL = re.compile(
    r"\W{0,2}([A-Z]{1,6}-?\d+(?:\.\d+)*[a-z]?|\d+(?:\.\d+)+|\d+(?=[.)]))[*_`\].:)]*\s+(?=\S)"
)
_TAGS = re.compile(r"(?:\[\w{1,6}\]\s*)*")
_CODE_SPAN = re.compile(r"(`+)(?!`)(.+?)(?<!`)\1\.?")
_WORDS = {"priority": PRIORITIES, "status": STATUSES}


def label_of(content: str) -> str | None:
    """The `T003` or `2.1` that a task's text starts with."""
    found = _LABEL.match(content)
    return found[1] if found else None


def _unlabelled(content: str) -> str:
    found = _LABEL.match(content)
    rest = content[found.end() :] if found else content
    tags = _TAGS.match(rest)
    return fold(rest[tags.end() :] if tags else rest) or fold(content)


def origin(task: Task) -> Mapping[str, Any]:
    """What a task keeps of the file that it came from."""
    kept = task.metadata.get("markdown")
    return kept if isinstance(kept, dict) else {}


def read(text: str, source: str) -> Plan:
    """`source` names the file, so that a second import knows which tasks came from it."""
    scanned = Scanner(text)
    if not scanned.boxes:
        hint = " ".join(scanned.warnings[:1]) or "A task is a line like `- [ ] Write the tests`."
        raise InvalidInput(f"{source} holds no tasks. {hint}")
    names = _Names(scanned.boxes)
    entries = [_entry(box, names, source, scanned.warnings) for box in scanned.boxes]
    stated = {field.name.lower() for box in scanned.boxes for field in box.fields}
    return Plan(
        entries,
        identify=_identities,
        fields=("content", "description", "check", "run", *stated & {"priority", "acceptance"}),
        goal=scanned.title,
        warnings=scanned.warnings,
        owns=lambda task: origin(task).get("file") == source,
    )


def _identities(task: Task) -> Sequence[Hashable | None]:
    kept = origin(task)
    label, text = kept.get("id") or label_of(task.content), _unlabelled(task.content)
    under = str(kept.get("headings", [])), str(kept.get("under"))
    # Text outranks a bare label, so that renumbering a plan doesn't hand one task another's tick.
    return (
        (str(label), text) if label else None,
        (*under, text),
        str(label) if label else None,
        (under[0], text),
        (str(kept["file"]), text) if "file" in kept else None,
    )


def _entry(box: Box, names: "_Names", source: str, warnings: list[str]) -> Entry:
    fields: dict[str, Any] = {"status": box.status}
    after: list[str] = []
    prose: list[str] = []
    for field in box.fields:
        name, value = field.name.lower(), _plain(field.value)
        if name == "after":
            blockers = names.resolve(field, box)
            after += [str(blocker.line) for blocker in blockers or ()]
            if blockers is None:
                warnings.append(f"Line {field.line}: `{field.name}:` names no task; kept as text.")
                prose.append(field.written)
        elif name in _WORDS and value.lower() not in _WORDS[name]:
            prose.append(field.written)
        elif name in ("check", "run"):
            fields[name] = " && ".join(filter(None, [fields.get(name), value]))
        elif name in _WORDS:
            fields[name] = value.lower()
        else:
            fields[name] = "\n".join(filter(None, [fields.get(name), field.value]))
    kept = {
        "file": source,
        "headings": box.headings,
        "under": box.parent and _unlabelled(box.parent.text)[:80],
        "id": fields.pop("id", None),
        "optional": box.optional,
        "parallel": "[P]" in box.text[:40],
    }
    body = dedent("\n".join(box.body)).strip("\n")
    task = Task(
        0,
        box.text,
        description="\n".join(filter(None, [body, *prose])),
        metadata={"markdown": {key: value for key, value in kept.items() if value}},
        **fields,
    )
    parent = str(box.parent.line) if box.parent else None
    return Entry(
        str(box.line), task, tuple(after), parent, box.line, label_of(box.text) or box.text
    )


def _plain(value: str) -> str:
    span = _CODE_SPAN.fullmatch(value)
    return span[2].strip() if span and span[1] not in span[2] else value


class _Names:
    """Finds the task that an `after:` means."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes = boxes
        self._indexes: list[dict[str, list[Box]]] = []

    def resolve(self, field: Field, box: Box) -> list[Box] | None:
        """None if it reads as prose, like the second half of `Before: ... After: ...`."""
        if not field.value or (whole := self._named(field.value, box, field)):
            return [whole] if field.value and whole else []
        found: list[Box] = []
        for part in filter(str.strip, re.split(r"[,;]", field.value)):
            for names in ([part], re.split(r"(?:^|\s)and\s", part), part.split()):
                named = [self._named(name, box, field) for name in names if name.strip()]
                if all(named):
                    found += filter(None, named)
                    break
            else:
                if field.name != "after":
                    return None
                raise InvalidInput(
                    f"Line {field.line}: `after:` names {one_line(part, 60)!r}, but no task has "
                    "that label or text. Nothing was imported."
                )
        return found

    def _named(self, name: str, box: Box, field: Field) -> Box | None:
        for index in self._indexes or self._index():
            found = index.get(fold(name)) or index.get(fold(name.strip().strip("`\"'“”*#")), [])
            if len(found) > 1:
                found = [other for other in found if other is not box]
                near = [other for other in found if other.headings == box.headings] or found
                found = [other for other in near if other.parent is box.parent] or near
            if len(found) > 1:
                raise InvalidInput(
                    f"Line {field.line}: `after:` could mean line {found[0].line} or "
                    f"{found[1].line}. Give the task a label, like T003, and name that."
                )
            if found:
                return found[0]
        return None

    def _index(self) -> list[dict[str, list[Box]]]:
        self._indexes = [{} for _ in range(5)]
        for box in self._boxes:
            given = next((field.value for field in box.fields if field.name.lower() == "id"), None)
            names = (given, label_of(box.text), box.text, _unlabelled(box.text), box.number)
            for index, name in zip(self._indexes, names, strict=True):
                if name:
                    index.setdefault(fold(name), []).append(box)
        return self._indexes


def write(info: ListInfo, tasks: Sequence[Task]) -> str:
    """A checklist that `read` takes back to the same tasks."""
    lines = [f"# {_one_line(info.goal)}", ""] if info.goal else []
    names, ids = _reference_names(tasks)
    headings: list[str] = []
    for depth, task in nested(tasks):
        wanted = origin(task).get("headings")
        if depth == 0 and isinstance(wanted, list) and wanted != headings:
            shared = 0
            while (
                shared < min(len(wanted) - 1, len(headings)) and wanted[shared] == headings[shared]
            ):
                shared += 1
            for level, heading in enumerate(wanted[shared:], shared + 2):
                lines += [""] * bool(lines and lines[-1])
                lines += [f"{'#' * min(level, 6)} {_one_line(str(heading))}", ""]
            headings = wanted
        written = _task_lines(task, names, ids.get(task.id))
        lines += ["  " * depth + line if line else "" for line in written]
    return "".join(f"{line}\n" for line in lines)


def _reference_names(tasks: Sequence[Task]) -> tuple[dict[int, str], dict[int, str]]:
    """What `after:` calls each task, and the `id:` of those that have no name of their own."""
    given = {task.id: str(origin(task).get("id") or "") for task in tasks}
    own = {t.id: given[t.id] or label_of(t.content) or _one_line(t.content) for t in tasks}
    uses = Counter(
        name
        for t in tasks
        for name in {fold(own[t.id]), fold(t.content), fold(label_of(t.content) or "")}
    )
    blockers = {blocker for task in tasks for blocker in task.after}
    unclear = {i for i in blockers & own.keys() if uses[fold(own[i])] > 1}
    ids = {i: f"task-{i}" if i in unclear else name for i, name in given.items()}
    return {i: ids[i] or name for i, name in own.items()}, ids


def _task_lines(task: Task, names: Mapping[int, str], given_id: str | None) -> Iterator[str]:
    mark = {"completed": "x", "in_progress": "-"}.get(task.status, " ")
    yield f"- [{mark}]{'*' if origin(task).get('optional') else ''} {_one_line(task.content)}"
    for line in (task.description or "").splitlines():
        text = line.strip()
        margin = line[: len(line) - len(line.lstrip())]
        yield f"  {margin}{chr(92) * is_syntax(text)}{text}".rstrip()
    fields = [
        ("id", given_id),
        ("status", task.status if task.status in ("waiting", "failed", "cancelled") else None),
        ("reason", task.reason),
        ("priority", task.priority if task.priority != "medium" else None),
        *(("after", names[blocker]) for blocker in task.after if blocker in names),
        ("acceptance", task.acceptance),
        ("run", task.run),
        ("check", task.check),
    ]
    for name, value in fields:
        if value:
            yield from _field_lines(name, value)


def _field_lines(name: str, value: str) -> Iterator[str]:
    ticks = "`" * (1 + max(map(len, re.findall("`+", value)), default=0))
    if len(lines := value.splitlines()) > 1:
        fence = ticks.ljust(3, "`")
        yield from (f"  - {name}:", *(f"    {line}".rstrip() for line in (fence, *lines, fence)))
    elif name in ("run", "check"):
        pad = " " * (len(ticks) > 1)
        yield f"  - {name}: {ticks}{pad}{value}{pad}{ticks}"
    else:
        yield f"  - {name}: {value}"


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
