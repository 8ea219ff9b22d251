"""What each release stored opens whole, and can be worked on, on both databases."""

import json
import sqlite3
from contextlib import closing

import pytest

import punchlist
from punchlist.core.model import LIST_STATUSES, STATUSES
from tests.hosts.replay import Claude, Codex
from tests.promises.releases import RELEASES, dumps, kept, kept_records, retrying
from tests.promises.releases.reading import narrowed, read_back
from tests.server.serving import Served
from tests.support import REPOSITORY, Model

ACTIONS = """
    add edit note remove approve claim start complete wait fail cancel reopen goal clear undo config
    import run stop release pause check_failed sign_off_failed auto_clear mirror branch save
    tasks todo todo_write task_create task_update TaskCreate TaskUpdate todowrite taskflow_flow
    taskflow_step create createMany update assign block unblock
    accept answer remember revoke sign_off_passed verify
"""
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
each_release_with_proof = pytest.mark.parametrize("release", RELEASES[1:], ids=lambda f: f.name)


@pytest.fixture
def records(release, location, project, monkeypatch):
    """What the release read back from the store that is now at `location`."""
    name = "postgres" if "://" in location else "sqlite"
    dumps.restore(kept(release / f"{name}.sql", project.parent), location)
    monkeypatch.setenv("PUNCHLIST_DB", location)
    return kept_records(release / f"{name}.jsonl", project.parent)


def assert_reads_back(location, records):
    promised = [record for record in records if "retry" not in record]
    for found, record in zip(read_back(location), promised, strict=True):
        assert narrowed(found, record) == record


@each_release
def test_tasks_history_and_every_past_revision_read_back(records, location):
    assert_reads_back(location, records)


@pytest.mark.parametrize("release", RELEASES[:1], ids=lambda folder: folder.name)
def test_what_was_verified_has_a_grade_now_and_in_the_past(records, store):
    tasks = []
    for info in store.lists():
        plan = store.task_list(info.name)
        tasks += [task for at in range(1, info.revision + 1) for task in plan.at(at)]
    assert {(task.verified, task.proof) for task in tasks} == {(True, "passed"), (False, None)}


@each_release
def test_a_retry_gets_its_answer_and_changes_nothing(release, records, location, project):
    retries = [record for record in records if "retry" in record]
    assert retries
    (project / "shed.md").write_text(kept(release / "files/project/shed.md", project.parent))
    with Served(project.parent, db=location) as served:
        for record in retries:
            answer = retrying.make(record["retry"], served)
            assert narrowed(answer, record["answer"]) == record["answer"], record["retry"]
    assert_reads_back(location, records)


@each_release
def test_undo_goes_back_to_the_first_change(records, store):
    def standing(tasks):
        never_rewound = ("attempt", "updated_at", "lease_until")
        return [{k: v for k, v in t.to_dict().items() if k not in never_rewound} for t in tasks]

    garden = store.task_list("garden")
    for event in reversed(garden.log()[:-2]):  # The last is the undo of the one before it.
        is_a_workers = event.actor in ("ada", "grace")
        assert garden.undo(event.revision if is_a_workers else None) == event.revision
        if event.revision > 1:
            assert standing(garden.tasks()) == standing(garden.at(event.revision - 1))
    assert (garden.info().goal, garden.tasks(archived=True)) == (None, [])


@each_release
def test_work_goes_on_under_the_same_rules(records, store, project):
    garden, kitchen = store.task_list("garden"), store.task_list("kitchen")
    assert garden.add("Next year", after=[4]).id == 9
    with pytest.raises(punchlist.Refused, match="blocked by #2"):
        garden.start(4)
    with pytest.raises(punchlist.Refused, match="cycle"):
        garden.edit(2, after=[9])
    garden.complete(3, attempt=1)
    garden.complete(2)
    assert [task.id for task in garden.ready()] == [4]
    assert garden.reopen(6).archived is False
    assert (garden.info().counts.completed, garden.info().counts.pending) == (3, 3)

    assert Model(store, name="kitchen").refused(cancel=[2], reason="Why not").code == "pinned"
    assert kitchen.complete(5).verified, "its approval was lost"
    assert not kitchen.complete(6, evidence="Slept").verified, "an unapproved check ran"
    with pytest.raises(punchlist.Refused, match="evidence"):
        kitchen.complete(kitchen.add("Dry").id)
    assert not store.task_list("heirloom").get(1).check_approved


