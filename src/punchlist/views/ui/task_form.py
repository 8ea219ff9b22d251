"""A task as the fields of a form, and what was typed there as a task's fields."""

from collections.abc import Mapping
from typing import Any

from punchlist.core import values
from punchlist.core.model import Task
from punchlist.views.ui.dialogs import Field


def fields_of(task: Task) -> list[Field]:
    return [
        Field("content", task.content, "what to do"),
        Field("check", task.check or "", "a command that proves it done"),
        Field("after", " ".join(map(str, task.after)), "ids to complete first"),
        Field("parent", str(task.parent or ""), "the id that it is a subtask of"),
        Field(
            "priority", "" if task.priority == "medium" else task.priority, "high, medium or low"
        ),
        Field("acceptance", task.acceptance or "", "what done means, in words"),
        Field("run", task.run or "", "a command that does the work"),
        Field("active_form", task.active_form or "", 'like "Running tests"'),
        Field("pinned", "yes" if task.pinned else "", "yes protects it from models"),
        Field("description", task.description or "", "detail; ctrl+s saves from here", long=True),
    ]


def task_fields(typed: Mapping[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = dict(typed)
    if "after" in typed:
        fields["after"] = typed["after"].replace(",", " ").split()
    for name in ("parent", "priority"):
        if name in typed:
            fields[name] = typed[name].strip().lower() or None
    if "pinned" in typed:
        answer = typed["pinned"].strip().lower() or "no"
        fields["pinned"] = values.choice(answer, "pinned", ("yes", "no")) == "yes"
    return fields
