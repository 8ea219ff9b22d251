import pytest

from punchlist.core.model import OPEN
from punchlist.lists import snapshot as snapshots
from punchlist.lists.snapshot import reading
from punchlist.lists.task_list import binding_of


def outline(plan, *filters):
    with reading(binding_of(plan)) as snapshot:
        return list(zip(*snapshot.outline(*filters), strict=True))


def test_subtasks_follow_their_parents_and_outlive_their_archiving(plan):
    plan.add("One")
    plan.add("Two")
    plan.add("Late part of one", parent=1)
    plan.add("Part of that", parent=3)
    assert outline(plan) == [(1, 0), (3, 1), (4, 2), (2, 0)]
    plan.complete(1, force=True)
    assert outline(plan, OPEN) == [(2, 0), (3, 0), (4, 1)]
    plan.clear()
    assert outline(plan) == [(2, 0), (3, 0), (4, 1)]


def test_words_are_literal_and_in_any_case(plan):
    for content in ("Cut 50% off", "Cut 50 of_f", "ÉTÉ 修复!"):
        plan.add(content)
    found = {
        words: [task_id for task_id, _ in outline(plan, (), words.split())]
        for words in ("cut", "50% CUT", "f_", "ÉTÉ", "复!", "'; --")
    }
    assert found == {"cut": [1, 2], "50% CUT": [1], "f_": [2], "ÉTÉ": [3], "复!": [3], "'; --": []}


def test_only_changes_of_shape_call_for_a_new_outline(plan):
    def reshapes(change, *args, **kwargs):
        before = plan.info().revision
        change(*args, **kwargs)
        with reading(binding_of(plan)) as snapshot:
            return snapshot.reshaped_since(before)

    assert reshapes(plan.add, "One")
    assert reshapes(plan.add, "Two")
    assert not reshapes(plan.complete, 1)
    assert not reshapes(plan.edit, 2, content="Second")
    assert reshapes(plan.edit, 2, parent=1)
    assert reshapes(plan.remove, 2)
    assert reshapes(plan.undo)
    assert reshapes(plan.clear)


@pytest.mark.parametrize("outlined_at_most", [5, 5000])
def test_both_ways_of_windowing_find_the_active_task(plan, monkeypatch, outlined_at_most):
    monkeypatch.setattr(snapshots, "_OUTLINED_AT_MOST", outlined_at_most)
    for number in range(12):
        plan.add(f"Step {number}")
    plan.start(6)
    with reading(binding_of(plan)) as snapshot:
        tasks, above, below = snapshot.window(4)
    assert ([task.id for task in tasks], above, below) == ([4, 5, 6, 7], 3, 5)
