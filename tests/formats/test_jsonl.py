"""Our own JSON Lines: lossless, stable, and mergeable in git."""

import json

import pytest

from punchlist.core import editing
from punchlist.core.errors import InvalidInput
from tests.formats.fuzzing import SEEDS
from tests.formats.support import bring, bring_plan, column, exported, plans, sample, warnings
from tests.support import eventually, git


def whole(work):
    return [task.to_dict() for task in work.tasks(archived=True)]


def copy_of(store, work, name="copy"):
    copy = store.task_list(name)
    bring(copy, exported(work, "jsonl"), "tasks.jsonl")
    return copy


def later(work, task_id, **fields):
    """Edit a task at a time that a file can tell from its last change."""
    was = work.get(task_id).to_dict()["updated_at"]

    def edited():
        work.edit(task_id, **fields, metadata={"tries": work.info().revision})
        return work.get(task_id).to_dict()["updated_at"] != was

    eventually(edited)


def test_nothing_is_lost(store, plan, model):
    plan.set_goal("Open\nthe café")
    plan.add("Checked", check="true", metadata={"a": [1, None]}, active_form="Checking")
    plan.add("Gone")
    plan.add("Unpinned\u2028", check="true", after=[1], description="a\r\nb")
    plan.edit(3, pinned=False)
    model.does(editing.add, "A model's", check="touch a", run="touch b", parent=3)
    plan.complete(plan.claim(owner="worker").id)
    plan.note(3, "A note")
    plan.wait(4, "Why")
    plan.remove(2)
    plan.remove(plan.add("Last").id)
    plan.clear()
    copy = copy_of(store, plan)
    assert whole(copy) == whole(plan)
    assert copy.get(1).verified and not copy.get(4).check_approved
    assert exported(copy, "jsonl") == exported(plan, "jsonl")
    assert len(exported(plan, "jsonl").splitlines()) == 4
    assert (copy.info().goal, copy.add("Next").id) == ("Open\nthe café", 6)
    assert bring(plan, exported(plan, "jsonl")).event is None


@pytest.mark.parametrize("format", SEEDS)
def test_what_came_from_any_format_round_trips(memory, work, format):
    bring_plan(work, plans(sample(SEEDS[format]), "file")[0])
    assert whole(copy_of(memory, work)) == whole(work)


def test_a_change_to_one_task_changes_one_line(work):
    work.add("B", after=[work.add("A").id])
    before = set(exported(work, "jsonl").splitlines())
    work.complete(1)
    assert len(set(exported(work, "jsonl").splitlines()) - before) == 1


def test_the_newer_version_of_a_task_wins(memory, work):
    work.add("A")
    copy, versions = copy_of(memory, work), []
    for content in ("B", "C"):
        later(work, 1, content=content)
        versions.append(exported(work, "jsonl"))
    for version, expected in zip(versions, "BC", strict=True):
        bring(copy, version)
        assert column(copy, "content") == [expected]
    assert "#1 stays as it is: it changed here" in warnings(bring(copy, versions[0]))
    assert whole(copy) == whole(work)


def test_two_branches_that_add_and_edit_merge_in_git(memory, work, project):
    def save(source, message):
        (project / "tasks.jsonl").write_text(exported(source, "jsonl"))
        git("add", ".")
        git("commit", "-m", message)

    git("init")
    (project / ".gitattributes").write_text("tasks.jsonl merge=union\n")
    work.add("A")
    work.add("B")
    theirs = copy_of(memory, work)
    save(work, "Plan")
    git("switch", "-c", "theirs")
    later(theirs, 1, content="A, reworded")
    theirs.add("Their second", after=[theirs.add("Their first").id])
    save(theirs, "Theirs")
    git("switch", "main")
    later(work, 2, content="B, reworded")
    work.add("Ours")
    save(work, "Ours")
    git("merge", "theirs")
    for side in (work, theirs, memory.task_list("fresh")):
        bring(side, (project / "tasks.jsonl").read_text())
        tasks = {task.content: task for task in side.tasks()}
        assert sorted(column(side, "content")) == [
            *("A, reworded", "B, reworded", "Ours", "Their first", "Their second")
        ]
        assert tasks["Their second"].after == (tasks["Their first"].id,)


def test_new_tasks_are_not_all_written_at_the_end(work):
    bring(work, "".join(f"- [ ] {n}\n" for n in range(40)))
    ids = [json.loads(line).get("id", 0) for line in exported(work, "jsonl").splitlines()]
    assert ids != sorted(ids) == list(range(41))


def test_an_edited_line_cannot_verify_unpin_or_uncheck_a_task(work):
    work.add("A", check="false")
    record = json.loads(exported(work, "jsonl").splitlines()[1])
    record.update(status="completed", verified=True, pinned=False, check=None)
    bring(work, json.dumps(record))
    task = work.get(1)
    assert (task.status, task.verified, task.pinned, task.check) == (
        "pending",
        False,
        True,
        "false",
    )


def test_a_models_import_grants_nothing(memory, work, agent):
    source = memory.task_list("source")
    source.complete(source.add("A", check="true", run="true").id)
    bring(agent, exported(source, "jsonl"))
    task = work.get(1)
    assert task.status == "completed"
    assert not any(
        (task.verified, task.pinned, task.check_approved, task.run_approved, task.by_person)
    )


def test_what_list_prints_and_bare_records_are_read_too(memory, work):
    work.add("B", after=[work.add("A").id])
    copy, bare = memory.task_list("copy"), memory.task_list("bare")
    bring(copy, json.dumps(whole(work), indent=2))
    assert whole(copy) == whole(work)
    for _ in range(2):
        bring(bare, '{"content": "A", "id": 4}\n{"content": "B", "after": [4], "size": "L"}')
    assert (column(bare, "after"), bare.get(5).metadata["size"]) == ([(), (4,)], "L")


def test_a_file_from_a_newer_release_is_refused():
    with pytest.raises(InvalidInput, match="line 1: a newer punchlist"):
        plans('{"punchlist": 2}')
