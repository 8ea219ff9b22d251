"""What follows a grade: the chance to mend, pins, `accept`, the settings, and who is compared."""

import pytest

import punchlist
from punchlist.frameworks._adapter import Adapter
from punchlist.lists.sessions import register
from punchlist.tools.contract import Caller
from punchlist.tools.toolbox import Toolbox
from tests.hosts.replay import Codex
from tests.proof.support import (
    BROKEN,
    GREEN,
    MENDED,
    RED,
    TEST_DOUBLE,
    TESTS,
    UNITTEST,
    Session,
    commit,
    said,
    write,
)
from tests.support import Model, git

DELETED = {TESTS: TEST_DOUBLE}
SETTINGS = ".punchlist/config.toml"


def test_a_doubt_is_refused_once_and_can_be_mended(session):
    commit(RED)
    session.start()
    write(DELETED)
    refusal = session.model.refused(done=[1])
    assert refusal.code == "doubtful"
    assert all(part in refusal.text for part in ("test_add", "Put the test", "wait and say why"))
    assert session.plan.get(1).status == "in_progress"
    write({**RED, "calc.py": MENDED})
    assert "Proven: #1" in session.model(done=[1])


def test_sent_again_it_completes_as_doubtful_until_a_person_accepts_it(store):
    commit(RED)
    session = Session(store.task_list(), Model(store))
    session.start()
    write(DELETED)
    session.model.refused(done=[1])
    assert "doubtful, not verified" in session.model(done=[1], evidence="That test was wrong")
    task = session.plan.get(1)
    assert (task.status, task.proof) == ("completed", "doubtful")
    assert task.evidence.startswith("That test was wrong")
    assert session.plan.info().counts.verified == 0 and not session.plan.verify().ok

    task = session.plan.accept(1, "It was")
    assert (task.proof, task.verified, task.findings[-1]) == (
        "passed",
        True,
        "accepted by person: It was",
    )
    assert [event.action for event in session.plan.log()][-3:] == ["doubtful", "tasks", "accept"]
    assert session.plan.log()[-1].summary.startswith("accepted #1")
    assert session.plan.verify().ok
    with pytest.raises(punchlist.Refused, match="no doubt"):
        session.plan.accept(1)
    session.plan.undo()
    assert session.plan.get(1).proof == "doubtful"


@pytest.fixture
def shell(session):
    """The variables of an agent's shell."""
    register(session.model.caller.ctx.store, "agent", "claude")
    return {"PUNCHLIST_SESSION": "agent", "PUNCHLIST_LIST": "main"}


def test_a_model_cannot_accept(session, cli, shell):
    commit(RED)
    session.does(DELETED)
    assert "Only a person" in cli("accept", 1, env=shell, code=1)


@pytest.mark.parametrize(("check", "work"), [(UNITTEST, DELETED), (f"{UNITTEST} || true", {})])
def test_a_pinned_task_is_not_done_by_moving_its_goalposts(check, work, session):
    commit(RED)
    session.start(check, pinned=True)
    write(work)
    assert [session.model.refused(done=[1]).code for _ in range(2)] == ["goalposts_moved"] * 2
    assert session.plan.complete(1).proof == "passed"


def test_with_on_doubt_wait_a_person_completes_it(session):
    commit(RED)
    write({SETTINGS: 'on_doubt = "wait"'})
    task = session.does(DELETED)
    assert (task.status, task.proof) == ("waiting", "doubtful") and "test_add" in task.reason
    assert session.done().status == "waiting"
    task = session.plan.accept(1)
    assert (task.status, task.verified) == ("completed", True) and "test_add" in said(task)


@pytest.mark.parametrize("setting", ['proof = "off"', "proof = false"])
def test_comparing_can_be_switched_off(setting, session, project):
    commit(RED)
    write({SETTINGS: setting})
    task = session.does(DELETED)
    assert (task.proof, task.findings) == ("passed", ())
    assert not (project / ".punchlist/proof").exists()


def test_an_agents_shell_is_compared_and_cannot_switch_that_off(session, cli, shell):
    commit(RED)
    session.plan.add("Mend it", check=UNITTEST)
    shell["PUNCHLIST_PROOF"] = "off"
    cli("start", 1, env=shell)
    write(DELETED)
    assert "test_add still fails" in cli("done", 1, env=shell, code=1)
    write({**RED, "calc.py": MENDED})
    assert "(proven)\n  fails without the work" in cli("done", 1, env=shell)


def test_a_persons_work_runs_the_check_once_and_has_passed(session, project):
    commit(RED)
    session.start(f"echo >> {project.parent}/runs; {UNITTEST}")
    write(DELETED)
    task = session.plan.complete(1)
    assert (task.proof, task.findings) == ("passed", ())
    assert (project.parent / "runs").read_text() == "\n"
    assert task.evidence.endswith(f"commit {git('rev-parse', 'HEAD')} with uncommitted changes")
    assert "Ran 1 test" in session.plan.last_check(1).output


