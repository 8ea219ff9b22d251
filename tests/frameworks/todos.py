"""A TPipe list to test with, and its file as TPipe would read it."""

import json
from pathlib import Path

from punchlist.frameworks.tpipe import ContextBank, TodoList, TodoListTask, TodoTaskArray

KEY = "garden"
save, load = ContextBank.emplace_todo_list, ContextBank.get_paged_todo_list


def garden():
    tasks = [
        TodoListTask(1, "Dig the bed", "It is a spade deep"),
        TodoListTask(5, "Sow the peas (café row)", 'Each row says "sown"'),
        TodoListTask(100, "Water them"),
    ]
    return TodoList(TodoTaskArray(tasks))


def path(key=KEY):
    return Path.home() / ".tpipe" / "TPipe-Default" / "memory" / "todo" / f"{key}.todo"


def filed():
    return json.loads(path().read_text(encoding="utf-8"))


def done(todo_list):
    return [task.task_number for task in todo_list.tasks.tasks if task.is_complete]


def history(todo_list):
    return [(turn.role, turn.content.text) for turn in todo_list.work_history.history]
