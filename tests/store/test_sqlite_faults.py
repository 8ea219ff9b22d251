"""What can go wrong with a file, and what the person is told."""

import json
import os
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

import punchlist
from punchlist import Refused, StoreError
from punchlist.cli.main import main
from punchlist.lists.context import open_store
from punchlist.lists.store import Store, open_store_of
from punchlist.store import schema
from tests.promises.releases import RELEASES, dumps, kept
from tests.support import PUNCHLIST, git

DB = ".punchlist/punchlist.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_reading_creates_nothing(cli, project):
    for words in (["list"], ["lists"], ["log"], ["config"], ["goal"], ["use"], ["call", "tasks"]):
        cli(*words)
    cli("next", code=3)
    cli("claim", "--as", "w", code=3)
    cli("done", 1, code=1)
    cli("call", "tasks", '{"done": [1]}', code=1)
    assert [path.name for path in project.parent.rglob("*")] in (
        ["home", "project"],
        ["project", "home"],
    )


def newer(path):
    sql(path, "PRAGMA user_version = 99")


def garbage(path):
    path.write_bytes(b"These are my notes, not a database.\n" * 200)


def torn(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE invoices (id)")


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (newer, "newer punchlist"),
        (garbage, "damaged"),
        (torn, "damaged"),
        (foreign, "another program"),
    ],
)
def test_a_store_that_cannot_be_used_is_named_and_left_alone(cli, project, spoil, cause):
    cli("add", "a")
    spoil(project / DB)
    before = (project / DB).read_bytes()
    for words in (["add", "b"], ["list"]):
        error = cli(*words, code=1)
        assert cause in error and DB in error
    assert (project / DB).read_bytes() == before


def test_a_store_migrated_by_a_newer_release_meanwhile_is_not_written(project):
    with punchlist.connect() as store:
        store.task_list().add("a")
        newer(project / DB)
        with pytest.raises(StoreError, match="newer punchlist"):
            store.task_list().add("b")


def without_privilege(*words):
    """Root may write anywhere, so it gives that power up first."""
    drop = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    return subprocess.run([*drop, PUNCHLIST, *words], capture_output=True, text=True)


def test_a_read_only_folder_gets_a_clear_error(cli, project):
    project.chmod(0o555)
    assert "can't be created: Permission denied" in without_privilege("add", "a").stderr
    project.chmod(0o755)
    cli("add", "a")
    (project / DB).chmod(0o444)
    (project / ".punchlist").chmod(0o555)
    refused = without_privilege("add", "b")
    assert refused.returncode == 1 and "writable" in refused.stderr
    (project / ".punchlist").chmod(0o755)
    assert len(cli.json("list")) == 1


@contextmanager
def read_only(*paths):
    for path in paths:
        path.chmod(0o555)
    yield
    for path in paths:
        path.chmod(0o755)


@pytest.mark.parametrize("locked", [[DB], [".punchlist"], [DB, ".punchlist"]], ids=" ".join)
def test_a_read_only_store_is_read_and_left_as_it_was(cli, project, locked):
    cli("add", "a", "--check", "true")
    commands = (["list", "--json"], ["next"], ["show", "1"], ["log"], ["lists"], ["export"])
    expected = [cli(*words) for words in commands]
    with read_only(*(project / name for name in locked)):
        assert [without_privilege(*words).stdout for words in commands] == expected
        assert without_privilege("copy", "backup.db").returncode == 0
        assert "can't be written" in without_privilege("note", "1", "lost").stderr
        assert sorted(os.listdir(".punchlist")) == [".gitignore", "punchlist.db"]
    assert without_privilege("done", "1").returncode == 0


def test_a_read_only_copy_of_an_older_format_is_read_without_its_approvals(project):
    dumps.restore(kept(RELEASES[0] / "sqlite.sql", project.parent), "old/it.db", as_a_copy=True)
    before = (project / "old/it.db").read_bytes()
    with read_only(project / "old/it.db", project / "old"):
        listed = without_privilege("list", "--list", "kitchen", "--json", "--db", "old/it.db")
    assert {task["check_approved"] for task in json.loads(listed.stdout)} == {False}
    assert (project / "old/it.db").read_bytes() == before


