"""Cost follows the tasks affected. It is counted in SQLite's instructions, never timed."""

import pytest

import punchlist
from punchlist import Refused
from punchlist.core import editing
from punchlist.lists.store import backing_of
from punchlist.lists.task_list import binding_of
from punchlist.lists.transactions import transact

SHAPES = {
    "flat": lambda n: {},
    "a chain": lambda n: {"after": (n - 1,) if n > 1 else ()},
    "all after one": lambda n: {
        "after": (1,) if n > 1 else (),
        "status": "pending" if n > 1 else "waiting",
    },
    "all under one": lambda n: {"parent": 1 if n > 1 else None},
    "completed": lambda n: {"status": "completed"},
    "held": lambda n: {"status": "in_progress", "owner": f"worker-{n}"},
}


def filled(size, shape):
    def fill(draft):
        blanks = [editing.new_task(draft, n) for n in range(1, size + 1)]
        draft.put([task._replace(content="task", **shape(task.id)) for task in blanks])

    store = punchlist.connect(":memory:")
    transact(binding_of(store.task_list()), "fill", fill)
    return store


def instructions(size, shape):
    with filled(size, shape) as store:
        plan, counted = store.task_list(), []
        connection = backing_of(store).database._connection
        connection.set_progress_handler(lambda: counted.append(1), 10)
        plan.add("free")
        plan.add("linked", after=[size, 1])
        plan.edit(size + 1, after=[])
        plan.next()
        plan.complete(plan.claim(owner="me").id, owner="me")
        plan.ready(limit=5)
        plan.log(limit=5)
        plan.undo()
        return len(counted)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_call_costs_the_same_in_a_long_list(shape):
    assert instructions(3000, SHAPES[shape]) < 1.2 * instructions(100, SHAPES[shape])


def test_a_long_chain_is_walked_without_recursion():
    path = r"#1 → #5000 → .* \(4,991 more\) .* #2 → #1"
    with filled(5000, SHAPES["a chain"]) as store, pytest.raises(Refused, match=path):
        store.task_list().edit(1, after=[5000])


def test_giving_a_task_many_blockers_costs_the_same_in_a_long_list():
    def cost(size):
        with filled(size, SHAPES["a chain"]) as store:
            plan, counted = store.task_list(), []
            task = plan.add("last")
            backing_of(store).database._connection.set_progress_handler(
                lambda: counted.append(1), 10
            )
            plan.edit(task.id, after=range(1, 200))
            return len(counted)

    assert cost(3000) < 1.2 * cost(200)
