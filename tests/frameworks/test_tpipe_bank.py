"""`ContextBank`: its files, its list in the user's store, and writers that overlap."""

import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import punchlist
from punchlist.frameworks.tpipe import (
    ContextBank,
    ConverseRole,
    MultimodalContent,
    TodoList,
    TodoListTask,
    TodoTaskArray,
)
from punchlist.lists.places import global_store
from tests.frameworks.todos import KEY, done, filed, garden, history, load, path, save


@pytest.fixture
def stored():
    """The garden on disk, and its list as a person at the terminal has it."""
    save(KEY, garden(), write_to_disk=True)
    with punchlist.connect(global_store()) as store:
        yield store.task_list(KEY)


def edit_file(change):
    data = filed()
    change(data["tasks"]["tasks"])
    path().write_text(json.dumps(data))


def numbers(todo_list):
    return [task.task_number for task in todo_list.tasks.tasks]


def test_the_records():
    todo_list, content = garden(), MultimodalContent("Go")
    assert TodoList().is_empty() and not todo_list.is_empty()
    assert todo_list.find(5) is todo_list.tasks.tasks[1] and todo_list.find(2) is None
    todo_list.set_todo_task_number(100, content)
    assert content.metadata == {"todoTaskNumber": 100}
    todo_list.work_history.add(ConverseRole.user, content)
    assert history(todo_list) == [(ConverseRole.USER, "Go")]
    assert json.loads(str(todo_list)).keys() == {"tasks"}


def test_without_write_to_disk_nothing_is_created():
    assert load(KEY).is_empty()
    save(KEY, garden())
    assert load(KEY) == garden()
    assert not list(Path.home().iterdir())


def test_without_write_to_disk_a_file_stays_as_it_is_until_a_save_that_has_it(stored):
    todo_list, before = load(KEY), path().read_bytes()
    todo_list.find(1).is_complete = True
    save(KEY, todo_list)
    assert (done(load(KEY)), path().read_bytes()) == ([1], before)
    stored.complete(2)
    save(KEY, load(KEY), write_to_disk=True)
    assert [task["isComplete"] for task in filed()["tasks"]["tasks"]] == [True, True, False]


def test_the_file_has_tpipes_shape():
    save(KEY, TodoList(), write_to_disk=True)
    empty = {"tasks": {"tasks": []}, "workHistory": {}, "version": 0}
    assert path().read_text() == json.dumps(empty, indent=4)
    todo_list = garden()
    todo_list.work_history.add(ConverseRole.AGENT, MultimodalContent("Dug."))
    save(KEY, todo_list, write_to_disk=True)
    assert filed()["tasks"] == json.loads(str(todo_list))
    (turn,) = filed()["workHistory"]["history"]
    assert (list(turn), turn["role"]) == (["role", "content", "uuid"], "agent")
    assert {file.name for file in path().parent.iterdir()} == {"garden.todo", "garden.todo.lck"}


def test_a_file_from_tpipe_is_read_and_its_attachments_survive_a_save():
    attachment = {"type": "com.TTT.Pipe.BinaryContent.Bytes", "data": [7, -7]}
    turn = {"role": "AGENT", "content": {"text": "Photo.", "binaryContent": [attachment]}}
    text = f"""{{ // by hand
        tasks: {{"tasks": [{{"taskNumber": "4", task: "Weed", "isComplete": null}},]}},
        "workHistory": {{"history": [{json.dumps(turn)}]}}, "version": 3}}"""
    path().parent.mkdir(parents=True)
    path().write_text(text)
    todo_list = load(KEY)
    assert todo_list.tasks.tasks == [TodoListTask(4, "Weed")]
    assert path().read_text() == text
    todo_list.work_history.add("user", "Thanks.")
    save(KEY, todo_list, write_to_disk=True)
    assert history(load(KEY)) == [("agent", "Photo."), ("user", "Thanks.")]
    assert filed()["workHistory"]["history"][0]["content"]["binaryContent"] == [attachment]
    assert filed()["version"] == 3


def test_text_and_numbers_are_kept_as_given(stored):
    given = [(0, ""), (0, " Dig\n"), (-3, "x" * 5000), (2**31, "Dig")]
    todo_list = TodoList(TodoTaskArray([TodoListTask(n, text, " deep ") for n, text in given]))
    save(KEY, todo_list, write_to_disk=True)
    assert load(KEY) == todo_list
    stored.edit(stored.tasks()[1].id, content="Rake")
    assert load(KEY).tasks.tasks[1].task == "Rake"


@pytest.mark.parametrize("to_disk", [False, True])
def test_an_overwrite_replaces_and_without_one_the_list_stays(to_disk):
    first, second = garden(), TodoList([TodoListTask(5, "Sow beans"), TodoListTask(1, "Dig")])
    save(KEY, first, to_disk, overwrite=False)
    save(KEY, second, to_disk, overwrite=False)
    assert load(KEY) == first
    save(KEY, second, to_disk)
    assert load(KEY) == second
    save(KEY, first, to_disk)
    assert load(KEY) == first
    del first.tasks.tasks[0]
    first.tasks.tasks.reverse()
    save(KEY, first, to_disk)
    assert numbers(load(KEY)) == [100, 5]


