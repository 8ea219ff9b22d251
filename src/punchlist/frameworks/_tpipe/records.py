"""TPipe's records, which a program changes in place and then saves."""

import copy
import json
import uuid
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from punchlist.core import values
from punchlist.core.errors import InvalidInput
from punchlist.formats.tpipe import ROLES, Todo, TodoTask

_FOCUS = "todoTaskNumber"


class ConverseRole(StrEnum):
    """Who spoke. Each has TPipe's own lower-case spelling too."""

    DEVELOPER = developer = "developer"
    SYSTEM = system = "system"
    USER = user = "user"
    AGENT = agent = "agent"
    ASSISTANT = assistant = "assistant"


@dataclass
class MultimodalContent:
    """Text for a model, or from one. `metadata` is neither sent nor saved."""

    text: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)
    # Attachments and whatever else TPipe wrote, to be written back.
    _rest: dict[str, Any] = field(default_factory=dict, init=False, repr=False)

    def set_todo_task_number(self, task_number: int) -> "MultimodalContent":
        """Have a pipe focus on that task."""
        self.metadata[_FOCUS] = task_number
        return self

    def _task_number(self) -> int | None:
        return self.metadata.get(_FOCUS)


@dataclass
class ConverseData:
    role: ConverseRole
    content: MultimodalContent
    _rest: dict[str, Any] = field(
        default_factory=lambda: {"uuid": str(uuid.uuid4())}, init=False, repr=False, compare=False
    )


@dataclass
class ConverseHistory:
    history: list[ConverseData] = field(default_factory=list)

    def add(self, role: ConverseRole | str, content: MultimodalContent | str) -> None:
        said = MultimodalContent(content) if isinstance(content, str) else content
        self.history.append(ConverseData(_role(role), said))


@dataclass
class TodoListTask:
    """`task_number` is the caller's own, and identifies the task."""

    task_number: int = 0
    task: str = ""
    completion_requirements: str = ""
    is_complete: bool = False

    def __str__(self) -> str:
        return _json(self._as_tpipe())

    def _as_tpipe(self) -> dict[str, Any]:
        return TodoTask(
            self.task_number, self.task, self.completion_requirements, self.is_complete
        ).to_dict()


@dataclass
class TodoTaskArray:
    tasks: list[TodoListTask] = field(default_factory=list)


@dataclass
class TodoList:
    tasks: TodoTaskArray = field(default_factory=TodoTaskArray)
    work_history: ConverseHistory = field(default_factory=ConverseHistory)
    # The bank's list that it was last read from or saved to, and what it held then.
    _origin: tuple[str, Todo] = field(default=("", Todo()), init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.tasks, TodoTaskArray):
            self.tasks = TodoTaskArray(list(self.tasks))

    def is_empty(self) -> bool:
        return not self.tasks.tasks

    def find(self, task_number: int) -> TodoListTask | None:
        """The task itself, not a copy."""
        return next((task for task in self.tasks.tasks if task.task_number == task_number), None)

    def set_todo_task_number(
        self, task_number: int, content: MultimodalContent
    ) -> MultimodalContent:
        return content.set_todo_task_number(task_number)

    def __str__(self) -> str:
        """The tasks as a model gets them: JSON, without the history."""
        return _json({"tasks": [task._as_tpipe() for task in self.tasks.tasks]})


def frozen(todo_list: TodoList) -> Todo:
    """The list as it is now, as plain data that later changes don't reach."""
    tasks = [_frozen_task(task) for task in list(todo_list.tasks.tasks)]
    return Todo(tasks, [_frozen_turn(turn) for turn in list(todo_list.work_history.history)])


def thawed(todo: Todo) -> TodoList:
    tasks = TodoTaskArray([TodoListTask(*task) for task in todo.tasks])
    return TodoList(tasks, ConverseHistory([thawed_turn(turn) for turn in todo.history]))


def thawed_turn(stored: Any) -> ConverseData:
    rest = copy.deepcopy(dict(stored))
    said = rest.pop("content")
    content = MultimodalContent(said.pop("text"))
    turn = ConverseData(ConverseRole(rest.pop("role")), content)
    content._rest, turn._rest = said, rest
    return turn


def _frozen_task(task: TodoListTask) -> TodoTask:
    if type(task.task_number) is not int:
        raise InvalidInput(f"task_number must be an int, not {values.quoted(task.task_number)}.")
    return TodoTask(
        task.task_number,
        _text(task.task, "task"),
        _text(task.completion_requirements, "completion_requirements"),
        bool(task.is_complete),
    )


def _frozen_turn(turn: ConverseData) -> dict[str, Any]:
    content = {"text": _text(turn.content.text, "text"), **turn.content._rest}
    return {"role": _role(turn.role).value, "content": content, **turn._rest}


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"{name} must be text, not {values.quoted(value)}.")
    return value


def _role(role: str) -> ConverseRole:
    return ConverseRole(values.choice(str(role).lower(), "role", ROLES))


def _json(data: object) -> str:
    return json.dumps(data, indent=4, ensure_ascii=False)
