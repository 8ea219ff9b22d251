"""Which reader or writer a file needs. Each is imported only when it is used."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from itertools import chain
from typing import cast

from punchlist.core.errors import InvalidInput
from punchlist.core.model import ListInfo, Task
from punchlist.core.plans.plan import Plan
from punchlist.formats.decoding import decode
from punchlist.formats.files import naming, read_bytes
from punchlist.formats.json_text import Document, documents

Writer = Callable[[ListInfo, Sequence[Task]], str]

READ = ("markdown", "jsonl", "beads", "taskmaster", "backlog", "edb", "pify", "tpipe")
_WRITERS = {
    "markdown": "markdown.writing",
    **{name: name for name in ("jsonl", "mermaid", "edb", "tpipe")},
}
WRITTEN = tuple(_WRITERS)
EXTENSIONS = {".md": "markdown", ".jsonl": "jsonl", ".mmd": "mermaid", ".todo": "tpipe"}
_STARTS_AS_JSON = re.compile(r'\s*+(?:\{\s*+(?:["}/]|\w+\s*:)|\[\s*+[{"]|\[\s*+\]\s*+$)')
_JSON_NAMES = (".json", ".jsonl", ".ndjson")


def writer(format: str) -> Writer:
    return cast(Writer, import_module(f"punchlist.formats.{_WRITERS[format]}").write)


def read_plans(path: str, source: str | None = None, *, format: str | None = None) -> list[Plan]:
    """The plans in a file or a Backlog.md folder. `source` is how the tasks will remember it."""
    source = path if source is None else source
    if os.path.isdir(path) and format in (None, "backlog"):
        from punchlist.formats import backlog

        return [backlog.read_folder(path, source)]
    try:
        return plans_in(read_bytes(path), path, source, format)
    except MemoryError:
        pass  # Leaving the handler frees what was read.
    raise InvalidInput(f"{path} holds more than there is memory for; split it.", "too_large")


def plans_in(data: bytes, path: str, source: str, format: str | None = None) -> list[Plan]:
    text = decode(data, path)
    del data
    with naming(path):
        format = format or _text_format(text, path)
        if format == "markdown":
            from punchlist.formats.markdown import reading

            return [reading.read(text, source)]
        if format == "backlog":
            from punchlist.formats import backlog

            return [backlog.read(text, source)]
        found = documents(text)
        if (first := next(found, None)) is None:
            raise InvalidInput("it holds no tasks.")
        return _from_json(format or _json_format(first), chain([first], found), source)


def _text_format(text: str, path: str) -> str | None:
    """None for JSON, whose first record tells the rest."""
    from punchlist.formats.markdown.scanning import front_matter

    name = path.lower()
    if name.endswith(_JSON_NAMES) or _STARTS_AS_JSON.match(text):
        return None
    if name.endswith(".todo") and text.lstrip().startswith(("{", "//", "/*")):
        return None
    matter = (front_matter(text) or ("",))[0]
    keys = set(re.findall(r"(?m)^\w+(?=:)", matter))
    is_task = {"id", "title", "status"} <= keys and keys & {"created_date", "dependencies"}
    return "backlog" if is_task else "markdown"


def _json_format(first: Document) -> str:
    from punchlist.formats import jsonl, taskmaster

    in_array = isinstance(first.value, list)
    record = next(iter(first.value), {jsonl.HEADER: 1}) if in_array else first.value
    if isinstance(record, dict):
        tasks = record.get("tasks")
        task = tasks[0] if isinstance(tasks, list) and tasks else None
        signs = {  # The first that holds decides.
            "edb": "nextId" in record or (isinstance(task, dict) and "content" in task),
            "jsonl": jsonl.HEADER in record or "content" in record,
            "beads": "_type" in record or ("title" in record and tasks is None),
            "pify": record.get("type") in ("session", "custom", "message"),
            "tpipe": isinstance(tasks, dict) or "workHistory" in record,
            "taskmaster": any(map(taskmaster.holds_tasks, (record, *record.values()))),
        }
        if found := next((name for name, holds in signs.items() if holds), None):
            return found
    raise InvalidInput(
        f"line {first.line}: this JSON is in none of the formats that can be read: "
        f"{', '.join(READ)}."
    )


def _from_json(format: str, found: Iterator[Document], source: str) -> list[Plan]:
    from punchlist.formats import beads, edb, jsonl, pify, taskmaster, tpipe
    from punchlist.formats.records import Record, records_in

    if format == "pify":
        return pify.read(found, source)
    if format in ("jsonl", "beads"):
        return [(jsonl if format == "jsonl" else beads).read(records_in(found), source)]
    file = Record(*next(found))
    if more := next(found, None):
        raise InvalidInput(f"line {more.line}: there is more after the end of the JSON.")
    if format == "taskmaster":
        return taskmaster.read(file, source)
    if "tasks" not in file.rest and format == "edb":
        raise file.error("an edb file has `tasks`, and this has none")
    return [edb.read(file) if format == "edb" else tpipe.read(file, source)]
