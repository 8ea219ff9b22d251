"""What needs the person, and the verbs that settle it."""

import sqlite3
import subprocess
import sys

import pytest

import punchlist
from benchmarks.common import fill
from punchlist.core import editing, lifecycle, whole_list
from punchlist.core.model import OBJECTION, graded
from punchlist.core.runs import Attempt, RunRecord
from punchlist.lists import attempts, runs
from punchlist.lists.snapshot import reading
from punchlist.lists.task_list import context_of
from punchlist.lists.transactions import transact
from tests.support import Model, eventually


def needs(plan):
    found = [(need["kind"], need["task"]) for need in plan.report()["needs_you"]]
    with reading(context_of(plan)) as snapshot:
        assert snapshot.may_need_person() or not found
    return found


def grade(plan, task_id, *how, **stale):
    def decide(draft):
        draft.put([draft.get(task_id)._replace(**graded(*how, **stale))])

    transact(context_of(plan), "test", decide)


def ran(plan, name, cause=None, agents=None):
    runs.begin(context_of(plan), RunRecord(name, agents={"": "a"} if agents is None else agents))
    runs.end(context_of(plan), name, cause)


@pytest.mark.parametrize("proof", [None, "proven"])
def test_an_objection_stands_until_it_is_overruled_which_changes_no_grade(plan, model, proof):
    model(add=[{"content": "Count"}])
    plan.complete(1)
    grade(plan, 1, proof, [f"{OBJECTION}it counts nothing"])
    model.does(whole_list.set_goal, "Something else")
    assert needs(plan) == [("objection", 1)]

    task = plan.accept(1, "It need not")

    assert needs(plan) == [] and task.proof == proof
    assert task.findings[0] == "the reviewer objected: it counts nothing"
    assert task.findings[1].endswith(": It need not") and "accepted" in plan.log()[-1].summary


def test_each_kind_is_named_with_its_cause_and_what_to_do(plan, model):
    for content in ("Ask", "Break", "Cheat", "Rot", "Fine"):
        plan.add(content)
    model(add=[{"content": "Mine", "check": "make check"}])
    plan.wait(1, "Which port?\nOr both?")
    plan.fail(2, "The mirror is gone")
    for task_id in (3, 4, 5):
        plan.complete(task_id)
    grade(plan, 3, "doubtful", ["test_burst was removed"])
    grade(plan, 4, "passed", stale=True)
    grade(plan, 5, "proven")
    ran(plan, "night", "the login has expired")

    found = plan.report()["needs_you"]

    expected = [
        ("run", None, "The login has expired", "punchlist run --list main"),
        ("question", 1, "Which port?\nOr both?", "punchlist answer 1 TEXT --list main"),
        ("failure", 2, "The mirror is gone", "punchlist answer 2 TEXT"),
        ("doubt", 3, "test_burst was removed", "punchlist accept 3"),
        ("stale", 4, "no longer passes", "punchlist verify 4"),
        ("approval", 6, "make check", "punchlist approve 6"),
    ]
    assert needs(plan) == [(kind, task) for kind, task, *_ in expected]
    for need, (*_, cause, advice) in zip(found, expected, strict=True):
        assert cause in need["text"]
        assert advice in need["text"]


def test_a_model_cannot_clear_a_doubt_out_of_sight(plan, model):
    model(add=["Cheat", "Fine"])
    model(done=[1, 2])
    grade(plan, 1, "doubtful", ["test_burst was removed"])

    model.does(whole_list.clear, everything=True)
    model(goal="The next job")
    with pytest.raises(punchlist.Refused, match="in doubt"):
        model.does(editing.remove, 1)

    assert (needs(plan), len(plan.tasks())) == ([("doubt", 1)], 1)


def test_an_allowed_command_needs_nobody(location):
    with punchlist.connect(location, settings={"allow_commands": ["make *"]}) as store:
        Model(store)(add=[{"content": "A", "check": "make a"}, {"content": "B", "check": "sh b"}])
        assert needs(store.task_list()) == [("approval", 2)]


def test_a_stopped_run_needs_the_person_until_another_runs_or_no_work_is_left(plan):
    plan.add("One")
    ran(plan, "first", "it was interrupted")
    assert needs(plan) == [("run", None)]
    runs.begin(context_of(plan), RunRecord("second", agents={"": "a"}))
    assert needs(plan) == []
    runs.end(context_of(plan), "second", "it reached --max-time")
    assert needs(plan) == [("run", None)]
    plan.complete(1)
    assert needs(plan) == []


def test_a_task_has_no_agent_only_after_a_run_that_had_none_for_it(plan):
    plan.add("By hand")
    plan.add("Documents", metadata={"category": "Docs"})
    plan.add("Command", run="true")
    plan.add("Later", after=[1])
    assert needs(plan) == []
    ran(plan, "first", agents={"docs": "a"})
    assert needs(plan) == [("no_agent", 1)]
    ran(plan, "second")
    assert needs(plan) == []


def test_a_task_whose_lease_ran_out_is_not_at_work(plan):
    plan.add("Held")
    plan.add("Dropped")
    plan.claim(owner="steady", lease=600)
    plan.claim(owner="gone", lease=0.01)
    eventually(lambda: needs(plan) == [("runner_died", 2)])


