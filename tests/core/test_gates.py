"""Every way to complete a task asks the same gates."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import punchlist
from punchlist import CheckFailed, InvalidInput, Refused
from punchlist.core import editing, gates, whole_list
from punchlist.core.checks import CommandResult
from punchlist.core.plans import linking
from punchlist.core.whole_list import Item
from punchlist.lists import operations
from punchlist.lists.task_list import context_of
from punchlist.lists.transactions import transact
from tests.formats.support import bring, column, exported, warnings
from tests.support import Model, eventually


def ask_the_gates(plan, task_id):
    """As the runner does before it merges."""
    verb = operations.complete(task_id)
    transact(context_of(plan), verb.action, verb.decide, dry_run=True, with_checks=True)


def frozen(draft, task):
    if "frozen" in task.content:
        raise Refused(f"#{task.id} is frozen.")


def test_one_new_gate_holds_on_every_path(plan, model, monkeypatch):
    monkeypatch.setattr(gates, "GATES", (*gates.GATES, frozen))
    bring(plan, "- [ ] frozen\n- [ ] free")
    ticked = [Item("frozen", "completed"), Item("free")]

    with pytest.raises(Refused, match="frozen"):
        plan.complete(1)
    with pytest.raises(Refused, match="frozen"):
        ask_the_gates(plan, 1)
    assert "frozen" in model.refused(done=[1]).text
    assert "frozen" in warnings(model.does(whole_list.rewrite, ticked, lenient=True))
    assert "#1 is frozen" in warnings(bring(plan, "- [x] frozen\n- [x] free\n- [x] frozen too"))
    assert column(plan, "status") == ["pending", "completed", "pending"]


def test_asking_runs_the_check_and_the_sign_off_and_changes_nothing(location, project):
    with punchlist.connect(location, settings={"sign_off": "test -e signed"}) as store:
        plan = store.task_list()
        task = plan.add("Build", check="test -e built")
        for missing, code in [("built", "check_failed"), ("signed", "sign_off_failed")]:
            with pytest.raises(CheckFailed) as failed:
                ask_the_gates(plan, 1)
            assert failed.value.code == code
            (project / missing).touch()
        ask_the_gates(plan, 1)
        assert (plan.get(1), plan.info().revision) == (task, 1)


def test_a_passing_sign_off_is_logged(location):
    with punchlist.connect(location, settings={"sign_off": "true"}) as store:
        plan, heard = store.task_list(), []
        plan.subscribe(heard.append)
        plan.complete(plan.add("Build").id)
        assert [event.action for event in heard] == ["add", "complete", "sign_off_passed"]
        assert plan.log() == heard and "`true` exited 0" in heard[-1].summary


def test_a_model_cannot_empty_a_list_to_get_round_the_sign_off(location):
    with punchlist.connect(location, settings={"sign_off": "false"}) as store:
        model = Model(store)
        model(add=["Dig", "Sow"], done=[1])
        with pytest.raises(CheckFailed, match="sign-off"):
            model.does(whole_list.rewrite, [])
        assert store.task_list().info().counts.total == 2


def test_a_lenient_refusal_changes_nothing(location):
    with punchlist.connect(location, settings={"require_evidence": True}) as store:
        plan, model = store.task_list(), Model(store)
        model.does(whole_list.rewrite, [Item("Dig"), Item("Sow")])
        cancelled = plan.cancel(1, "Frost")

        items = [Item("Dig", "completed"), Item("Sow", "in_progress")]
        outcome = model.does(whole_list.rewrite, items, lenient=True)

        assert "needs evidence" in warnings(outcome)
        assert (plan.get(1), plan.get(2).status) == (cancelled, "in_progress")
        assert plan.info().counts[:6] == (0, 1, 0, 0, 0, 1)
        assert plan.log()[-1].summary == "started #2 Sow"


def test_a_savepoint_takes_back_a_refusal_that_is_found_after_the_write(plan, model):
    plan.add("Dig")
    plan.add("Sow", after=[1])

    def decide(draft):
        with draft.leniently():
            editing.add(draft, "Dropped")
            editing.edit(draft, 1, after=[2])
        editing.add(draft, "Kept")

    outcome = model.does(decide)

    assert "cycle" in warnings(outcome) and outcome.effects.added == [3]
    assert [(t.content, t.after, t.ready) for t in plan.tasks()] == [
        ("Dig", (), True),
        ("Sow", (1,), False),
        ("Kept", (), True),
    ]


def test_parallel_calls_of_one_model_do_not_void_each_other(plan, model, project):
    plan.add("Quick", check="true")
    plan.add("Slow", check="touch began; while [ ! -e release ]; do sleep 0.02; done")
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(model, done=[2])
        eventually((project / "began").exists)
        model(done=[1])
        assert plan.get(2).status == "in_progress"
        (project / "release").touch()
        slow.result()
    assert column(plan, "status") == ["completed", "completed"]


def test_a_call_gives_up_when_others_keep_making_its_checks_necessary(location):
    with punchlist.connect(location, settings={"sign_off": "true"}) as store:
        plan = store.task_list()
        plan.add("Last")
        runs = []

        def meanwhile(*run):
            assert len(runs) < 20, "it never gave up"
            runs.append(plan.complete(plan.add("Another").id))
            return CommandResult(0, "", 0.0)

        with pytest.raises(Refused, match="kept changing"):
            operations.perform(context_of(plan)._replace(execute=meanwhile), operations.complete(1))


@pytest.mark.parametrize("again", [False, True], ids=["first import", "later import"])
def test_a_parent_that_a_file_cancels_takes_its_subtasks_with_it(plan, again):
    text = "- [ ] Shed\n{}  - [x] Floor\n  - [ ] Walls\n    - [ ] Door\n- [ ] Fence"
    if again:
        bring(plan, text.format(""))

    told = warnings(bring(plan, text.format("  - status: cancelled\n")))

    assert "its subtasks are too: #3, #4" in told
    assert [task.content for task in plan.ready()] == ["Fence"]
    assert plan.get(2).status == "completed"


def test_a_copy_keeps_a_subtask_that_was_reopened_under_a_cancelled_parent(store, plan):
    plan.add("Walls", parent=plan.add("Shed").id)
    plan.cancel(1)
    eventually(lambda: plan.note(2, "Later").updated_at > plan.get(1).finished_at + 0.002)
    plan.reopen(2)
    copy = store.task_list("copy")

    bring(copy, exported(plan, "jsonl"), "plan.jsonl")

    assert column(copy, "status") == ["cancelled", "pending"]


def test_an_import_gives_up_on_a_tangle_of_cycles(plan, monkeypatch):
    monkeypatch.setattr(linking, "_CYCLE_STEPS_AT_MOST", 100)
    ids = range(1, 21)
    records = [{"id": i, "content": f"Task {i}", "after": [j for j in ids if j != i]} for i in ids]
    with pytest.raises(InvalidInput, match="too many to mend"):
        bring(plan, "\n".join(map(json.dumps, records)), "plan.jsonl")
    assert plan.tasks() == []


def test_a_file_cannot_claim_that_a_check_passed_which_never_ran(store, plan):
    plan.complete(plan.add("Honest", check="true").id)
    plan.complete(plan.add("Swapped", check="true").id)
    plan.add("Never run", check="false")
    header, *records = map(json.loads, exported(plan, "jsonl").splitlines())
    for record in records:
        if record["content"] != "Honest":
            record.update(status="completed", verified=True, check="false")
    copy = store.task_list("copy")

    told = warnings(bring(copy, "\n".join(map(json.dumps, [header, *records])), "plan.jsonl"))

    assert column(copy, "verified") == [True, False, False]
    assert "#2 is not verified" in told and "#3 is not verified" in told
    assert "on the file's word alone: #1" in told
