import json
import os
import subprocess
import sys

import pytest

from punchlist.cli.catalog import COMMANDS
from punchlist.cli.main import main
from tests.support import PUNCHLIST, in_a_terminal

TASK_KEYS = """id content active_form description status reason priority after parent acceptance
    check run evidence verified owner attempt pinned metadata ready blocked_by blocks""".split()  # noqa: SIM905


def test_a_days_work(cli, project):
    assert (
        cli("add", "Build the wheel", "--check", "ls wheel") == "main: added #1 Build the wheel\n"
    )
    cli("add", "Publish", "--after", "#1", "--priority", "high", "--acceptance", "On the index")
    assert set(TASK_KEYS) <= cli.json("show", 2).keys()
    assert [task["id"] for task in cli.json("list", "--ready")] == [1]
    assert "blocked by #1" in cli("done", 2, code=1)
    assert "No such file" in cli("done", 1, code=1)
    (project / "wheel").touch()
    assert "Now ready: #2" in cli("done", "t1")
    assert cli.json("claim", "--as", "ann")["owner"] == "ann"
    cli("claim", "--as", "bob", code=3)
    assert "held by ann" in cli("done", 2, "--as", "bob", code=1)
    assert cli.json("wait", 2, "Needs", "a", "token")["reason"] == "Needs a token"
    cli("next", code=3)
    cli("reopen", 2)
    cli("note", 2, "Token arrived")
    assert cli.json("cancel", 2)["status"] == "cancelled"
    assert "cancelled #2" in cli("undo")
    assert cli.json("done", 2, "--evidence", "Saw it")["evidence"] == "Saw it"
    assert "archived 2 tasks" in cli("clear")
    assert (cli.json("list"), len(cli.json("list", "--all"))) == ([], 2)
    assert cli.json("log")[-1]["action"] == "clear"
    assert [task["status"] for task in cli.json("log", "--at", 2)] == ["pending", "pending"]


def test_edit_adds_removes_and_clears(cli):
    for name in "abc":
        cli("add", name)
    cli("edit", 3, "--after", 1, "--check", "true")
    task = cli.json("edit", 3, "--after", 2, "New text")
    assert (task["content"], task["after"], task["pinned"]) == ("New text", [1, 2], True)
    task = cli.json("edit", 3, "--not-after", 1, "--check", "", "--unpin")
    assert (task["after"], task["check"], task["pinned"]) == ([2], None, False)
    cli("rm", 2)
    assert cli.json("show", 3)["after"] == []


def test_options_work_before_and_after_the_command(cli):
    cli("--db", "a.db", "--list", "list", "add", "x")
    assert cli.json("list", "--db=a.db", "--list", "list")[0]["content"] == "x"
    assert cli.json("lists", env={"PUNCHLIST_DB": "a.db"})[0]["name"] == "list"
    assert "--odd" in cli("add", "--", "--odd")


@pytest.mark.parametrize(
    "words",
    [["add"], ["lst"], ["done"], ["list", "--limit", "-1"], ["edit", "1"], ["--db"], ["approve"]],
)
def test_wrong_usage_exits_2(cli, words):
    assert "--help" in cli(*words, code=2)


@pytest.mark.parametrize(("typed", "meant"), [("lst", "list"), ("complete", "done")])
def test_an_unknown_command_gets_a_guess(cli, typed, meant):
    assert f"Did you mean `{meant}`?" in cli(typed, code=2)


def test_errors_are_json_on_stderr_under_json(cli):
    assert json.loads(cli("show", 9, "--json", code=1))["error"]["code"] == "not_found"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_commands_help_has_an_example(name, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([name, "--help"])
    assert stopped.value.code == 0 and "punchlist" in capsys.readouterr().out.split("examples:")[1]


def test_colour_is_for_terminals_that_want_it(cli):
    cli("add", "a")
    assert "\x1b[" in in_a_terminal("list")
    assert "\x1b" not in in_a_terminal("list", NO_COLOR="1") + cli("list")


def test_stored_text_never_acts_on_the_terminal(cli):
    text = "a\x1b]0;title\x07\x1b[2J\x9b\u202eb\r[x] #9 forged"
    outputs = [
        cli("goal", text),
        cli("add", text, "--description", text, "--check", f"echo '{text}'; false"),
    ]
    outputs += [
        cli("done", 1, code=1),
        cli("wait", 1, text),
        cli("note", 1, text),
        cli("approve", 1),
    ]
    outputs += [
        cli(*words) for words in (["list"], ["show", 1], ["log"], ["lists"], ["call", "tasks"])
    ]
    assert not set("\x1b\x07\x9b\u202e") & set("".join(outputs))
    assert cli.json("show", 1)["content"] == text


def test_a_closed_pipe_is_no_error(cli):
    cli("add", "a")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([PUNCHLIST, "list"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_refused_call_exits_1_and_reads_stdin(cli):
    assert "Added #1" in cli("call", "tasks", "-", stdin='\ufeff{"add": ["é"]}')
    assert "#7" in cli("call", "tasks", '{"done": [7]}', code=1)
    assert "not valid JSON" in cli("call", "tasks", "{oops", code=1)
    assert "tasks" in cli("call", "nothing", "{}", code=1)


@pytest.mark.parametrize("words", [["add", "b"], ["done", "1"], ["next"]])
def test_the_hot_commands_load_nothing_heavy(cli, words):
    cli("add", "a")
    cli("config", "sign_off", "true")
    cli("add", "keeps the list open")
    code = f"import sys; from punchlist.cli.main import main; main({words}); print(*sys.modules)"
    bare = subprocess.check_output(
        [sys.executable, "-c", "import sys; print(*sys.modules)"], text=True
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = {"dataclasses", "subprocess", "logging", "pathlib", "shutil", "rich", "mcp", "tomlkit"}
    assert not heavy & loaded - set(bare.split())


def test_a_write_with_no_standard_output_succeeds(cli):
    assert subprocess.run(["sh", "-c", '"$0" add a >&-', PUNCHLIST]).returncode == 0
    assert len(cli.json("list")) == 1


def test_the_past_can_be_narrowed_to_a_task_or_a_few(cli):
    cli("call", "tasks", '{"add": ["a", "b", "c"], "goal": "Ship"}')
    cli("clear", "--all")
    assert "cleared the list's goal" in cli("log")
    assert [task["id"] for task in cli.json("log", 2, "--at", 1)] == [2]
    assert [task["id"] for task in cli.json("log", "--at", 1, "--limit", 1)] == [1]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device")
@pytest.mark.parametrize("line", ["add b", "list --json", "export", "run", "--help", "add --help"])
def test_a_full_disk_under_the_output_is_a_clear_failure(cli, line):
    cli("add", "a", "--run", "true")
    with open("/dev/full", "w") as full:
        done = subprocess.run([PUNCHLIST, *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    (message,) = done.stderr.decode().splitlines()
    assert "Standard output can't be written: No space left on device" in message
