"""Random calls against the real store and against `naive`, which must always agree."""

import copy
import itertools
from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from punchlist import PunchlistError
from punchlist.core.model import PRIORITIES, STATUSES
from tests.core.naive import Naive, No, Task
from tests.support import Model

IDS = st.sampled_from(range(1, 9))
OWNERS = st.sampled_from(["ann", "bob"])
AFTER = st.sets(IDS, max_size=2)
PARENT = st.none() | IDS
# Lists to begin from, as each task's blockers and parent, so that short runs meet tangled ones.
SHAPES = [
    [((), None), ((1,), None), ((2,), None), ((3,), None), ((4,), None), ((5,), None)],
    [((), None), ((), 1), ((), 2), ((), None), ((4,), None), ((), 5), ((), None)],
    [((), None), ((1,), None), ((), 2), ((3,), None), ((), 4), ((5,), 4), ((), 1)],
    [((), None)] * 5,
]
_names = itertools.count()


class Machine(RuleBasedStateMachine):
    def __init__(self, store):
        super().__init__()
        name = f"list-{next(_names)}"
        self.plan, self.model = store.task_list(name), Model(store, name=name)
        self.naive = Naive()
        self.past = {0: []}

    def everything(self):
        return self.plan.info(), self.plan.tasks(archived=True), self.plan.log()

    def both(self, naive_call, real_call):
        before, kept = self.everything(), copy.deepcopy(self.naive)
        try:
            naive_call()
            expected = None
        except No:
            self.naive, expected = kept, "a refusal"
        try:
            answer = real_call()
        except PunchlistError as error:
            assert expected, error
            assert self.everything() == before
        else:
            assert not expected
            assert not hasattr(answer, "id") or answer == self.plan.get(answer.id)

    def adopt(self):
        """For calls that `naive` doesn't predict: the invariants still judge the result."""
        self.naive.last_id = self.plan.info().last_id
        self.naive.tasks = {
            t.id: Task(
                t.priority,
                t.pinned,
                t.status,
                set(t.after),
                t.parent,
                t.owner,
                t.attempt,
                t.archived,
            )
            for t in self.plan.tasks(archived=True)
        }

    @initialize(shape=st.sampled_from(SHAPES))
    def seed(self, shape):
        for n, (after, parent) in enumerate(shape):
            self.add(after, parent, "medium", n % 3 == 2)

    @rule(after=AFTER, parent=PARENT, priority=st.sampled_from(PRIORITIES), pinned=st.booleans())
    def add(self, after, parent, priority, pinned):
        self.both(
            lambda: self.naive.add(after, parent, priority, pinned),
            lambda: self.plan.add(
                "task", after=after, parent=parent, priority=priority, pinned=pinned
            ),
        )

    @rule(i=IDS, after=AFTER, parent=PARENT)
    def link(self, i, after, parent):
        self.both(
            lambda: self.naive.link(i, after, parent),
            lambda: self.plan.edit(i, after=after, parent=parent),
        )

    @rule(i=IDS, parent=IDS)
    def nest(self, i, parent):
        self.link(i, self.naive.tasks[i].after if i in self.naive.tasks else (), parent)

    @rule(i=IDS)
    def remove(self, i):
        self.both(lambda: self.naive.remove(i), lambda: self.plan.remove(i))

    @rule(i=IDS, owner=OWNERS)
    def start(self, i, owner):
        self.both(lambda: self.naive.start(i, owner), lambda: self.plan.start(i, owner=owner))

    @rule(owner=OWNERS)
    def claim(self, owner):
        allowed, task = self.naive.claimable(owner), self.plan.claim(owner=owner)
        assert task.id in allowed if allowed else task is None
        if task:
            self.naive.start(task.id, owner)

    @rule(i=IDS, owner=st.none() | OWNERS)
    def complete(self, i, owner):
        self.both(lambda: self.naive.complete(i, owner), lambda: self.plan.complete(i, owner=owner))

    @rule(
        i=IDS,
        move=st.sampled_from([("wait", "waiting"), ("fail", "failed"), ("cancel", "cancelled")]),
    )
    def set_aside(self, i, move):
        self.both(
            lambda: self.naive.set_aside(i, move[1]), lambda: getattr(self.plan, move[0])(i, "why")
        )

    @rule(i=IDS)
    def reopen(self, i):
        self.both(lambda: self.naive.reopen(i), lambda: self.plan.reopen(i))

    @rule()
    def clear(self):
        self.both(self.naive.clear, self.plan.clear)

    @rule(back=st.integers(0, 3))
    def undo(self, back):
        before = self.everything()
        revision = before[0].revision - back
        try:
            self.plan.undo(revision)
        except PunchlistError:
            assert back and self.everything() == before
            return
        if not back:
            assert essence(self.plan.tasks()) == essence(self.past[revision - 1])
        self.adopt()

    @rule(
        call=st.fixed_dictionaries(
            {"reason": st.just("why")},
            optional={
                **dict.fromkeys(["start", "done", "wait", "cancel"], st.lists(IDS, max_size=1)),
                "edit": st.lists(
                    st.fixed_dictionaries(
                        {"id": IDS},
                        optional={
                            "after": AFTER.map(list),
                            "parent": IDS,
                            "content": st.just("new"),
                        },
                    ),
                    max_size=1,
                ),
            },
        )
    )
    def model_calls(self, call):
        before = self.everything()
        if not self.model.reply(call).ok:
            assert self.everything() == before
            return
        blockers = {i: self.naive.blockers(i) for i in self.naive.tasks}
        self.adopt()
        for old in before[1]:
            new = self.plan.get(old.id)
            if old.pinned:
                assert (new.content, new.after, new.parent) == (old.content, old.after, old.parent)
                assert new.status in (old.status, "in_progress", "waiting", "completed")
                assert not old.is_open or self.naive.blockers(old.id) == blockers[old.id]
            if old.is_open and old.owner in ("ann", "bob"):
                assert (new.status, new.owner) == (old.status, old.owner)

    @invariant()
    def agrees(self):
        naive, (info, tasks, _) = self.naive, self.everything()
        assert {
            t.id: (
                t.status,
                set(t.after),
                t.parent,
                t.owner,
                t.attempt,
                t.archived,
                t.ready,
                list(t.blocked_by),
                t.blocks,
            )
            for t in tasks
        } == {
            i: (
                *(t.status, t.after, t.parent, t.owner, t.attempt, t.archived),
                *(naive.ready(i), naive.blocked_by(i)),
                tuple(sorted(j for j in naive.tasks if i in naive.tasks[j].after)),
            )
            for i, t in naive.tasks.items()
        }
        assert naive.can_all_finish()
        counted = Counter(task.status for task in tasks if not task.archived)
        assert info.counts[:6] == tuple(counted[status] for status in STATUSES)
        self.past[info.revision] = [task for task in tasks if not task.archived]

    def teardown(self):
        for revision, tasks in self.past.items():
            assert self.plan.at(revision) == tasks


def essence(tasks):
    return [task._replace(updated_at=0, attempt=0) for task in tasks]


def test_the_rules_agree_with_a_naive_model(store):
    run_state_machine_as_test(
        lambda: Machine(store),
        settings=settings(
            max_examples=60,
            stateful_step_count=40,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