def test_a_copy_is_private_and_the_live_object_is_shared(stored):
    live, copy = load(KEY, copy=False), load(KEY)
    dig = live.find(1)
    copy.find(5).is_complete = True
    live.find(100).is_complete = True
    live.work_history.add("agent", "Watered.")
    assert done(load(KEY)) == [100]
    save(KEY, copy, write_to_disk=True)
    stored.complete(1)
    assert load(KEY, copy=False) is live and dig.is_complete
    save(KEY, live, write_to_disk=True)
    assert stored.info().counts.completed == 3
    assert history(load(KEY)) == [("agent", "Watered.")]
    save(KEY, garden(), write_to_disk=True)
    assert live == garden()


@pytest.mark.parametrize("to_disk", [False, True])
def test_threads_that_complete_different_tasks_all_keep_their_change(to_disk):
    def complete(number):
        todo_list = load(KEY)
        all_have_read.wait(120)
        todo_list.find(number).is_complete = True
        todo_list.work_history.add(ConverseRole.AGENT, f"Did {number}")
        ContextBank.emplace_todo_list_with_mutex(KEY, todo_list, to_disk)

    save(KEY, garden(), to_disk)
    all_have_read = threading.Barrier(3)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(complete, (1, 5, 100)))
    assert done(load(KEY)) == [1, 5, 100]
    assert sorted(text for _, text in history(load(KEY))) == ["Did 1", "Did 100", "Did 5"]


def test_so_do_processes(stored):
    code = """if True:
        import sys
        from punchlist.frameworks.tpipe import ContextBank
        todo_list = ContextBank.get_paged_todo_list("garden")
        print(flush=True), input()
        todo_list.find(int(sys.argv[1])).is_complete = True
        for _ in range(10):
            todo_list.work_history.add("agent", "Worked.")
            ContextBank.emplace_todo_list("garden", todo_list, True)
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    children = [subprocess.Popen([sys.executable, "-c", code, n], **pipes) for n in ("1", "5")]
    assert [child.stdout.readline() for child in children] == [b"\n"] * 2
    for child in children:
        child.stdin.write(b"\n")
    for child in children:
        child.communicate()
    assert (done(load(KEY)), len(history(load(KEY)))) == ([1, 5], 20)


def test_edits_to_the_file_the_store_and_a_copy_are_all_kept(stored):
    def by_hand(tasks):
        tasks[0]["isComplete"] = True
        tasks.append({"taskNumber": 7, "task": "Net them"})

    held = load(KEY)
    edit_file(by_hand)
    stored.edit(2, content="Sow the beans")
    stored.cancel(3)
    stored.add("Harvest")
    held.find(5).is_complete = True
    save(KEY, held, write_to_disk=True)
    expected = [
        ("Dig the bed", True),
        ("Sow the beans", True),
        ("Harvest", False),
        ("Net them", False),
    ]
    assert [(task["task"], task["isComplete"]) for task in filed()["tasks"]["tasks"]] == expected
    assert len(set(numbers(load(KEY)))) == 4
    shown = [(t.content, t.status == "completed") for t in stored.tasks() if t.id != 3]
    assert shown == expected


def test_reading_changes_nothing_and_an_undo_reaches_the_file(stored):
    todo_list = load(KEY)
    assert stored.info().revision == 1
    todo_list.find(1).is_complete = True
    save(KEY, todo_list, write_to_disk=True)
    stored.undo()
    assert done(load(KEY)) == []
    assert not filed()["tasks"]["tasks"][0]["isComplete"]


def test_a_tick_is_no_way_round_a_check(stored, caplog):
    stored.edit(1, check="ls trench")
    todo_list = load(KEY)
    todo_list.find(1).is_complete = todo_list.find(5).is_complete = True
    with pytest.raises(punchlist.CheckFailed):
        save(KEY, todo_list, write_to_disk=True)
    assert done(load(KEY)) == []
    edit_file(lambda tasks: [task.update(isComplete=True) for task in tasks])
    assert done(load(KEY)) == [5, 100]
    assert "its check failed" in caplog.text


def test_deleting_the_file_archives_the_tasks(stored):
    path().unlink()
    assert load(KEY).is_empty() and not path().exists()
    assert len(stored.tasks(archived=True)) == 3


def test_deleting_the_list_leaves_the_file_to_be_read_again(stored):
    punchlist.connect(global_store()).delete_list(KEY)
    assert load(KEY) == garden()
    assert len(stored.tasks()) == 3


def test_a_damaged_file_is_named_and_neither_emptied_nor_replaced(stored):
    path().write_bytes(damaged := path().read_bytes()[:90])
    for attempt in (lambda: load(KEY), lambda: save(KEY, garden(), write_to_disk=True)):
        with pytest.raises(punchlist.InvalidInput, match=r"garden\.todo"):
            attempt()
    assert (path().read_bytes(), len(stored.tasks())) == (damaged, 3)


def test_a_file_edited_while_a_check_runs_is_not_written_over(stored):
    stored.edit(1, check=f"sed -i s/Water/Soak/ '{path()}'")
    todo_list = load(KEY)
    todo_list.find(1).is_complete = True
    with pytest.raises(punchlist.Refused, match="edited just now"):
        save(KEY, todo_list, write_to_disk=True)
    assert (load(KEY).find(100).task, done(load(KEY))) == ("Soak them", [])


@pytest.mark.parametrize(
    "key", ["../x", "/tmp/x", "a/b", "..\\x", "", " a", "a\0", "é" * 150, None]
)
def test_a_key_cannot_escape_its_folder(key):
    for attempt in (lambda: load(key), lambda: save(key, garden(), write_to_disk=True)):
        with pytest.raises(punchlist.InvalidInput, match="key"):
            attempt()
    assert not list(Path.home().iterdir())