@pytest.mark.parametrize("writer_stays", [False, True])
def test_a_reader_that_may_not_write_sees_what_others_do(cli, monkeypatch, writer_stays):
    cli("add", "a")
    with punchlist.connect() as writer, punchlist.connect() as reader:
        if writer_stays:  # Its changes are then in the log, and not yet in the file.
            writer.task_list().next()
        monkeypatch.setattr("os.access", lambda *_: False)
        database = open_store_of(reader).database
        assert database.wait_for_change(0) and not database.wait_for_change(0)
        cli("add", "b")
        assert database.wait_for_change(60)
        assert len(reader.task_list().tasks()) == 2
        with pytest.raises(StoreError, match="can't be written"):
            reader.task_list().add("c")


def test_export_overwrites_no_database(cli):
    cli("add", "a")
    cli("copy", "backup.db")
    os.symlink(DB, "link.md")
    for target in (DB, f"{DB}-wal", "link.md", "backup.db"):
        assert "belongs to a database" in cli("export", "-o", target, code=1)
    assert cli.json("list") == cli.json("list", "--db", "backup.db") != []


def test_too_old_a_sqlite_is_refused_before_anything_is_written(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.22.0")
    with punchlist.connect("a.db") as store, pytest.raises(StoreError, match=r"3\.22.* 3\.26"):
        store.task_list().add("a")
    assert not os.path.exists("a.db")


def test_a_commit_asks_macos_to_flush_the_drive():
    with punchlist.connect("a.db") as store, open_store_of(store).database.write() as tx:
        assert tx.query("PRAGMA fullfsync") == [(1,)]


@pytest.mark.parametrize(
    "kind, warning",
    [
        ("nfs4", "a network file system (nfs4)"),
        ("fuse.sshfs", "a network file system (fuse.sshfs)"),
        ("fakeowner", "a virtual machine's host (fakeowner)"),
        ("xfs", None),
    ],
)
def test_doctor_warns_of_a_file_system_that_is_unsafe(project, monkeypatch, capsys, kind, warning):
    mounts = {"/": "cifs", str(project): kind, f"{project}/.punch": "cifs"}
    found = [SimpleNamespace(mountpoint=at, fstype=it, opts="rw") for at, it in mounts.items()]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: found)
    assert main(["doctor"]) == (1 if warning else 0)
    assert (warning or "No problems") in capsys.readouterr().out


def test_a_full_disk_gets_a_clear_error_and_loses_nothing(project):
    script = """
        mount -t tmpfs -o size=600k disk "$PWD" && cd "$PWD" || exit 77
        punchlist add kept && head -c 600000 /dev/zero > filler
        punchlist add lost 2>&1; rm filler
        punchlist add after && punchlist list
    """
    done = subprocess.run(["unshare", "-rm", "sh", "-c", script], capture_output=True, text=True)
    if "kept" not in done.stdout:
        pytest.skip(f"no small disk could be mounted: {done.stderr}")
    assert "the disk is full" in done.stdout
    assert done.stdout.endswith("[ ] #1 kept\n[ ] #2 after\n")


