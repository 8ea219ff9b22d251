"""`verify`, `diff`, and the life of a snapshot."""

import json
import os
import subprocess

import pytest

import punchlist
from tests.proof.support import (
    BROKEN,
    GREEN,
    MENDED,
    RED,
    TEST_ADD,
    TEST_DOUBLE,
    TESTS,
    UNITTEST,
    Session,
    commit,
    fingerprint,
    said,
    write,
)
from tests.server.serving import Served
from tests.support import PUNCHLIST, Model, git


def test_a_later_task_makes_an_earlier_one_stale_until_it_passes_again(store, project):
    commit(RED)
    session, runs = Session(store.task_list(), Model(store)), project.parent / "runs"
    check = f"echo >> {runs}; {UNITTEST}"
    session.does({"calc.py": MENDED}, check)
    session.does({"notes.txt": ""}, check)
    session.does({"calc.py": BROKEN}, None)
    runs.unlink()

    found = session.plan.verify()
    assert (found.ok, [task.id for task in found.stale], runs.read_text()) == (False, [1, 2], "\n")
    task = session.plan.get(1)
    assert (task.status, task.proof, task.verified) == ("completed", "proven", False)
    assert (
        "no longer passes" in task.findings[0] and "test_add" in session.plan.last_check(1).output
    )

    write({"calc.py": MENDED})
    assert session.plan.verify(1).ok
    assert session.plan.get(1).verified and "no longer" not in said(session.plan.get(1))
    assert session.plan.get(2).stale


def test_a_shortcut_spread_over_two_tasks_is_a_doubt_about_the_whole(session, cli):
    commit({**RED, "calc.py": MENDED})
    assert "would still pass: test_add" in said(session.does({TESTS: TEST_DOUBLE}))
    assert session.does({"calc.py": BROKEN}).proof == "passed"
    for _ in range(2):
        done = cli.run("verify")
        assert done.returncode == 1 and done.stdout.count("test_add fails on the new code") == 1
    for advice in (done.stdout, cli("report")):  # The test was removed in #1.
        assert "Any of the list's tasks" in advice and "diff 2" not in advice
    cli("accept", 2, "Nobody", "adds")
    assert cli.json("verify")["ok"]


def test_verify_finishes_what_there_was_no_time_for(session):
    commit(GREEN)
    write({".punchlist/config.toml": "proof_timeout = 0.01"})
    task = session.does({"calc.py": MENDED, TESTS: TEST_DOUBLE + TEST_ADD})
    assert task.proof == "passed" and "`punchlist verify` finishes it" in said(task)
    (task,) = session.plan.verify().checked
    assert task.proof == "proven" and "no time" not in said(task)


def test_verify_in_a_fresh_checkout_with_an_exported_list(session, cli, project):
    commit({**RED, "calc.py": MENDED})
    session.does({"notes.txt": ""})
    cli("export", "-o", "tasks.jsonl")
    commit({})
    git("clone", "-q", ".", "../ci")
    os.chdir("../ci")
    cli("import", "tasks.jsonl")
    assert "1 of 1 task" in cli("verify")
    write({TESTS: TEST_DOUBLE, "calc.py": BROKEN})
    assert json.loads(cli.run("verify", "--since", "HEAD", "--json").stdout)["doubtful"] == [1]
    write(RED)
    assert "is stale" in cli.run("verify").stdout and "FAIL: test_add" in cli("output", 1)
    assert "no commit" in cli("verify", "--since", "nowhere", code=1)


def test_a_doubt_travels_with_an_export(session, cli):
    commit(RED)
    task = session.does({TESTS: TEST_DOUBLE})
    cli("export", "-o", "tasks.jsonl")
    cli("import", "tasks.jsonl", "--list", "copy")
    copy = cli.json("show", 1, "--list", "copy")
    assert (copy["proof"], copy["findings"]) == ("doubtful", list(task.findings))


def test_a_diff_is_the_tasks_own_change_and_outlives_the_history(session, cli, project):
    commit(GREEN)
    write({"before.txt": "Not the task's\n", "staged.txt": "Nor this\n"})
    git("add", "staged.txt")
    session.id = session.plan.add("Mend it").id
    before = fingerprint()
    session.model(start=1)
    assert fingerprint() == before
    (project / "dos ü.txt").write_bytes(b"caf\xe9\r\n")
    write({"calc.py": MENDED, "staged.txt": None, "large.bin": "x" * 6_000_000})
    assert [file.path for file in session.plan.diff(1).files] == [
        "calc.py",
        "dos ü.txt",
        "staged.txt",
    ]
    session.done()
    assert git("for-each-ref", "--format=%(refname)") == "refs/heads/main"

    git("rm", "-rqf", "--cached", ".")
    git("commit", "-q", "--amend", "--allow-empty", "-m", "Nothing")
    git("reflog", "expire", "--expire=now", "--all")
    git("gc", "-q", "--prune=now")
    assert cli("diff", 1, "--stat").endswith("3 files, +2 -2\n")
    subprocess.run(f"{PUNCHLIST} diff 1 | git apply --reverse", shell=True, check=True)
    assert (project / "calc.py").read_text() == BROKEN and (project / "staged.txt").exists()


def test_a_repository_with_no_commit_has_snapshots_too(session):
    git("init", "-q")
    write(RED)
    assert session.does({"calc.py": MENDED}).proof == "proven"


def test_snapshots_go_with_their_list(session, cli, project):
    commit(GREEN)
    session.does({"kept.txt": "Kept\n"}, None)
    with punchlist.connect() as store:
        other = Session(store.task_list("other"), Model(store, name="other"))
        other.does({"secret.txt": "Secret\n"}, None)

    def is_stored(name):
        objects = {**os.environ, "GIT_OBJECT_DIRECTORY": ".punchlist/proof/objects"}
        return not subprocess.run(
            ["git", "cat-file", "-e", git("hash-object", name)], env=objects
        ).returncode

    assert is_stored("secret.txt")
    cli("lists", "--delete", "other")
    assert not is_stored("secret.txt") and "+Kept" in cli("diff", 1, "--list", "main")
    cli("lists", "--delete", "main")
    assert not (project / ".punchlist/proof/objects").exists()


def test_the_same_over_http(session, project):
    commit(RED)
    session.does({TESTS: TEST_DOUBLE})
    with Served(project.parent, db=str(project / ".punchlist/punchlist.db")) as served:
        api = served.api("main")
        assert api.get("tasks/1/diff").json()["files"] == [
            {"path": TESTS, "added": 0, "removed": 3}
        ]
        assert "Ran 1 test" in api.get("tasks/1/check").json()["output"]
        assert api.post("verify", json={}).json()["doubtful"] == [1]
        assert api.post("tasks/1/accept", json={"reason": "Fine"}).json()["task"]["verified"]


def test_a_persons_task_has_no_diff(session):
    commit(GREEN)
    session.plan.start(session.plan.add("By hand").id)
    with pytest.raises(punchlist.NotFound, match="no snapshot"):
        session.plan.diff(1)
