"""The usual loop: for each open task, focus, execute, verify, record and save."""

import inspect
from collections.abc import Awaitable, Callable

from punchlist.core.errors import CheckFailed, InvalidInput
from punchlist.frameworks._threads import in_thread, wait_for
from punchlist.frameworks._tpipe.bank import ContextBank
from punchlist.frameworks._tpipe.pipe import Pipe
from punchlist.frameworks._tpipe.records import (
    ConverseRole,
    MultimodalContent,
    TodoList,
    TodoListTask,
)

Verify = Callable[[TodoListTask, MultimodalContent], bool | str | Awaitable[bool | str]]


def work_through(
    pipe: Pipe, *, verify: Verify | None = None, attempts: int = 3, write_to_disk: bool = True
) -> TodoList:
    """Have the pipe do each open task of its list in turn, and return the finished list.

    `verify(task, answer)` returns True, or False or the reason to try again. A task that is still
    refused after `attempts` stays open, and `CheckFailed` is raised.
    """
    return wait_for(
        awork_through(pipe, verify=verify, attempts=attempts, write_to_disk=write_to_disk)
    )


async def awork_through(
    pipe: Pipe, *, verify: Verify | None = None, attempts: int = 3, write_to_disk: bool = True
) -> TodoList:
    if not pipe.todo_page_key:
        raise InvalidInput("The pipe has no list. Call set_todo_list_page_key first.")
    if attempts < 1:
        raise InvalidInput(f"attempts must be at least 1, not {attempts}.")
    key = pipe.apply_system_prompt().todo_page_key
    refusals: dict[tuple[int, str], list[str]] = {}
    while True:
        todo_list = await in_thread(ContextBank.get_paged_todo_list, key)
        task = next((task for task in todo_list.tasks.tasks if not task.is_complete), None)
        if task is None:
            return todo_list
        reasons = refusals.setdefault((task.task_number, task.task), [])
        if len(reasons) >= attempts:
            raise CheckFailed(
                f"Task {task.task_number} stays open after {attempts} tries. {reasons[-1]}",
                output=reasons[-1],
            )
        request = MultimodalContent("\n\n".join([task.task, *reasons[-1:]]))
        answer = await pipe.aexecute(request.set_todo_task_number(task.task_number))
        verdict = await in_thread(verify, task, answer) if verify else True
        verdict = await verdict if inspect.isawaitable(verdict) else verdict
        todo_list.work_history.add(ConverseRole.AGENT, answer)
        if reason := await in_thread(_record, key, todo_list, task, verdict, write_to_disk):
            reasons.append(reason)


def _record(
    key: str, todo_list: TodoList, task: TodoListTask, verdict: object, write_to_disk: bool
) -> str | None:
    """Save the answer and its outcome together. Returns why the task stays open, if it does."""
    if verdict is True:
        task.is_complete = True
        try:
            ContextBank.emplace_todo_list(key, todo_list, write_to_disk)
            return None
        except CheckFailed as error:  # A check that someone gave the task in the store.
            verdict = str(error)
    reason = f"The last answer was refused. {verdict if isinstance(verdict, str) else ''}".strip()
    task.is_complete = False
    todo_list.work_history.add(ConverseRole.SYSTEM, reason)
    ContextBank.emplace_todo_list(key, todo_list, write_to_disk)
    return reason