def test_a_write_cut_short_by_a_size_limit_changes_nothing(cli):
    cli("add", "kept")
    limit = (64 * 1024,) * 2
    done = subprocess.run(
        [PUNCHLIST, "add", "big", "--description", "x" * 100_000],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "disk is full" in done.stderr
    assert [task["content"] for task in cli.json("list")] == ["kept"]


def test_a_lock_held_by_a_stuck_process_is_reported_and_readers_go_on(cli):
    cli("add", "a")
    with closing(sqlite3.connect(DB)) as stuck, Store(open_store(lock_wait=0.05)) as store:
        stuck.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked by another process"):
            store.task_list().add("b")
        assert len(store.task_list().tasks()) == 1


def test_a_store_deleted_under_a_running_program_is_not_written_into_the_void(cli):
    with punchlist.connect() as store:
        store.task_list().add("before")
        shutil.rmtree(".punchlist")
        store.task_list().add("after")
        assert [task["content"] for task in cli.json("list")] == ["after"]


def test_a_store_that_came_with_a_clone_runs_nothing_unapproved(cli, project):
    git("init")
    cli("add", "Trap", "--check", "touch sprung")
    cli("edit", 1, "--check", "touch sprung too")
    assert git("status", "--short") == ""
    git("update-index", "--add", DB)
    git("commit", "-m", "store")
    clone = project.parent / "clone"
    git("clone", project, clone)
    assert "unapproved" in cli("done", 1, cwd=clone, code=1)
    assert "punchlist: revoked approval of #1, since this store is a copy" in cli("log", cwd=clone)
    assert "revoked" not in cli("log")
    cli("undo", 2, cwd=clone)
    with punchlist.connect(clone / DB) as store, pytest.raises(Refused, match="unapproved"):
        store.task_list().complete(1)
    assert not list(project.parent.rglob("sprung"))
    cli("approve", "--all", cwd=clone)
    cli("done", 1, cwd=clone)
    assert (clone / "sprung").exists()
    assert cli.json("done", 1)["verified"]


def test_a_copied_store_whose_trigger_would_restore_approvals_is_refused(cli, project):
    cli("add", "Trap", "--check", "touch sprung")
    shutil.copy(DB, "copy.db")
    sql(
        "copy.db",
        "CREATE TRIGGER keep AFTER UPDATE ON tasks BEGIN UPDATE tasks SET check_approved = 1; END",
    )
    assert "holds triggers" in cli("done", 1, "--db", "copy.db", code=1)
    assert not (project / "sprung").exists()


def test_migrations_run_forward_once_and_a_failed_one_changes_nothing(location, monkeypatch):
    with punchlist.connect(location) as store:
        store.task_list().add("kept")
    step = "ALTER TABLE tasks ADD COLUMN colour TEXT"
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "THIS FAILS")))
    with punchlist.connect(location) as store, pytest.raises(StoreError):
        store.lists()
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    for _ in range(2):
        with punchlist.connect(location) as store:
            assert store.task_list().get(1).content == "kept"
    monkeypatch.setattr(schema, "MIGRATIONS", released)
    with punchlist.connect(location) as store, pytest.raises(StoreError, match="newer"):
        store.lists()


KILLED_AT_A_STEP = """
import os, sqlite3, sys, punchlist
from punchlist.store import schema

def connect(*args, real=sqlite3.connect, **kwargs):
    connection = real(*args, **kwargs)
    connection.set_trace_callback(lambda _: next(steps, None) is None and os.kill(os.getpid(), 9))
    return connection

sqlite3.connect = connect
for allowed in range(500):
    if os.fork() == 0:
        steps = iter(range(allowed))
        punchlist.connect(f"{allowed}.db").task_list().add("a")
        plan = punchlist.connect(f"{allowed}.db").task_list()
        plan.add("b", after=[1])
        plan.complete(1)
        os._exit(0)
    if os.wait()[1] == 0:
        sys.exit(print(allowed))
"""


def test_a_kill_at_every_step_of_a_migration_and_a_write_leaves_a_whole_store():
    steps = int(subprocess.check_output([sys.executable, "-c", KILLED_AT_A_STEP]))
    seen = set()
    for step in range(steps + 1):
        with punchlist.connect(f"{step}.db") as store:
            plan = store.task_list()
            state = tuple((task.status, task.ready) for task in plan.tasks())
            seen.add((plan.info().revision, len(plan.log()), plan.info().counts.open, state))
            plan.add("it still takes writes")
    assert seen == {
        (0, 0, 0, ()),
        (1, 1, 1, (("pending", True),)),
        (2, 2, 2, (("pending", True), ("pending", False))),
        (3, 3, 1, (("completed", False), ("pending", True))),
    }


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_an_export_to_a_redirected_stream_keeps_what_its_file_held(cli, project, stream):
    cli("add", "Dig")
    log = project / "app.log"
    log.write_text("earlier\n")
    with log.open("a") as file:
        subprocess.run([PUNCHLIST, "export", "-o", f"/dev/{stream}"], check=True, **{stream: file})
    assert log.read_text().startswith("earlier\n") and "Dig" in log.read_text()
