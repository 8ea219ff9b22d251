"""One suite for every framework, run both ways: sync and async."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import punchlist
from examples.frameworks.scripted import Call, Script, tasks
from tests.frameworks.drivers import DRIVERS, SUMMARY, Amplifier
from tests.frameworks.reading import (
    CONTINUED,
    LOOK,
    RESTORED,
    assert_only_appended,
    plan,
    replies,
    statuses,
    told,
)
from tests.support import REPOSITORY


@pytest.fixture(params=["sync", "async"])
def run(request):
    def run(agent, prompt="Ship it", conversation="chat"):
        if request.param == "sync":
            return agent.run(conversation, prompt)
        return asyncio.run(agent.arun(conversation, prompt))

    return run


@pytest.fixture
def chat():
    with punchlist.connect() as store:
        yield store.task_list("chat")


def test_a_plan_is_kept_and_finished_without_a_word_from_us(framework, run, chat):
    script = Script(plan("Build", "Test"), tasks(done=[1]), tasks(done=[2]), "Shipped.")
    assert run(framework(script)) == "Shipped."
    assert (chat.info().goal, statuses(chat)) == ("Ship it", ["completed", "completed"])
    assert replies(script.requests[1]) == ["Added #1-#2. Next up: #1 Build"]
    assert {event.kind for event in chat.log()} == {"model"}
    assert not told(script.requests[-1])


def test_an_agent_that_never_plans_leaves_no_store(framework, run, project):
    assert run(framework(Script(LOOK, "Hello."))) == "Hello."
    assert not list(project.iterdir())


def test_an_early_stop_is_continued(framework, run, chat):
    script = Script(plan("Build", "Test"), "Done!", tasks(done=[1, 2]), "Really done.")
    assert run(framework(script)) == "Really done."
    assert script.requests[2].messages[-1][1].startswith(f"{CONTINUED}: 0/2 done. Next up: #1")
    assert statuses(chat) == ["completed", "completed"]


def test_a_model_that_gets_nowhere_is_let_go(framework, run):
    script = Script(plan("Build"), "No.", "No.", "No.", "Still no.", "Never asked.")
    assert run(framework(script)) == "Still no."
    assert len(told(script.requests[-1], CONTINUED)) == 3


def test_a_pause_and_a_later_question_are_not_continued(framework, run):
    agent = framework(Script(plan("Build", pause=True), "Shall I?", tasks(), "One task is left."))
    assert run(agent) == "Shall I?"
    assert run(agent, "What is left?") == "One task is left."


def test_a_false_done_is_refused_by_the_programs_check(framework, run, chat, project):
    def build():
        assert statuses(chat) == ["pending"]
        (project / "wheel").touch()
        return tasks(done=[1])

    chat.add("Build", check="ls wheel")
    script = Script(*[tasks(done=[1])] * 3, "Done!", build, "Built.")
    assert run(framework(script)) == "Built."
    assert "#1 Build" in told(script.requests[0], RESTORED)[0]
    assert "#1 is not done: its check failed" in replies(script.requests[1])[0]
    assert chat.get(1).verified


@pytest.mark.parametrize("kind", ["plain", "async"])
def test_a_false_done_is_refused_by_a_verifier(framework, run, chat, kind):
    def plain(task):
        return task.evidence == "3 passed" or f"Show that {task.content} passed."

    async def awaited(task):
        await asyncio.sleep(0)
        return plain(task)

    script = Script(plan("Test"), tasks(done=[1]), tasks(done=[1], evidence="3 passed"), "Done.")
    run(framework(script, verifier=plain if kind == "plain" else awaited))
    assert "Show that Test passed." in replies(script.requests[2])[1]
    assert chat.get(1).verified


def test_the_list_is_handed_back_once_after_compaction(framework, run):
    script = Script(plan("Build", "Test", pause=True), "Shall I?", LOOK, LOOK, "Hm.", LOOK, "Hm.")
    agent = framework(script)
    run(agent)
    agent.compact()
    run(agent, "Look around first")
    run(agent, "And again")
    after = script.requests[2:]
    assert SUMMARY in after[0].messages[0][1]
    counts = [len(told(request, RESTORED)) for request in after]
    assert counts == [0] * framework.lag + [1] * (5 - framework.lag)
    assert all(text in told(after[-1])[0] for text in ("Goal: Ship it", "#1 Build", "#2 Test"))
    assert_only_appended(after)


def test_the_list_is_handed_back_once_when_the_history_is_lost(framework, run):
    script = Script(plan("Build", pause=True), "Shall I?", LOOK, LOOK, "Hm.")
    agent = framework(script)
    run(agent)
    agent.histories.clear()
    run(agent, "Where were we?")
    assert [len(told(request, RESTORED)) for request in script.requests] == [0, 0, 1, 1, 1]


@pytest.mark.parametrize("name", DRIVERS)
def test_work_goes_on_in_a_new_process(name, chat, project):
    child = subprocess.run(
        [sys.executable, "-m", "tests.frameworks.killed", name],
        env={**os.environ, "PYTHONPATH": str(REPOSITORY)},
        capture_output=True,
        text=True,
    )
    assert child.returncode == -signal.SIGKILL, child.stderr
    assert [(task.status, task.owner) for task in chat.tasks()][1] == ("in_progress", "lost")

    script = Script(tasks(done=[2]), "Done!", tasks(done=[3]), "Shipped.", "Yes.")
    agent = DRIVERS[name](script, task_list="chat")
    agent.histories = pickle.loads((project / "history").read_bytes())
    assert agent.run("chat", "Go on") == "Shipped."
    agent.run("chat", "Is it out?")
    assert "Shall I?" in str(script.requests[0].messages)
    assert [len(told(request, RESTORED)) for request in script.requests] == [1] * 5
    assert "1/3 done" in told(script.requests[0])[0]
    assert statuses(chat) == ["completed"] * 3


def test_parallel_calls_are_all_kept(framework, run, chat):
    adds = [Call("tasks", {"add": [{"content": f"Part {n}"}]}) for n in range(12)]
    dones = [Call("tasks", {"done": [n + 1]}) for n in range(12)]
    script = Script(adds + LOOK, dones, "Done.")
    assert run(framework(script)) == "Done."
    assert {task.content for task in chat.tasks()} == {f"Part {n}" for n in range(12)}
    assert statuses(chat) == ["completed"] * 12


@pytest.mark.parametrize("name", ["pydantic-ai", "openai-agents", "loop"])
def test_parallel_calls_keep_their_order_where_the_framework_starts_them_in_order(name, chat):
    calls = [call for n in range(1, 7) for call in (*plan(f"Part {n}"), *tasks(done=[n]))]
    asyncio.run(DRIVERS[name](Script(calls, "Done.")).arun("chat", "Ship it"))
    assert [(t.content, t.status) for t in chat.tasks()] == [
        (f"Part {n}", "completed") for n in range(1, 7)
    ]


def test_every_request_begins_with_the_one_before(framework, run, chat):
    def meanwhile():
        chat.add("Tag")
        return LOOK

    turns = [plan("Build"), LOOK, LOOK * 2, meanwhile, LOOK, "Done!", tasks(done=[1, 2]), "Done."]
    script = Script(*turns, LOOK, "Yes.")
    agent = framework(script, policy={"nudge_after": 3})
    run(agent)
    run(agent, "Is it out?")
    assert_only_appended(script.requests)
    nudge, change, continuation = told(script.requests[-1])
    assert told(script.requests[3]) == [nudge] and not told(script.requests[2])
    assert "#1 Build is still in progress" in nudge
    assert "The user changed your task list: added #2 Tag" in change
    assert continuation.startswith(CONTINUED)


def test_a_policy_can_silence_or_widen_the_steering(framework, chat):
    quiet = framework(Script(plan("Build"), "Later."), policy={"mute": ["continue"]})
    assert quiet.run("chat", "Ship it") == "Later."
    script = Script("No.", "Still no.", "Never asked.")
    firm = framework(script, policy={"continues": "open", "max_continuations": 1})
    assert firm.run("chat", "Hello") == "Still no."


def test_bad_arguments_get_a_reply_and_the_run_goes_on(framework, run, chat):
    slips = [tasks(add=7), tasks(self=1, ctx=2, config=3), tasks(done=["soon"])]
    script = Script(*slips, tasks(add='["Build"]', pause="true"), "Planned.")
    assert run(framework(script)) == "Planned."
    assert "There is no argument" in replies(script.requests[-1])[1]
    assert "Build" in [task.content for task in chat.tasks()]


def test_the_amplifier_dialect_shows_the_list_in_each_request_without_keeping_it(framework, run):
    def todo(status):
        item = {"content": "Build", "activeForm": "Building", "status": status}
        return [Call("todo", {"action": "update", "todos": [item]})]

    script = Script(todo("in_progress"), LOOK, todo("completed"), "Done.")
    run(framework(script, dialect="amplifier"))
    assert [len(told(request, "Your task list:")) for request in script.requests] == [0, 1, 1, 0]
    assert "Build" in script.requests[2].messages[-1][1]
    assert '"in_progress": 1' in replies(script.requests[1])[0]


def test_the_edb_dialect_shows_the_list_in_the_system_prompt(framework, run):
    done = [Call("TaskUpdate", {"id": "t1", "status": "completed"})]
    script = Script([Call("TaskCreate", {"content": "Build"})], LOOK, done, "Done.")
    run(framework(script, dialect="edb"))
    shown = [r.messages[-1][1] if framework is Amplifier else r.system for r in script.requests]
    assert [text.count("## Current Task List") for text in shown] == [0, 1, 1, 0]
    assert framework is Amplifier or shown[1].startswith("You are careful.")


def test_changes_reach_a_callback_and_a_subscriber(framework, run):
    heard, subscribed = [], []

    async def on_change(task_list, event):
        heard.append((task_list.name, event.revision, task_list.info().counts.completed))

    with punchlist.connect(":memory:") as store:
        release = store.task_list("release")
        release.subscribe(subscribed.append)
        script = Script(plan("Build"), tasks(done=[1]), "Done.")
        run(framework(script, task_list=release, on_change=on_change))
    assert heard == [("release", 1, 0), ("release", 2, 1)]
    assert [event.revision for event in subscribed] == [1, 2]


def test_a_run_that_fails_lets_go_of_a_shared_lists_task(framework, run, chat):
    def outage():
        raise ConnectionError("The provider is down")

    with pytest.raises(Exception, match="provider is down"):
        run(framework(Script(plan("Build"), outage), task_list="chat"), conversation="first")
    run(framework(Script(tasks(done=[1]), "Done."), task_list="chat"), conversation="second")
    assert statuses(chat) == ["completed"]


def test_the_event_loop_is_never_blocked(framework, monkeypatch):
    """No transaction runs on the loop's thread, which goes on turning while a verifier waits."""
    from punchlist.store.sqlite import SqliteDatabase

    threads, transaction = set(), SqliteDatabase._transaction
    waiting, answered = threading.Event(), threading.Event()

    def noted(*args, **kwargs):
        threads.add(threading.current_thread())
        return transaction(*args, **kwargs)

    def verifier(task):
        waiting.set()
        return answered.wait(60)

    async def answer():
        while not waiting.is_set():
            await asyncio.sleep(0.001)
        answered.set()

    async def both():
        return await asyncio.gather(agent.arun("chat", "Ship it"), answer())

    monkeypatch.setattr(SqliteDatabase, "_transaction", noted)
    script = Script(plan("Build"), "Done!", tasks(done=[1]), "Done.")
    agent = framework(script, verifier=verifier, task_list="chat")
    asyncio.run(both())
    assert replies(script.requests[-1])[-1].startswith("1/1 done")
    assert threads and threading.current_thread() not in threads


def test_the_scenario_on_either_database(framework, store):
    script = Script(plan("Build", "Test"), "Done!", tasks(done=[1, 2]), "Done.")
    assert asyncio.run(framework(script, store=store).arun("chat", "Ship it")) == "Done."
    assert statuses(store.task_list("chat")) == ["completed", "completed"]