def test_a_persons_task_that_a_model_removed_is_named_until_it_is_back(plan, model):
    for content in ("Deleted", "Cancelled", "Archived", "Done"):
        plan.add(content)
    model(add=["Its own"], done=[4])
    for task_id in (4, 5):
        model.does(editing.remove, task_id)
    deletion = model.does(editing.remove, 1).info.revision
    model.does(lifecycle.cancel, 2, "Too hard")
    model.does(lambda draft: whole_list.archive(draft, [draft.get(3)]))

    texts = [need["text"] for need in plan.report()["needs_you"]]

    assert needs(plan) == [("removed", 1), ("removed", 2), ("removed", 3)]
    assert f"punchlist undo {deletion} " in texts[0]
    assert "cancelled it: Too hard" in texts[1]
    model.does(editing.note, 2, "A model's note settles nothing")
    plan.undo(deletion)
    plan.reopen(3)
    assert needs(plan) == [("removed", 2)]
    plan.clear()
    plan.remove(1)
    assert needs(plan) == []


def test_a_removal_can_be_accepted_even_of_a_task_that_is_gone(plan, model):
    plan.add("Cancelled")
    plan.add("Cancelled, then deleted")
    for task_id in (1, 2):
        model.does(lifecycle.cancel, task_id, "Too hard")
    model.does(editing.remove, 2)
    assert "deleted it" in plan.report()["needs_you"][1]["text"]

    for task_id in (1, 2):
        assert plan.accept(task_id, "Agreed").notes[-1].text == "Accepted its removal: Agreed"

    assert (needs(plan), [task.id for task in plan.tasks()]) == ([], [1])


@pytest.mark.parametrize("ending", ["wait", "fail", "cancel", "complete"])
def test_an_answer_is_a_note_that_sends_the_task_back_in_one_step(plan, ending):
    plan.add("Deploy")
    plan.start(1, owner="agent")
    getattr(plan, ending)(1, *([] if ending == "complete" else ["Why"]))

    task = plan.answer(1, "Use port 8443.\nNot 80.")

    assert (task.status, task.owner, task.ready) == ("pending", None, True)
    assert [note.text for note in task.notes] == ["Use port 8443.\nNot 80."]
    assert "Use port 8443." in plan.log()[-1].summary
    plan.undo()
    assert (plan.get(1).status != "pending", plan.get(1).notes) == (True, ())


def test_an_answer_takes_no_task_from_its_worker_and_is_not_a_models_to_give(plan, model):
    plan.add("Deploy")
    plan.start(1, owner="agent")
    assert plan.answer(1, "By the way").owner == "agent"
    plan.wait(1, "Which port?")
    with pytest.raises(punchlist.Refused, match="Only a person"):
        model.does(lifecycle.answer, 1, "Any")
    with pytest.raises(punchlist.InvalidInput):
        plan.answer(1, " ")
    assert plan.get(1).status == "waiting"


def test_a_report_says_why_each_task_was_not_done(plan):
    plan.add("Parent")
    plan.add("Broken", parent=1)
    plan.add("Behind", after=[2])
    plan.add("Untouched")
    plan.fail(2, "No disk")

    whys = [task["why"] for task in plan.report()["not_done"]]

    assert whys == [
        "a subtask failed",
        "failed: No disk",
        "it comes after #2, which failed",
        "not started",
    ]


def test_a_task_takes_no_more_time_once_its_runner_is_last_seen(plan):
    ctx = context_of(plan)
    plan.add("Long")
    runs.begin(ctx, RunRecord("killed"))
    plan.start(1, owner="runner")
    attempts.begin(ctx, attempt := Attempt(1, 1, "runner", "log", run="killed"))
    runs.heartbeat(ctx, "killed", None, None)

    def seconds():
        with reading(ctx) as snapshot:
            return runs.totals(snapshot, [1])[1].seconds

    last_seen = seconds()
    attempts.abandon(ctx, [attempt], "its runner died")
    assert seconds() == last_seen


def test_a_long_report_is_cut_unless_all_of_it_is_asked_for(plan):
    fill(plan, 400, lambda number: {"status": "completed" if number <= 200 else "failed"})
    short, whole = plan.report(), plan.report(all=True)
    assert (len(short["needs_you"]), short["more_needs"]) == (100, True)
    assert [task["id"] for task in short["done"]] == list(range(101, 201))
    assert (len(whole["needs_you"]), whole["more_needs"]) == (200, False)
    assert (len(whole["done"]), len(whole["not_done"])) == (200, 200)


def test_a_report_does_no_more_work_for_a_longer_list(project, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.set_progress_handler(lambda: steps.append(1), 100)
        return connection

    def shape(number):
        return {
            "status": "completed" if number % 2 else "pending",
            "run": "x",
            "run_approved": True,
        }

    monkeypatch.setattr(sqlite3, "connect", counting)
    work = []
    with punchlist.connect(str(project / "store.db")) as store:
        for size in (300, 6_000):
            fill(plan := store.task_list(str(size)), size, shape)
            plan.wait(size, "Which?")
            ran(plan, str(size), "it was interrupted", agents={})
            steps.clear()
            assert needs(plan) == [("run", None), ("question", size)]
            work.append(len(steps))
    assert 0 < work[1] < 1.2 * work[0]


def test_asking_what_is_next_loads_nothing_more_in_a_quiet_list(cli):
    cli("add", "One")
    script = (
        "import sys; from punchlist.cli.main import main; main(['next'])\n"
        "assert not {'punchlist.core.needs', 'subprocess'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