@each_release
def test_a_session_resumes_with_its_counters(records, cli):
    claude = Claude("claude-1")
    assert "#3" in claude.uses("Read"), "it had yet to be told of a person's note"
    assert "#2" in claude.uses("Read"), "it was two calls short of a nudge"
    told = claude.begins("resume")
    assert "Write the book" in told and "Proofread" in told
    claude.tasks(done=[2])
    assert cli.json("show", 2, "--list", "write-the-book")["status"] == "completed"
    assert cli.json("list", "--session", "helper-1")[0]["content"] == "Find sources"
    assert cli.json("use")["name"] == "kitchen"

    Codex("codex-1").writes_todos(Mirrored="completed")
    mirrored = [(task["id"], task["status"]) for task in cli.json("list", "--session", "codex-1")]
    assert mirrored == [(1, "completed")]


@each_release
def test_a_flow_and_the_dialects_go_on(records, store, cli):
    resume = {"action": "resume", "flow_id": "beans", "result": "Sown"}
    cli("call", "taskflow_step", json.dumps({**resume, "child_session_key": "beans:step-2:1"}))
    assert [task.content for task in store.task_list("beans").ready()] == ["Water"]
    summary = cli("call", "taskflow_inspect", '{"action": "summary", "flow_id": "beans"}')
    assert "- [beans:step-1:1] Cleared\n  - [beans:step-2:1] Sown" in summary
    (todo,) = json.loads(cli("call", "todoread", "--list", "sherry"))
    assert (todo["category"], todo["subagent_id"]) == ("deep", "k")
    start = '{"id": "t2", "status": "in_progress"}'
    cli.run("call", "TaskUpdate", start, "--list", "edb")
    assert store.task_list("edb").get(2).status == "pending", "its group still holds it"


@each_release
def test_a_run_takes_up_its_attempts(records, store, cli, project):
    assert cli.json("output", 2, "--list", "runs")["exit_code"] == 7
    (project.parent / "crashed").touch()
    cli("run", "--list", "runs", code=1)
    crashed = store.task_list("runs").get(5)
    assert (crashed.status, crashed.attempt) == ("completed", 2)


@each_release_with_proof
def test_the_report_still_says_what_needs_the_person(records, store):
    night, day = (store.task_list(name).report() for name in ("night", "day"))
    needs = [(need["task"], need["kind"]) for need in night["needs_you"] + day["needs_you"]]
    assert {(2, "doubt"), (3, "question"), (1, "stale"), (4, "removed")} <= set(needs)
    assert [(task["tokens"], task["cost"]) for task in night["done"]] == [
        (1200, 0.25),
        (1200, None),
    ]


@each_release
def test_a_copied_file_loses_only_its_approvals(release, project):
    dumps.restore(kept(release / "sqlite.sql", project.parent), "copy/it.db", as_a_copy=True)
    records = kept_records(release / "sqlite.jsonl", project.parent)
    tasks = [record["task"] for record in records if "task" in record]
    assert any(task["check_approved"] for task in tasks)
    unapproved = [task | {"check_approved": False, "run_approved": False} for task in tasks]
    found = [record["task"] for record in read_back("copy/it.db") if "task" in record]
    assert narrowed(found, unapproved) == unapproved


def test_every_released_column_holds_something_in_some_release(project):
    filled, columns = set(), set()
    for release in RELEASES:
        path = f"{release.name}/store.db"
        dumps.restore(kept(release / "sqlite.sql", project.parent), path)
        with closing(sqlite3.connect(path)) as connection:
            for table, column, default in connection.execute(
                "SELECT t.name, c.name, c.dflt_value"
                " FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
            ).fetchall():
                columns.add(f"{table}.{column}")
                sql = f"""SELECT 1 FROM {table} WHERE "{column}" NOT IN (0, '', {default or 0})"""
                if connection.execute(sql).fetchone():
                    filled.add(f"{table}.{column}")
    assert columns - filled == {"tasks.unused"}, "add to story.py, and write this release's folder"


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_the_newest_store_has_every_status_and_action(database, project):
    files = (RELEASES[-1] / f"{name}.jsonl" for name in (database, "global"))
    records = [record for file in files for record in kept_records(file, project.parent)]

    def seen(kind, key):
        return {record[kind][key] for record in records if kind in record}

    assert seen("task", "status") == set(STATUSES)
    assert seen("info", "status") == set(LIST_STATUSES)
    assert seen("event", "action") == set(ACTIONS.split())


@each_release
def test_nothing_kept_names_a_machine(release):
    names = [str(REPOSITORY), "/tmp/", "/root/", "pid:["]
    for file in (path for path in release.rglob("*") if path.is_file()):
        text = file.read_text("latin-1")
        assert [name for name in names if name in text] == [], file
