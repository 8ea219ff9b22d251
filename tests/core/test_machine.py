"""Random calls against the real store and against `naive`, which must always agree."""

import copy
import itertools
import json
from collections import Counter

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

import punchlist
from punchlist import PunchlistError
from punchlist.core import whole_list
from punchlist.core.model import PRIORITIES, STATUSES
from tests.core.naive import Naive, No, Task
from tests.formats.support import bring, exported
from tests.support import Model

IDS = st.sampled_from(range(1, 9))
OWNERS = st.sampled_from(["ann", "bob"])
AFTER = st.sets(IDS, max_size=2)
PARENT = st.none() | IDS
CHECKS = st.sampled_from([None, None, None, "true", "false"])
STATUS_CHANGES = st.dictionaries(
    IDS, st.sampled_from([*STATUSES, "completed", "completed"]), min_size=1, max_size=4
)
# Lists to begin from, as each task's blockers and parent, so that short runs meet tangled ones.
SHAPES = [
    [((), None), ((1,), None), ((2,), None), ((3,), None), ((4,), None), ((5,), None)],
    [((), None), ((), 1), ((), 2), ((), None), ((4,), None), ((), 5), ((), None)],
    [((), None), ((1,), None), ((), 2), ((3,), None), ((), 4), ((5,), 4), ((), 1)],
    [((), None)] * 5,
]
_names = itertools.count()


class Machine(RuleBasedStateMachine):
    def __init__(self, store, unsigned):
        """`unsigned` is the same store, with a sign-off that fails."""
        super().__init__()
        name = f"list-{next(_names)}"
        self.plan, self.model = store.task_list(name), Model(store, name=name)
        self.unsigned_plan = unsigned.task_list(name)
        self.unsigned_model = Model(unsigned, name=name)
        self.naive = Naive()
        self.past = {0: []}

    def everything(self):
        changes = [event for event in self.plan.log() if not event.action.endswith("_failed")]
        return self.plan.info(), self.plan.tasks(archived=True), changes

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
                t.check,
            )
            for t in self.plan.tasks(archived=True)
        }

    @initialize(shape=st.sampled_from(SHAPES))
    def seed(self, shape):
        for n, (after, parent) in enumerate(shape):
            self.add(after, parent, "medium", n % 3 == 2, {0: "true", 4: "false"}.get(n))
            self.agrees()

    @rule(
        after=AFTER,
        parent=PARENT,
        priority=st.sampled_from(PRIORITIES),
        pinned=st.booleans(),
        check=CHECKS,
    )
    def add(self, after, parent, priority, pinned, check):
        fields = {"after": after, "parent": parent, "priority": priority, "pinned": pinned}
        self.both(
            lambda: self.naive.add(**fields, check=check),
            lambda: self.plan.add(f"task {self.naive.last_id}", **fields, check=check),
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
    def halt(self, i, move):
        self.both(
            lambda: self.naive.halt(i, move[1]), lambda: getattr(self.plan, move[0])(i, "why")
        )

    @rule(i=IDS, owner=st.none() | OWNERS)
    def reopen(self, i, owner):
        self.both(lambda: self.naive.reopen(i, owner), lambda: self.plan.reopen(i, owner=owner))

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
        if self.model.reply(call).ok:
            self.judge(before[1], by_model=True)
        else:
            assert self.everything() == before

    @rule(
        changes=STATUS_CHANGES, left_out=st.sets(IDS), lenient=st.booleans(), signed=st.booleans()
    )
    def model_rewrites(self, changes, left_out, lenient, signed):
        before, model = self.everything(), self.model if signed else self.unsigned_model
        kept = [task for task in before[1] if not task.archived and task.id not in left_out]
        items = [whole_list.Item(t.content, changes.get(t.id, t.status)) for t in kept]
        try:
            ids = model.does(whole_list.rewrite, items, lenient=lenient).value
        except PunchlistError:
            assert self.everything() == before
            return
        self.judge(before[1], by_model=True, signed=signed)
        was = {task.id: (task.status, task.reason) for task in before[1]}
        for task, item in zip(map(self.plan.get, ids), items, strict=True):
            if task.status not in (item.status, "cancelled"):  # Refused, so as it was.
                assert lenient and (task.status, task.reason) == was[task.id]

    @rule(changes=STATUS_CHANGES, signed=st.booleans())
    def person_imports(self, changes, signed):
        before = self.plan.tasks(archived=True)
        header, *records = map(json.loads, exported(self.plan, "jsonl").splitlines())
        for record in records:
            if record["id"] in changes:
                record.update(status=changes[record["id"]], verified=True)
        text = "\n".join(map(json.dumps, [header, *records]))
        outcome = bring(self.plan if signed else self.unsigned_plan, text, "plan.jsonl")
        self.judge(before, by_model=False, signed=signed or not outcome.effects.completed)
        assert not any(self.plan.get(i).check for i in outcome.effects.completed)

    def judge(self, before, *, by_model, signed=True):
        """What must hold after any change that `naive` doesn't predict."""
        blockers = {i: self.naive.blockers(i) for i in self.naive.tasks}
        self.adopt()
        naive, now = self.naive, {task.id: task for task in self.plan.tasks(archived=True)}
        for old in before:
            new = now[old.id]
            if new.status == "completed" != old.status:
                # A blocker or subtask that the same call reopened may have been finished first.
                unmet = [t for t in before if t.id in new.blocked_by and t.status != "completed"]
                assert not unmet and new.check != "false"
            if new.status in ("completed", "cancelled") and new.status != old.status:
                assert not any(
                    now[t.id].is_open for t in before if t.is_open and now[t.id].parent == new.id
                )
            if by_model and old.pinned:
                assert (new.content, new.after, new.parent) == (old.content, old.after, old.parent)
                assert new.status in (old.status, "in_progress", "waiting", "completed")
                assert not old.is_open or naive.blockers(old.id) == blockers[old.id]
            if by_model and old.is_open and old.owner in ("ann", "bob"):
                assert (new.status, new.owner) == (old.status, old.owner)
        had_progress = any(
            t.status == "completed" and not t.archived for t in (*before, *now.values())
        )
        if not signed and had_progress and any(task.is_open for task in before):
            assert any(task.is_open for task in now.values())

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
        assert all((t.status, t.check) == ("completed", "true") for t in tasks if t.verified)
        counted = Counter(task.status for task in tasks if not task.archived)
        assert info.counts[:6] == tuple(counted[status] for status in STATUSES)
        self.past[info.revision] = [task for task in tasks if not task.archived]

    def teardown(self):
        for revision, tasks in self.past.items():
            assert self.plan.at(revision) == tasks


def essence(tasks):
    return [task._replace(updated_at=0, attempt=0) for task in tasks]


def test_the_rules_agree_with_a_naive_model(store, location):
    with punchlist.connect(location, settings={"sign_off": "false"}) as unsigned:
        run_state_machine_as_test(
            lambda: Machine(store, unsigned),
            settings=settings(
                max_examples=20 if "://" in location else 80,  # Only the SQL differs.
                stateful_step_count=40,
                derandomize=True,
                database=None,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            ),
        )