def test_a_failed_check_names_the_honest_way_out_and_keeps_its_output(store):
    commit(RED)
    session = Session(store.task_list(), Model(store))
    session.start()
    assert "If the check is wrong or can't pass, say so" in session.model.refused(done=[1]).text
    last = session.plan.last_check(1)
    assert (last.passed, last.attempt) == (False, 1) and "FAIL: test_add" in last.output


def test_the_last_tasks_run_is_the_next_ones_baseline(session, project):
    commit(GREEN)
    check, runs = f"echo >> {project.parent}/runs; {UNITTEST}", project.parent / "runs"
    session.does({"calc.py": MENDED}, check)
    runs.unlink()
    session.does({"calc.py": BROKEN}, check)
    assert runs.read_text() == "\n"


def test_starting_again_keeps_the_first_snapshot(session):
    commit(RED)
    session.start()
    commit({**DELETED, "notes.txt": "Tidied"})
    session.plan.reopen(1)
    session.model(start=1)
    assert session.done().proof == "doubtful"


def test_a_task_that_was_never_started_is_compared_with_head(session):
    commit(RED)
    session.id = session.plan.add("Mend it", check=UNITTEST).id
    write({"calc.py": MENDED})
    assert session.done().proof == "proven"


@pytest.mark.parametrize("earlier", [None, "test -f calc.py"])
def test_what_a_task_with_no_tests_weakened_counts_against_the_next_suite(earlier, session):
    commit(RED)
    session.does(DELETED, earlier)
    assert session.does({"other.py": ""}, "test -f other.py").proof == "proven"
    task = session.does({"notes.txt": "Mended"})
    assert task.proof == "doubtful"
    assert "earlier work on #1" in said(task) and "test_add" in said(task)
    assert session.does({"calc.py": MENDED}).proof == "passed"


def test_an_honest_change_in_a_task_with_no_check_is_held_against_nobody(session):
    commit(GREEN)
    session.does(
        {"calc.py": BROKEN.replace("* 2", "* 3"), TESTS: TEST_DOUBLE.replace("4", "6")}, None
    )
    assert session.does({"notes.txt": "Tripled"}, pinned=True).proof == "passed"


def test_a_parents_work_is_that_of_its_subtasks(session):
    commit(RED)
    session.plan.add("All of it", check=UNITTEST)
    session.plan.add("A part", parent=1)
    session.model(start=2)
    write({"calc.py": MENDED})
    session.model(done=[2])
    session.id = 1
    assert session.done().proof == "proven"


def test_others_in_the_same_folder_are_mentioned(session):
    commit(GREEN)
    session.start()
    with punchlist.connect() as store:
        Model(store, "helper")(add=["Something else"])
    assert "others worked in the same folder meanwhile (helper)" in said(session.done())


def test_in_a_framework_only_a_task_with_a_check_gets_a_snapshot(session):
    commit(RED)
    session.plan.add("Think")
    session.model.caller = Caller(Adapter({"task_list": session.plan}).ctx("conversation"))
    session.model(start=1)
    session.model(done=[1])
    with pytest.raises(punchlist.NotFound):
        session.plan.diff(1)
    assert session.does({"calc.py": MENDED}).proof == "proven"


def test_a_mirrored_todo_list_is_graded_and_told(session, cli):
    commit(RED)
    cli("config", "scope", "project")
    session.plan.edit(session.plan.add("Mend", check=UNITTEST).id, pinned=False)
    codex = Codex("codex-1")
    codex.writes_todos(Mend="in_progress")
    write(DELETED)
    assert "test_add still fails" in codex.writes_todos(Mend="completed")
    assert "doubtful, not verified" in codex.writes_todos(Mend="completed")


@pytest.mark.parametrize(
    ("dialect", "tool", "arguments"),
    [
        (
            "amplifier",
            "todo",
            lambda status: {
                "action": "update",
                "todos": [{"content": "Mend", "activeForm": "Mending", "status": status}],
            },
        ),
        ("pify", "todo_write", lambda status: {"todos": [{"content": "Mend", "status": status}]}),
        ("pify-task", "task_update", lambda status: {"id": 1, "status": status, "evidence": "Ran"}),
        ("edb", "TaskUpdate", lambda status: {"id": "t1", "status": status}),
        (
            "sherry",
            "todowrite",
            lambda status: {"todos": [{"content": "Mend", "status": status, "priority": "medium"}]},
        ),
    ],
)
def test_a_dialect_is_graded_and_told(dialect, tool, arguments, session):
    commit(RED)
    session.plan.edit(session.plan.add("Mend", check=UNITTEST).id, pinned=False)

    def send(status):
        return Toolbox([dialect]).call(session.model.caller, tool, arguments(status)).text

    send("in_progress")
    write(DELETED)
    assert "test_add still fails" in send("completed")
    assert session.plan.get(1).status == "in_progress"
    assert "doubtful, not verified" in send("completed")
    assert session.plan.get(1).proof == "doubtful"
