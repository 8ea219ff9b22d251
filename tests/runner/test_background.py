"""Background tasks, from the command line and as a model's tools use them."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import punchlist
from punchlist.core import dispatching, editing, lifecycle
from punchlist.core.errors import Refused
from punchlist.core.owners import Hold
from punchlist.lists import attempts
from punchlist.lists.store import open_store_of
from punchlist.lists.task_list import context_of
from punchlist.process.output import LOG_BYTES, LogFile, read_log
from punchlist.runner import background, detached
from punchlist.runner.logs import existing_log
from tests.runner.support import WAITS, Runner, is_alive, started
from tests.support import PUNCHLIST, Model, eventually

PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def test_a_background_task_outlives_its_command_and_is_checked(cli, plan, location, monkeypatch):
    monkeypatch.setenv("PUNCHLIST_DB", location)
    plan.add("Build", run=f"echo begun; {WAITS}; echo ended; touch built", check="test -e built")
    cli("start", 1, "--background")
    eventually(lambda: background.output(context_of(plan), 1))
    assert cli("output", 1) == "begun\n"
    assert "already running" in cli("start", 1, "--background", code=1)
    Path("go").touch()
    assert cli("output", 1, "--follow").startswith("begun\nended\n")
    assert plan.get(1).verified
    shown = cli.json("output", 1)
    assert (shown["state"], shown["exit_code"]) == ("completed", 0)
    assert "no running process" in cli("stop", 1, code=1)


def test_stop_ends_a_tree_that_ignores_sigterm(cli, main):
    Path("stubborn").write_text("trap '' TERM; echo $$ >> pids; sleep 900")
    children = "sh stubborn & setsid sh stubborn & (env -i setsid /bin/sh stubborn; true) &"
    main.add("Stubborn", run=f"{children} (setsid sh stubborn &); . ./stubborn")
    cli("start", 1, "--background")
    pids, began = started(5), time.monotonic()
    cli("stop", 1)
    assert time.monotonic() - began >= 5 and not any(map(is_alive, pids))
    assert main.get(1).status == "cancelled"
    assert background.state(context_of(main), 1).state == "stopped"


def test_stop_lets_a_runners_task_clean_up(cli, main):
    main.add("Tidy", run=f"trap 'touch tidied; exit 0' TERM; {WAITS}")
    runner = Runner()
    started()
    cli("stop", 1)
    runner.ends(1)
    assert os.path.exists("tidied") and main.get(1).status == "cancelled"


def test_a_gigabyte_of_output_costs_little_memory_and_keeps_its_end(cli, main):
    Path("noise").write_bytes(os.urandom(1_000_000))
    flood = "import sys; b = open('noise', 'rb').read(); sys.stdout.buffer.writelines([b] * 1000)"
    main.add("Flood", run=f'{sys.executable} -c "{flood}"; echo; echo the very end')
    measured = subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, PUNCHLIST, "run"])
    assert int(measured) < 100_000  # Kilobytes.
    (log,) = Path(".punchlist/logs").iterdir()
    assert LOG_BYTES // 2 <= log.stat().st_size <= LOG_BYTES
    shown = cli("output", 1)
    assert shown.startswith("[punchlist dropped the first 99") and shown.endswith("the very end\n")
    assert "\x1b" not in shown and "\0" not in shown


def test_offsets_stay_good_when_a_logs_start_is_dropped():
    log, offset = LogFile(os.path.abspath("a.log")), 0
    for number in range(400):
        log.write(chunk := b"%07d\n" % number * 8000)
        data, offset = read_log(log.path, offset)
        assert data == chunk
    log.close()
    assert read_log(log.path, last=8) == (b"0000399\n", 400 * 64_000)


def test_a_character_split_between_reads_stays_whole(plan):
    plan.add("Split", run=f"printf 'a\\303'; {WAITS}; printf '\\251'")
    ctx = context_of(plan)
    background.start(ctx, 1)
    first = eventually(lambda: (chunk := background.read(ctx, 1)).text and chunk)
    Path("go").touch()
    background.wait(ctx, [1], 60)
    assert first.text + background.read(ctx, 1, first.offset).text == "aé"


def test_the_end_of_the_output_is_in_the_store_for_other_machines(plan):
    plan.add("Fails", run="echo the reason; exit 3")
    ctx = context_of(plan)
    background.start(ctx, 1)
    process = background.wait(ctx, [1], 60)[1]
    assert (process.state, process.exit_code, plan.get(1).status) == ("error", 3, "failed")
    os.remove(process.log)
    assert background.output(ctx, 1) == "the reason"


def test_a_key_from_the_store_can_name_only_a_log(store):
    Path("secret.log").write_text("secret")
    assert existing_log(open_store_of(store), os.path.abspath("secret")) is None


def test_a_model_dispatches_under_the_rule_on_commands(model, plan):
    ctx = model.caller.ctx
    model.does(editing.add, "Its own", run=WAITS)
    with pytest.raises(Refused, match="unapproved") as refusal:
        background.start(ctx, 1)
    assert "punchlist approve" not in str(refusal.value) and plan.get(1).status == "pending"
    plan.approve(1)
    background.start(ctx, 1)
    assert background.wait(ctx, [1], 0.2)[1].state == "running"
    assert list(background.running(ctx)) == [1]
    assert background.stop(ctx, 1).state == "stopped"


def test_a_model_can_neither_stop_nor_fail_a_pinned_task(model, plan):
    plan.add("The person's", run=WAITS, check="false")
    ctx = model.caller.ctx
    background.start(ctx, 1)
    (child,) = started()
    with pytest.raises(Refused, match="pinned"):
        background.stop(ctx, 1)
    assert is_alive(child)
    Path("go").touch()
    assert background.wait(ctx, [1], 60)[1].state == "error"
    assert plan.get(1).status == "waiting"


@pytest.mark.parametrize("db", [":memory:", "flows.db"])
def test_a_kept_task_stays_in_progress_until_any_session_takes_it_back(db):
    with punchlist.connect(db, settings={"agent": "echo >> runs; echo found three"}) as store:
        model, plan = Model(store, "first", "main"), store.task_list()
        ctx = model.caller.ctx
        model.does(editing.add, "Look into it")
        ticket = model.does(background.begin, ctx.settings, 1).value
        for _ in range(2):
            background.launch(ctx, ticket, keep=True)
        process = background.wait(ctx, [1], 60)[1]
        assert (process.state, process.result) == ("completed", "found three")
        assert Path("runs").read_text() == "\n" and process.key == ticket.key
        assert plan.get(1).status == "in_progress" and plan.claim(owner="other") is None
        later = Model(store, "second", "main")
        later.does(dispatching.clear_owner, 1)
        assert later.does(lifecycle.complete, 1).value.status == "completed"
        eventually(lambda: not any("_supervise" in t.name for t in threading.enumerate()))


def test_a_supervisor_that_arrives_after_the_stop_does_not_make_it_run(plan, monkeypatch):
    ctx, late = context_of(plan), []
    plan.add("Work", run="touch ran")
    monkeypatch.setattr(detached, "detach", lambda _, assignment: late.append(assignment))
    background.start(ctx, 1)
    assert background.stop(ctx, 1).state == "stopped"
    (assignment,) = late
    assert attempts.adopt(ctx, 1, Hold(assignment.owner, assignment.attempt)) is None
    assert background.state(ctx, 1).state == "stopped"
