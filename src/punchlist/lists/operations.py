"""The door: each verb wired once.

The command line, HTTP, `ui`, pi and `TaskList` make a `Verb` here, `perform` it, and word its
answer. A verb owns its action's name, its owner and attempt guard, and whom the log names.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from punchlist.core import editing, lifecycle, values
from punchlist.core.draft import Draft
from punchlist.core.model import Event, Status, Task
from punchlist.core.owners import ANYONE, Hold
from punchlist.core.values import TaskId
from punchlist.lists.context import ListContext
from punchlist.lists.transactions import Operation, Outcome, transact

if TYPE_CHECKING:
    from punchlist.core.needs import Need

T = TypeVar("T")
A = TypeVar("A")
P = ParamSpec("P")


class Decision(NamedTuple, Generic[T]):
    """What a verb returned, with where that leaves its list."""

    value: T
    list_name: str
    revision: int
    changed: bool


class Verb(NamedTuple, Generic[T]):
    """One change with its arguments, ready to be performed."""

    action: str  # What the log calls it.
    decide: Callable[[Draft], T]
    arguments: Any = None  # What a retry must repeat. Stores keep its hash, so its shape is fixed.
    worker: str | None = None  # The owner that the caller says it acts for.
    creates_store: bool = False  # Else a slip in the wrong folder leaves no store behind.

    def answering(self, answer: Callable[[Decision[T]], A]) -> "Verb[A]":
        """The verb with another result. Under an operation id, it is kept and must be JSON."""

        def decide(draft: Draft) -> A:
            value = self.decide(draft)
            changed = draft.revision != draft.found.revision
            return answer(Decision(value, draft.info.name, draft.revision, changed))

        return Verb(self.action, decide, *self[2:])


def perform(
    ctx: ListContext,
    verb: Verb[T],
    *,
    operation_id: str | None = None,
    expected_revision: int | None = None,
) -> Outcome[T]:
    if verb.worker and ctx.actor.is_person:  # A model keeps its name, which its rights go by.
        ctx = ctx._replace(actor=ctx.actor._replace(name=verb.worker))
    return transact(
        ctx,
        verb.action,
        verb.decide,
        operation=None if operation_id is None else Operation(operation_id, verb.arguments),
        expected_revision=values.count(expected_revision, "expected_revision"),
        create=verb.creates_store,
    )


def add(content: str, fields: Mapping[str, Any]) -> Verb[Task]:
    return _verb("add", editing.add, content, **fields)._replace(creates_store=True)


def edit(task_id: TaskId, fields: Mapping[str, Any]) -> Verb[Task]:
    return _verb("edit", editing.edit, task_id, **fields)


def edit_keeping_blockers(
    task_id: TaskId, fields: Mapping[str, Any], not_after: Collection[int]
) -> Verb[Task]:
    """An edit whose `after` adds to the task's blockers, and whose `not_after` removes some."""

    def decide(draft: Draft) -> Task:
        after = {*draft.get(task_id).after, *fields.get("after", ())}.difference(not_after)
        return editing.edit(draft, task_id, **{**fields, "after": after})

    return edit(task_id, fields)._replace(decide=decide)


def note(task_id: TaskId, text: str) -> Verb[Task]:
    return _verb("note", editing.note, task_id, text)


def remove(task_id: TaskId) -> Verb[Task]:
    return _verb("remove", editing.remove, task_id)


def approve(task_id: TaskId) -> Verb[Task]:
    """Approve the task's commands as they read when the call is made."""
    return _verb("approve", editing.approve, task_id)


def approve_all() -> Verb[list[Task]]:
    return _verb("approve", editing.approve_all)


def approve_shown(tasks: Sequence[Task]) -> Verb[list[Task]]:
    """Approve commands that a person has read. It is refused if any has changed since."""
    return Verb("approve", lambda draft: [editing.approve(draft, t.id, t) for t in tasks])


def start(
    task_id: TaskId, hold: Hold = ANYONE, *, lease: float | None = None, force: bool = False
) -> Verb[Task]:
    verb = _verb("start", lifecycle.start, task_id, hold, lease=lease, force=force)
    return verb._replace(worker=hold.owner)


