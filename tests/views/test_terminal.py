"""`list`, `watch` and `ui` as whole programs, in tmux."""

import json
import os
import re
import signal
import subprocess

import psutil
import pytest
from rich.cells import cell_len

import punchlist
from tests.support import PUNCHLIST, Model, eventually
from tests.views.samples import ESCAPES, MARKUP, WIDE
from tests.views.tmux import Terminal


@pytest.fixture
def store():
    with punchlist.connect() as opened:
        yield opened


@pytest.fixture
def job(plan):
    plan.complete(plan.add("Checked", check="true").id)
    plan.complete(plan.add("Claimed").id)
    plan.add("Write the long explanation that a narrow terminal must not cut short")
    return plan


def test_list_is_drawn_in_a_terminal_and_plain_in_a_pipe(job, cli):
    with Terminal("punchlist list; cat", 40) as terminal:
        terminal.shows("✔ #1 Checked  verified", "✔ #2 Claimed  unverified", "short")
        assert "\x1b[32m" in terminal.screen(colours=True)
    assert cli("list").splitlines()[1:3] == ["[x] #1 Checked  (verified)", "[x] #2 Claimed"]


def test_no_color_and_ascii(job):
    with Terminal("NO_COLOR=1 LC_ALL=C punchlist list; cat") as terminal:
        assert terminal.shows("x #1 Checked  verified", "short").isascii()
        assert "\x1b" not in terminal.screen(colours=True)


@pytest.mark.parametrize("env", ["", "NO_COLOR=1"])
def test_ui_keeps_to_the_terminals_own_colours(job, env):
    with Terminal(f"{env} punchlist ui") as terminal:
        terminal.shows("Checked", "q quit")
        terminal.press("e")
        terminal.shows("enter save")
        sequences = re.findall(r"\x1b\[([0-9;]*)m", terminal.screen(colours=True))
    codes = {int(code or 0) for sequence in sequences for code in sequence.split(";")}
    assert not codes & {30, 37, 38, *range(40, 49), 97}  # Black, white, RGB or a background.
    assert (32 in codes) == (not env)


def test_watch_follows_changes_lists_and_settings(location, cli):
    with (
        Terminal([PUNCHLIST, "watch", "--db", location]) as terminal,
        punchlist.connect(location) as store,
    ):
        terminal.shows("No tasks.")
        plan = store.task_list()
        plan.add("Build", active_form="Building", check="false")
        plan.start(1)
        terminal.shows("✳ #1 Building")
        terminal.shows("✽ #1 Building")
        with pytest.raises(punchlist.CheckFailed):
            plan.complete(1)
        terminal.shows("its check failed")
        Model(store, "s1")(goal="Port the parser", add=[{"content": "Read it"}])
        assert "Building" not in terminal.shows("Port the parser", "Read it")
        cli("config", "style", "pify")
        terminal.shows("☰ todo 0/1")


def test_watch_fits_any_size_around_the_active_task(plan):
    for number in range(1, 61):
        plan.add(f"Step {number}.")
    plan.start(30)
    with Terminal([PUNCHLIST, "watch"], 60, 20) as terminal:
        terminal.shows("main", "+27 above", "Step 30.", "and 19 more", "started #30")
        terminal.resize(40, 8)
        terminal.shows("main", "Step 30.", "and 29 more")
        terminal.resize(40, 1)
        terminal.shows("0/60 done", "Step 30.")


def test_watch_outlives_a_broken_settings_file(job, project):
    settings = project / ".punchlist" / "config.toml"
    with Terminal([PUNCHLIST, "watch"], 200) as terminal:
        terminal.shows("Checked")
        settings.write_text("style = ")
        terminal.shows("Checked", "not valid TOML")
        settings.unlink()
        job.add("Wake it")
        assert "TOML" not in terminal.shows("Wake it")


@pytest.mark.parametrize("ending", ["q", "C-c", "SIGTERM"])
def test_watch_gives_the_terminal_back(job, project, ending):
    watch = "sh -c 'echo $$ > pid; exec punchlist watch'"
    script = f"trap : INT; was=$(stty -g); {watch}; echo exit $? $(stty -g | grep -cxF $was); cat"
    with Terminal(script) as terminal:
        terminal.shows("Checked")
        if ending == "SIGTERM":
            os.kill(int((project / "pid").read_text()), signal.SIGTERM)
        else:
            terminal.press(ending)
        terminal.shows("exit 0 1")
        flags = [terminal.fact(name) for name in ("alternate_on", "cursor_flag", "wrap_flag")]
        assert flags == ["0", "1", "1"]


@pytest.mark.parametrize("command", [["watch", "--style", "amplifier"], ["ui"]])
def test_awkward_text_at_40_columns(plan, command):
    for text in (WIDE[0], WIDE[1], "🚀👍🏽⚠️1️⃣" * 9, WIDE[3], MARKUP, ESCAPES):
        plan.add(text)
    with Terminal([PUNCHLIST, *command], 40, 30) as terminal:
        screen = terminal.shows("修复解析器", "[bold red]x[/]", "\ufffd[31mred", "╯")
        framed = [line for line in screen.splitlines() if line.startswith("│")]
        assert len(framed) >= 6
        assert {(cell_len(line), line[-1]) for line in framed} == {(40, "│")}
        assert "🚀👍⚠ 1 🚀" in screen  # tmux and Rich agree on the width of these.
        assert terminal.fact("pane_title") != "title"


def test_ui_takes_typing_at_once_and_shows_others_changes(job, cli):
    # The shell tells the exit code, since tmux 3.3 sometimes fails to collect a pane's.
    with Terminal("punchlist ui; echo exited $?; cat", 110) as terminal:
        terminal.shows("Checked", "q quit")
        terminal.press("a", "x d and 漢字", "Enter")
        terminal.shows("Added #4 x d and 漢字")
        cli("done", 4)
        terminal.shows("漢字  unverified")
        terminal.press("q")
        terminal.shows("exited 0")
    assert job.info().counts.total == 4


def test_closing_the_terminal_ends_ui_and_its_check(plan, project):
    plan.add("Slow", check="echo $$ > pid; sleep 200")
    pid = project / "pid"
    with Terminal([PUNCHLIST, "ui"]) as terminal:
        terminal.shows("Slow")
        terminal.press("d")
        check = eventually(lambda: pid.exists() and pid.read_text())
        processes = [psutil.Process(int(check)), psutil.Process(int(terminal.fact("pane_pid")))]

    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    try:
        eventually(lambda: all(map(has_ended, processes)))
    finally:
        for process in processes:
            if not has_ended(process):
                process.kill()
    assert plan.get(1).status == "pending"


def test_watch_in_a_pipe_prints_each_change(job):
    with (
        subprocess.Popen([PUNCHLIST, "watch"], stdout=subprocess.PIPE, text=True) as text,
        subprocess.Popen([PUNCHLIST, "watch", "--json"], stdout=subprocess.PIPE) as data,
    ):
        try:
            first = "".join(iter(text.stdout.readline, "\n"))
            assert "Checked  verified" in first
            assert "\x1b" not in first
            assert json.loads(data.stdout.readline())["total"] == 3
            job.add("More")
            assert "#4 More" in "".join(iter(text.stdout.readline, "\n"))
            assert json.loads(data.stdout.readline())["tasks"][-1]["content"] == "More"
        finally:
            text.kill()
            data.kill()


def test_ui_needs_a_terminal(cli):
    assert "needs a terminal" in cli("ui", code=2)
