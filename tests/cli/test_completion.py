"""Tab, pressed in real shells under tmux."""

import os
import shutil
from contextlib import contextmanager

import pytest

import punchlist
from punchlist.cli.catalog import COMMANDS
from punchlist.cli.completion import SOURCES
from punchlist.cli.parsing import load
from tests.support import IN_CI, eventually
from tests.views.tmux import Terminal

SHELLS = {
    "bash": (
        "bash --norc",
        'bind "set show-all-if-ambiguous on"; eval "$(punchlist completion bash)"',
    ),
    "zsh": ("zsh -f", 'autoload compinit; compinit -u -D; eval "$(punchlist completion zsh)"'),
    "fish": (
        "fish --no-config",
        "set fish_autosuggestion_enabled 0; punchlist completion fish | source",
    ),
}
AWKWARD = 'odd $(touch ran) `touch ran`; it\'s "é": *'


@contextmanager
def prompt(shell):
    if not (shutil.which(shell) and shutil.which("tmux")):
        assert not IN_CI, f"CI must install {shell} and tmux"
        pytest.skip(f"{shell} or tmux is not installed")
    command, setup = SHELLS[shell]
    with Terminal(f"exec {command}", 160, 60) as terminal:
        terminal.press(f"{setup}; echo ready | tr r R", "Enter")
        terminal.shows("Ready")
        yield terminal


def tab(terminal, typed, *expected):
    terminal.press("C-e", "C-u", "clear; echo blank | tr b B", "Enter")
    eventually(lambda: terminal.screen().startswith("Blank") and "clear" not in terminal.screen())
    terminal.press("-l", typed)
    terminal.press("Tab")
    screen = terminal.shows(*expected)
    assert not os.path.exists("ran")
    return screen


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_at_a_prompt(shell, project):
    (project / "plans").mkdir()
    (project / "plans" / "spring.md").touch()
    with punchlist.connect() as store:
        store.task_list(AWKWARD).add("Behind the odd name")
        for number in range(1, 13):
            store.task_list("many").add(f"Step {number}")
        store.task_list("beds").add("Dig\nthe \x1b[2Jbed")
        store.task_list("beds").add(AWKWARD)
    shows_descriptions = shell != "bash"

    with prompt(shell) as terminal:
        tab(terminal, "punchlist reo", "punchlist reopen")
        tab(terminal, "punchlist --json add Sow --accept", "--acceptance")
        tab(terminal, "punchlist add Sow --priority h", "--priority high")
        tab(terminal, "punchlist config requ", "config require_evidence")
        tab(terminal, "punchlist config scope pr", "scope project")
        tab(terminal, "punchlist import plans/sp", "plans/spring.md")
        described = ["Step 10", "Step 12"] * shows_descriptions
        tab(terminal, "punchlist --list many done 1", "10 ", "11 ", "12", *described)
        if shows_descriptions:
            tab(terminal, "punchlist done ", "Dig the �[2Jbed", AWKWARD)
        tab(terminal, "punchlist list --list od", "touch")
        terminal.press("Enter")
        terminal.shows("Behind the odd name")
    assert not os.path.exists("ran")


def suggested(cli, line):
    asking = {"_ARGCOMPLETE": "1", "_ARGCOMPLETE_SHELL": "fish", "_ARGCOMPLETE_IFS": "\n"}
    answer = os.path.join(os.environ["HOME"], "suggested")
    asking |= {"COMP_LINE": line, "COMP_POINT": str(len(line))}
    assert cli(env={**asking, "_ARGCOMPLETE_STDOUT_FILENAME": answer}) == ""
    with open(answer) as file:
        return file.read().split()


def test_every_command_is_offered_and_nothing_is_created(cli, project):
    assert suggested(cli, "punchlist ") == suggested(cli, "punchlist help ") == list(COMMANDS)
    assert suggested(cli, "punchlist done ") == []
    assert list(project.iterdir()) == []


def test_a_list_may_be_named_like_the_command(cli):
    cli("add", "Dig", "--list", "done")
    cli("add", "Sow", "--list", "done")
    cli("add", "Weed", "--list", "other")
    assert suggested(cli, "punchlist --list done done ") == ["1", "2"]
    assert suggested(cli, "punchlist edit 1 --list done --after ") == ["1", "2"]
    assert suggested(cli, "punchlist add ") == []


def test_a_store_that_cannot_be_read_suggests_nothing(cli, project):
    (project / "broken.db").write_text("not a database, " * 100)
    assert suggested(cli, "punchlist --db broken.db done ") == []


def test_every_source_belongs_to_an_argument():
    names = {action.dest for name in COMMANDS for action in load(name)[1]._actions}
    assert SOURCES.keys() - names == {"command"}
