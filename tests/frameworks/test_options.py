"""The options that every adapter shares, and what happens without an extra."""

import asyncio
import os
import subprocess
import sys
import threading
from contextvars import ContextVar

import pytest

import punchlist
from punchlist.frameworks.loop import Conversation

FRAMEWORKS = ("pydantic_ai", "langchain", "agents", "amplifier_core")
DONE = ("tasks", {"done": [1]})


def planned(**options):
    conversation = Conversation("chat", **options)
    assert conversation.call("tasks", {"add": ["Build"]}).ok
    return conversation


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_importing_punchlist_loads_no_framework():
    modules = "punchlist, punchlist.frameworks.loop, punchlist.frameworks.tpipe"
    done = python(f"import sys, {modules}; print(sys.modules.keys() & {FRAMEWORKS})")
    assert done.stdout == "set()\n", done.stderr


@pytest.mark.parametrize(
    ("extra", "use"),
    [
        ("pydantic-ai", "import punchlist.frameworks.pydantic_ai"),
        ("langchain", "import punchlist.frameworks.langchain"),
        ("openai-agents", "import punchlist.frameworks.openai_agents"),
        ("amplifier", "import punchlist.frameworks.amplifier"),
        ("tpipe", "from punchlist.frameworks.tpipe import *; BedrockPipe().execute('Hello')"),
    ],
)
def test_a_missing_extra_names_its_install_command(extra, use):
    # Without site-packages, nothing is installed but punchlist itself.
    source = os.path.dirname(os.path.dirname(punchlist.__file__))
    code = f"import sys; sys.path.insert(0, {source!r}); {use}"
    done = subprocess.run([sys.executable, "-S", "-c", code], capture_output=True, text=True)
    last = done.stderr.splitlines()[-1]
    assert "MissingExtra" in last and f'pip install ".[{extra}]"' in last


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"list": "x"}, "no key 'list'"),
        ({"dialect": "jira"}, "dialect"),
        ({"policy": "quiet"}, "policy must be a dict"),
        ({"policy": {"nudge": 3}}, "no key 'nudge'"),
        ({"policy": {"mute": ["everything"]}}, "mute"),
        ({"policy": {"mute": True}}, "mute must be a name or a list"),
        ({"policy": {"writing_tools": [print]}}, "writing_tools must be a name or a list"),
        ({"dialect": 7}, "dialect must be a name or a list"),
        ({"policy": {"max_stalls": -1}}, "whole number"),
        ({"verifier": "pytest"}, "must be a function"),
        ({"task_list": " "}, "blank"),
        ({"task_list": 7}, "task_list"),
        ({"store": 7}, "store"),
    ],
)
def test_a_bad_option_is_refused_at_once(options, cause):
    with pytest.raises(punchlist.InvalidInput, match=cause):
        Conversation(**options)


@pytest.mark.parametrize("dialect", [["sherry", "taskflow"], ["taskflow", "sherry"]])
def test_the_todo_list_steers_whichever_dialect_is_named_first(dialect):
    conversation = Conversation(dialect=dialect)
    conversation.call("todowrite", {"todos": [{"content": "Dig", "status": "in_progress"}]})
    assert "Next up: Dig" in conversation.after_answer()


def test_a_function_chooses_each_conversations_list_and_verifier():
    def list_for(conversation):
        user = conversation.partition("/")[0]
        return store.task_list(user, verifier=lambda task: f"Ask {user} first.")

    with punchlist.connect(":memory:") as store:
        first = Conversation("ada/1", task_list=list_for, verifier=lambda task: True)
        first.call("tasks", {"add": ["Build"], "pause": True})
        assert "Ask ada first." in Conversation("ada/2", task_list=list_for).call(*DONE).text
        assert not first.call(*DONE).ok


@pytest.mark.parametrize("verdict", [False, None, "", 1])
def test_only_true_passes(verdict):
    assert not planned(verifier=lambda task: verdict).call(*DONE).ok


def test_a_verifier_that_raises_refuses_with_the_cause():
    async def verifier(task):
        raise KeyError("wheel")

    assert "KeyError: 'wheel'" in planned(verifier=verifier).call(*DONE).text


def test_an_async_verifier_has_the_checks_time_limit():
    store = punchlist.connect(settings={"check_timeout": 0.01})
    conversation = planned(store=store, verifier=lambda task: asyncio.Event().wait())
    assert "ran out of time" in conversation.call(*DONE).text


def test_an_async_verifier_runs_on_the_callers_loop_and_in_its_context():
    user = ContextVar("user")

    async def main():
        async def verifier(task):
            return (asyncio.get_running_loop(), user.get()) == (loop, "ada")

        loop = asyncio.get_running_loop()
        user.set("ada")
        return await planned(verifier=verifier).acall(*DONE)

    assert asyncio.run(main()).ok


def test_cancelling_a_call_cancels_its_verifier_and_completes_nothing():
    logged = threading.Event()

    async def main():
        began, ended = asyncio.Event(), asyncio.Event()

        async def verifier(task):
            began.set()
            try:
                await asyncio.Event().wait()
            finally:
                ended.set()

        conversation = planned(verifier=verifier)
        conversation.task_list().subscribe(lambda event: logged.set())
        call = asyncio.create_task(conversation.acall(*DONE))
        await began.wait()
        call.cancel()
        await ended.wait()
        return conversation

    conversation = asyncio.run(main())
    assert logged.wait(60)
    assert conversation.task_list().get(1).status == "in_progress"


def test_on_change_hears_the_agent_and_a_later_subscriber_hears_everyone():
    agents, everyones = [], []
    conversation = planned(on_change=lambda task_list, event: agents.append(event.kind))
    conversation.task_list().subscribe(lambda event: everyones.append(event.kind))
    conversation.task_list().add("Tag")
    conversation.call(*DONE)
    assert (agents, everyones) == (["model", "model"], ["person", "model"])


def test_a_callback_that_fails_loses_no_change(caplog):
    conversation = planned(on_change=lambda task_list, event: 1 / 0)
    assert conversation.task_list().get(1).content == "Build"
    assert "ZeroDivisionError" in caplog.text


def test_using_a_writing_tool_counts_as_work():
    def stops_after(tool):
        conversation.begin()
        calls = [{"type": "function_call", "name": tool}, {"type": "function_call_output"}]
        conversation.before_request(calls)
        return conversation.after_answer() is None

    conversation = planned(policy={"writing_tools": ["save"]})
    assert stops_after("look")
    assert not stops_after("save")


def test_a_damaged_store_is_reported_by_the_tool_and_ends_no_run(project, caplog):
    (project / "tasks.db").write_bytes(b"not a database" * 100)
    conversation = Conversation(store=project / "tasks.db", task_list="release")
    conversation.begin()
    assert conversation.before_request([], compacted=True).message is None
    assert "damaged" in conversation.call("tasks", {}).text
    assert conversation.after_answer() is None
    assert "unsteered" in caplog.text
