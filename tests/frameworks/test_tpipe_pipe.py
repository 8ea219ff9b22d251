"""TPipe's flow through the providers' real clients, against a stub on loopback."""

import asyncio
import json
import signal
import subprocess
import sys

import pytest

import punchlist
from punchlist.frameworks.tpipe import (
    BedrockPipe,
    ConverseRole,
    MultimodalContent,
    Pipe,
    awork_through,
    work_through,
)
from tests.frameworks.providers import Providers
from tests.frameworks.todos import KEY, done, filed, garden, history, load, save

PIPES = {
    "bedrock": (BedrockPipe, "/converse"),
    "openai": (lambda: Pipe().set_model("openai-chat:gpt-4o"), "/v1/chat/completions"),
    "anthropic": (lambda: Pipe("anthropic:claude-haiku-4-5"), "/v1/messages"),
    "ollama": (lambda: Pipe("ollama:qwen3"), "/v1/chat/completions"),
}


@pytest.fixture
def providers(monkeypatch):
    with Providers() as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
        server.shutdown()


@pytest.fixture
def pipe(providers):
    save(KEY, garden(), write_to_disk=True)
    return BedrockPipe().set_system_prompt("You garden.").set_todo_list_page_key(KEY)


@pytest.mark.parametrize("provider", PIPES)
def test_the_whole_flow(providers, provider, cli):
    make, route = PIPES[provider]
    save(KEY, garden(), write_to_disk=True)
    pipe = make().set_system_prompt("You garden.").set_todo_list_page_key(KEY).apply_system_prompt()
    todo_list = load(KEY)
    for task in todo_list.tasks.tasks:
        content = MultimodalContent(f"Do {task.task_number}")
        todo_list.set_todo_task_number(task.task_number, content)
        answer = pipe.execute(content)
        task.is_complete = True
        todo_list.work_history.add(ConverseRole.AGENT, answer)
        save(KEY, todo_list, write_to_disk=True)
    assert pipe.execute("Sum up").text == "Did: Sum up"

    assert all(sent.path.endswith(route) for sent in providers.sent)
    assert [sent.user for sent in providers.sent] == ["Do 1", "Do 5", "Do 100", "Sum up"]
    system, instructions, listed, focus = providers.sent[1].system.split("\n\n")
    peas = {
        "taskNumber": 5,
        "task": "Sow the peas (café row)",
        "completionRequirements": 'Each row says "sown"',
        "isComplete": False,
    }
    assert system == "You garden."
    assert all(field in instructions for field in peas)
    assert json.loads(listed).keys() == {"tasks"}
    assert [task["isComplete"] for task in json.loads(listed)["tasks"]] == [True, False, False]
    assert json.loads(listed)["tasks"][1] == json.loads(focus.partition("\n")[2]) == peas
    assert providers.sent[3].system.endswith(str(load(KEY)))
    assert history(load(KEY)) == [("agent", f"Did: Do {n}") for n in (1, 5, 100)]
    assert [(info["name"], info["completed"]) for info in cli.json("--global", "lists")] == [
        (KEY, 3)
    ]


def test_bedrock_has_a_default_model_and_takes_its_ids(providers):
    BedrockPipe().execute("Hello")
    BedrockPipe(region="eu-west-1").set_model("amazon.nova-pro-v1:0").execute("Hello")
    assert "claude" in providers.sent[0].model
    assert providers.sent[1].model == "amazon.nova-pro-v1:0"


def test_settings_reach_the_provider_and_an_answer_cut_short_is_reported(providers, caplog):
    BedrockPipe().execute("Hello")
    assert not caplog.records
    BedrockPipe(settings={"max_tokens": 1}).execute("Hello")
    assert "cut short" in caplog.text


def test_the_list_is_sent_only_once_applied_and_while_it_is_switched_on(pipe, providers):
    assert (pipe.todo_page_key, pipe.inject_todo_list) == (KEY, True)
    pipe.execute("Before")
    pipe.apply_system_prompt().inject_todo_list = False
    pipe.execute("Off")
    pipe.set_todo_list_page_key("unknown").execute("Empty")
    assert [sent.system for sent in providers.sent] == ["You garden."] * 3


def test_own_instructions_replace_the_default_and_an_unknown_number_is_no_focus(pipe, providers):
    pipe.set_todo_list_instructions("Mind this:").apply_system_prompt()
    load(KEY, copy=False).find(1).is_complete = True  # Not saved, so not sent.
    pipe.execute(MultimodalContent("Go").set_todo_task_number(2))
    assert providers.sent[0].system == f"You garden.\n\nMind this:\n\n{garden()}"


def test_one_client_serves_many_calls_also_inside_an_event_loop(providers):
    from pydantic_ai.models import infer_model

    async def inside():
        return pipe.execute("Two").text, (await Pipe("ollama:qwen3").aexecute("Three")).text

    pipe = Pipe(infer_model("openai-chat:gpt-4o"))
    assert pipe.execute("One").text == "Did: One"
    assert asyncio.run(inside()) == ("Did: Two", "Did: Three")


def test_a_pipe_without_a_model_says_so():
    with pytest.raises(punchlist.InvalidInput, match="set_model"):
        Pipe().execute("Hello")


def test_the_loop_tries_again_with_the_reason(pipe, providers):
    async def verify(task, answer):
        return task.task_number != 5 or "deeper" in answer.text or "Sow them deeper."

    assert done(asyncio.run(awork_through(pipe, verify=verify))) == [1, 5, 100]
    assert providers.sent[2].user.endswith("Sow them deeper.")
    assert [role for role, _ in history(load(KEY))] == [
        "agent",
        "agent",
        "system",
        "agent",
        "agent",
    ]


def test_a_task_that_is_never_verified_stays_open_and_stops_the_loop(pipe, providers):
    with pytest.raises(punchlist.CheckFailed, match="Task 5 stays open after 2 tries"):
        work_through(pipe, verify=lambda task, answer: task.task_number == 1, attempts=2)
    assert (done(load(KEY)), len(providers.sent)) == ([1], 3)


def test_the_loop_obeys_a_check_added_from_the_command_line(pipe, providers, cli, project):
    def answer(sent):
        if "check failed" in sent.user:
            (project / "trench").touch()
        return "Done."

    cli("--global", "--list", KEY, "edit", 1, "--check", "ls trench")
    providers.answer = answer
    assert done(work_through(pipe)) == [1, 5, 100]
    assert len(providers.sent) == 4
    assert cli.json("--global", "--list", KEY, "show", 1)["verified"]


def test_killed_midway_it_goes_on_at_the_first_open_task(pipe, providers):
    def answer(sent):
        if len(providers.sent) == 2:
            child.kill()
            child.wait()
        return "Done."

    providers.answer = answer
    code = f"work_through(BedrockPipe().set_todo_list_page_key({KEY!r}))"
    child = subprocess.Popen(
        [sys.executable, "-c", f"from punchlist.frameworks.tpipe import *; {code}"]
    )
    assert child.wait() == -signal.SIGKILL
    assert [task["isComplete"] for task in filed()["tasks"]["tasks"]] == [True, False, False]
    save(KEY, garden(), write_to_disk=True, overwrite=False)
    assert len(history(work_through(pipe))) == 3
    assert [sent.user.split()[0] for sent in providers.sent] == ["Dig", "Sow", "Sow", "Water"]