def complete(
    task_id: TaskId, hold: Hold = ANYONE, *, evidence: str | None = None, force: bool = False
) -> Verb[Task]:
    verb = _verb("complete", lifecycle.complete, task_id, hold, evidence=evidence, force=force)
    return verb._replace(worker=hold.owner)


def wait(task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Verb[Task]:
    return _halting(_verb("wait", lifecycle.wait, task_id, reason, hold), "waiting")


def fail(task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Verb[Task]:
    return _halting(_verb("fail", lifecycle.fail, task_id, reason, hold), "failed")


def cancel(task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Verb[Task]:
    return _halting(_verb("cancel", lifecycle.cancel, task_id, reason, hold), "cancelled")


def reopen(task_id: TaskId, hold: Hold = ANYONE) -> Verb[Task]:
    return _verb("reopen", lifecycle.reopen, task_id, hold)._replace(worker=hold.owner)


def answer(task_id: TaskId, text: str, hold: Hold = ANYONE) -> Verb[Task]:
    return _verb("answer", lifecycle.answer, task_id, text, hold)


def bring_back(removed: "Need") -> Verb[Any]:
    """Return a task that a model removed. One that was deleted can only be had by an undo."""

    def decide(draft: Draft) -> object:
        assert removed.task
        is_there = draft.find([removed.task])
        return (reopen(removed.task) if is_there else undo(removed.revision)).decide(draft)

    return Verb("reopen", decide)


def start_for(task_id: TaskId, owner: str) -> Verb[Task]:
    """Start a task for someone else, reopening it if it is finished."""
    return _verb("start", lifecycle.move, task_id, "in_progress", Hold(owner))


def complete_even_if_cancelled(task_id: TaskId) -> Verb[Task]:
    return _verb("complete", lifecycle.move, task_id, "completed")


# Modules that only the verbs below need are imported late, to keep `add` and `done` quick.


def claim(owner: str | None = None, lease: float | None = None) -> Verb[Task | None]:
    from punchlist.core import claiming

    worker = None if owner is None else values.name(owner, "owner")
    return _verb("claim", claiming.claim, owner, lease)._replace(worker=worker)


def accept(task_id: TaskId, why: str | None = None) -> Verb[Task]:
    from punchlist.core import settling

    return _verb("accept", settling.accept, task_id, why)


def set_goal(goal: str | None) -> Verb[None]:
    from punchlist.core import whole_list

    return _verb("goal", whole_list.set_goal, goal)._replace(creates_store=True)


def remember(text: str) -> Verb[None]:
    from punchlist.core import list_notes

    return _verb("remember", list_notes.remember, text)._replace(creates_store=True)


def forget(number: int) -> Verb[None]:
    from punchlist.core import list_notes

    return _verb("forget", list_notes.forget, values.count(number, "number") or 0)


def clear(*, everything: bool = False) -> Verb[list[int]]:
    from punchlist.core import whole_list

    return _verb("clear", whole_list.clear, everything=everything)


def clear_among(ids: Sequence[int]) -> Verb[list[int]]:
    from punchlist.core import whole_list

    return _verb("clear", whole_list.clear_among, ids)


def clear_completed() -> Verb[list[int]]:
    from punchlist.core import whole_list

    return _verb("clear", whole_list.clear_completed)


def configure(name: str, value: bool | None) -> Verb[None]:
    """Set one of the settings that a list can have for itself."""
    from punchlist.core import whole_list

    return _verb("config", whole_list.configure, **{name: value})._replace(creates_store=True)


def undo(revision: int | None = None) -> Verb[Event]:
    from punchlist.core import undoing

    return _verb("undo", undoing.undo, values.count(revision, "revision"))


def _verb(
    action: str, rule: Callable[Concatenate[Draft, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> Verb[T]:
    return Verb(action, lambda draft: rule(draft, *args, **kwargs), [args, kwargs])


def _halting(verb: Verb[Task], status: Status) -> Verb[Task]:
    (task_id, reason, hold), _ = verb.arguments
    return verb._replace(arguments=[(task_id, status, reason, hold), {}], worker=hold.owner)
