"""Conversations may be different users', so none may reach or hear of another's list."""

import asyncio
import json
import re

import pytest

import punchlist
from examples.frameworks.scripted import Script, tasks
from punchlist.frameworks.loop import Conversation
from tests.frameworks.reading import plan, replies

USERS = 50


def test_fifty_conversations_at_once_stay_apart(framework):
    """All fifty wait in their verifiers together, and each tries its neighbour's list."""

    def script_of(n):
        neighbour = f"user-{(n + 1) % USERS}"
        return Script(
            tasks(),
            plan(f"Secret of user-{n}"),
            tasks(list=neighbour) + tasks(list=neighbour, add=[{"content": "Planted"}]),
            "Done!",
            tasks(done=[1]),
            "Done.",
        )

    async def verifier(task):
        async with asyncio.timeout(200):
            await everyone.wait()
        return await asyncio.to_thread(bool, task.content)  # The loop's own threads are free.

    async def all_at_once():
        return await asyncio.gather(*(agent.arun(user, user) for user in scripts))

    everyone = asyncio.Barrier(USERS)
    scripts = {f"user-{n}": script_of(n) for n in range(USERS)}
    with punchlist.connect() as store:
        agent = framework(lambda r: scripts[r.messages[0][1]](r), store=store, verifier=verifier)
        assert asyncio.run(all_at_once()) == ["Done."] * USERS
        assert {info.name for info in store.lists()} == set(scripts)
        for user, script in scripts.items():
            (task,) = store.task_list(user).tasks()
            assert (task.content, task.verified) == (f"Secret of {user}", True)
            last = script.requests[-1]
            heard = " ".join(text for role, text in last.messages if role != "assistant")
            assert set(re.findall(r"user-\d+", heard)) == {user}
            assert replies(last)[0] == "The list is empty."
            assert all("has one list" in reply for reply in replies(last)[2:4])


def test_a_list_that_exists_is_refused_like_one_that_does_not():
    Conversation("other").call("tasks", {"add": ["Secret"]})
    own = Conversation("own")
    assert own.call("tasks", {"list": "other"}) == own.call("tasks", {"list": "nobody"})


def test_ids_that_differ_in_any_way_get_their_own_lists():
    ids = ["a", "A", "a ", " a", "a\n", "a+tasks", "a\0", "é", "\ud800", "x" * 500, "x" * 501]
    with punchlist.connect() as store:
        for number, conversation in enumerate(ids):
            assert Conversation(conversation, store=store).call("tasks", {"add": [f"T{number}"]}).ok
        found = [Conversation(one, store=store).task_list().tasks() for one in ids]
    assert [[t.content for t in own] for own in found] == [[f"T{n}"] for n in range(len(ids))]


def writes(text):
    item = {"content": text, "activeForm": text, "status": "pending", "priority": "low"}
    return {
        "native": [("tasks", {"add": [text]}), ("tasks", {})],
        "amplifier": [("todo", {"action": "create", "todos": [item]})],
        "pify": [("todo_write", {"items": [item]})],
        "pify-task": [("task_create", {"subject": text}), ("task_list", {})],
        "edb": [("TaskCreate", {"content": text}), ("TaskList", {})],
        "sherry": [("todowrite", {"todos": [item]}), ("todoread", {})],
        "taskflow": [
            ("taskflow_flow", {"action": "create", "flow_id": "f", "description": text}),
            ("taskflow_inspect", {"action": "summary", "flow_id": "f"}),
            ("taskflow_inspect", {"action": "list", "status_filter": "all"}),
        ],
    }


@pytest.mark.parametrize("dialects", [*([name] for name in writes("")), ["pify", "pify-task"]])
def test_no_dialect_or_setting_joins_two_conversations(dialects, project, monkeypatch):
    monkeypatch.setenv("PUNCHLIST_SCOPE", "project")
    monkeypatch.setenv("PUNCHLIST_LIST", "everyone")
    monkeypatch.setenv("PI_TODO", "everyone")
    (project / ".pi" / "tasks").mkdir(parents=True)
    edb_file = {
        "nextId": 2,
        "tasks": [{"id": "t1", "content": "Alice's file", "status": "pending"}],
    }
    (project / ".pi" / "tasks" / "tasks.json").write_text(json.dumps(edb_file))
    heard = {}
    for user in ("alice", "bob"):
        conversation = Conversation(user, dialect=dialects)
        conversation.begin()
        calls = [call for name in dialects for call in writes(f"Secret of {user}")[name]]
        answers = [conversation.call(*call) for call in calls]
        assert all(answer.ok for answer in answers), answers
        heard[user] = f"{answers} {conversation.before_request([], compacted=True)}".lower()
    assert "secret of bob" in heard["bob"]
    assert "alice" not in heard["bob"]


def test_a_flow_id_does_not_reach_another_conversation():
    alice, bob = (Conversation(user, dialect=["native", "taskflow"]) for user in ("alice", "bob"))
    alice.call("tasks", {"add": ["Secret"]})
    alice.call("taskflow_flow", {"action": "create", "flow_id": "f", "description": "Secret"})
    for flow_id in ("alice", "f", "alice+flow+f", "../alice"):
        assert not bob.call("taskflow_inspect", {"action": "summary", "flow_id": flow_id}).ok
        assert not bob.call("taskflow_flow", {"action": "cancel", "flow_id": flow_id}).ok


def test_live_conversations_on_a_shared_list_take_different_tasks():
    with punchlist.connect() as store:
        first, second = (Conversation(store=store, task_list="release") for _ in range(2))
        first.begin()
        first.call("tasks", {"add": ["Build", "Write the notes"]})
        second.begin()
        assert "is held by" in second.call("tasks", {"done": [1]}).text
        assert "Next up: #2" in second.before_request([]).message
