"""Edges from position, phases and [P] marks."""

import random

from punchlist.core.errors import InvalidInput
from tests.formats.support import bring, column, warnings


def waves(work):
    """Completes the list, and gives the tasks that were ready together."""
    found = []
    while ready := work.ready():
        found.append(" ".join(task.content.split()[-1] for task in ready))
        for task in ready:
            work.complete(task.id)
    return found


def test_parallel_neighbours_go_together_within_a_phase(plan):
    text = """## Phase 1
- [ ] T01 a
- [ ] T02 [P] b
- [ ] T03 [P] [US1] c
## Phase 2
- [ ] T04 [P] d
- [ ] T05 [P] e
- [ ] T06 Mentions [P] f
- [ ] T07 [P] g
"""
    assert bring(plan, text, ordered=True).value.ordered
    assert waves(plan) == ["a", "b c", "d e", "f", "g"]


def test_subtasks_are_ordered_within_their_parent(work):
    bring(work, "- [ ] a\n- [ ] b\n  - [ ] c\n  - [ ] d\n- [ ] e", ordered=True)
    assert waves(work) == ["a", "c", "d", "b", "e"]


def test_a_task_ticked_early_or_cancelled_leaves_no_gap(work):
    bring(work, "- [ ] a\n- [x] b\n- [ ] c\n  - status: cancelled\n- [ ] d", ordered=True)
    assert waves(work) == ["a", "d"]


def test_an_import_that_lifts_a_derived_blocker_says_so(work):
    text = "- [ ] Build\n- [ ] Publish"
    bring(work, text, by_default=True)
    assert "no longer holds #2 back for #1" in warnings(bring(work, text))
    assert warnings(bring(work, text, by_default=True)) == ""
    work.cancel(1)
    assert "no longer holds #2 back for #1" in warnings(bring(work, text, by_default=True))


def test_a_stated_link_outranks_position(work):
    bring(work, "- [ ] a\n  - after: c\n- [ ] b\n- [ ] c\n- [ ] d", ordered=True)
    assert waves(work) == ["c", "a", "b", "d"]


def test_by_default_only_a_plan_that_states_no_links_is_ordered(work):
    assert bring(work, "- [ ] a\n- [ ] b\n- [ ] c", by_default=True).value.ordered
    assert column(work, "after") == [(), (1,), (2,)]
    assert not bring(work, "- [ ] a\n- [ ] b\n- [ ] c\n  - after: a", by_default=True).value.ordered
    assert column(work, "after") == [(), (), (1,)]


def test_by_default_plain_commands_stay_side_by_side(work):
    bring(work, "- [ ] a\n  - run: true\n- [ ] b\n  - run: true", by_default=True)
    assert waves(work) == ["a b"]


def test_order_that_was_asked_for_lasts_until_it_is_declined(work):
    bring(work, "- [ ] a\n- [ ] c", ordered=True)
    assert bring(work, "- [ ] a\n- [ ] c").event is None
    bring(work, "- [ ] a\n- [ ] b\n- [ ] c")
    assert column(work, "after") == [(), (1,), (3,)]
    bring(work, "- [ ] a\n- [ ] b\n- [ ] c", ordered=False, by_default=True)
    assert column(work, "after") == [(), (), ()]


def test_a_tick_out_of_turn_is_taken(work):
    bring(work, "- [ ] a\n- [ ] b\n- [ ] c", ordered=True)
    bring(work, "- [ ] a\n- [x] b\n- [ ] c")
    assert waves(work) == ["a", "c"]


def test_two_wide_phases_need_no_edge_for_every_pair(work):
    phase = "".join(f"- [ ] [P] {n}\n" for n in range(150))
    bring(work, f"## A\n{phase}## B\n{phase}", ordered=True)
    assert sum(map(len, column(work, "after"))) == 299
    assert [task.id for task in work.ready()] == list(range(1, 151))


def test_order_never_makes_a_plan_impossible(memory):
    chance, finished = random.Random(1), 0
    for n in range(80):
        lines, depth = [], 0
        for task in range(8):
            lines.append(f"{'  ' * depth}- [ ] T0{task} {'[P]' * chance.randrange(2)} x")
            if chance.random() < 0.3:
                lines.append(f"{'  ' * depth}  - after: T0{chance.randrange(8)}")
            depth = chance.randint(0, depth + 1)
        work = memory.task_list(f"list-{n}")
        try:
            bring(work, "\n".join(lines))
        except InvalidInput:
            continue
        stated = column(work, "after")
        bring(work, "\n".join(lines), ordered=True)
        assert all(
            set(was) <= set(now) for was, now in zip(stated, column(work, "after"), strict=True)
        )
        waves(work)
        assert work.info().counts.completed == 8
        finished += 1
    assert finished > 30
