"""`setup pi`, and taking over from edb-todo and pify."""

import json
from pathlib import Path

import pytest

from tests.hosts.pi_driver import Pi

EXTENSION = ".pi/extensions/punchlist.ts"


def put(path, *documents):
    path = Path(path).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(map(json.dumps, documents)))
    return path


def spoken(path=EXTENSION):
    line = next(one for one in Path(path).read_text().splitlines() if "const PROGRAM" in one)
    return json.loads(line.partition("=")[2].rstrip(";"))[4::2]


def edb_file(*texts):
    tasks = [{"id": f"t{n}", "content": t, "status": "pending"} for n, t in enumerate(texts, 1)]
    return {"nextId": len(texts) + 1, "tasks": tasks}


def test_setup_writes_one_file_and_removal_leaves_nothing(cli, project):
    assert "Restart pi" in cli("setup", "pi")
    assert [p.relative_to(project) for p in project.rglob("*") if p.is_file()] == [Path(EXTENSION)]
    assert spoken() == []
    assert "already wired" in cli("setup", "pi")

    cli("setup", "pi", "--remove")

    assert not list(project.iterdir())


def test_user_setup_follows_pi_s_own_variable(cli, tmp_path):
    cli("setup", "pi", "--user", "--dialect", "pify", env={"PI_CODING_AGENT_DIR": str(tmp_path)})

    assert spoken(tmp_path / "extensions/punchlist.ts") == ["pify"]


@pytest.mark.parametrize(
    ("settings", "packages", "dialects", "advice"),
    [
        ("~/.pi/agent", ["npm:@agnishc/edb-todo"], ["edb"], "`pi remove npm:@agnishc/edb-todo`"),
        (".pi", [{"source": "npm:@pify/todo@0.3"}], ["pify"], "remove --local npm:@pify/todo@0.3"),
        (".pi", ["npm:@pify/task", "npm:@pify/todo"], ["pify", "pify-task"], "npm:@pify/task`"),
        (".pi", ["npm:edb-todo-themes", "npm:@pify/todo-theme", 7], [], "Restart pi"),
    ],
)
def test_an_installed_extension_chooses_the_dialect(cli, settings, packages, dialects, advice):
    put(f"{settings}/settings.json", {"packages": packages})

    assert advice in cli("setup", "pi")
    assert spoken() == dialects


def test_the_dialect_outlasts_the_old_extension_until_another_is_asked_for(cli):
    copy = put(".pi/extensions/edb-todo/index.ts", "")
    assert "edb-todo: delete it" in cli("setup", "pi")
    copy.unlink()
    copy.parent.rmdir()

    assert "Remove" not in cli("setup", "pi")
    assert spoken() == ["edb"]
    cli("setup", "pi", "--dialect", "native")
    assert spoken() == ["native"]


def test_edb_s_tasks_are_imported_once_each_for_its_session(cli, project):
    put(".pi/settings.json", {"packages": ["npm:@agnishc/edb-todo"]})
    put(".pi/tasks/tasks.json", edb_file("Sweep"))
    put(".pi/tasks/tasks-s1.json", edb_file("Dig", "Sow"))
    put(".pi/tasks/tasks-s2.json", ["no list"])
    cli("setup", "pi", "--dry-run")
    assert not (project / ".punchlist").exists()

    told = cli("setup", "pi")

    assert "Imported 3 tasks in 2 lists." in told
    assert "tasks-s2.json was not imported" in told
    assert "Imported" not in cli("setup", "pi")
    session = Pi("edb")
    session.call("TaskCreate", content="Water")
    session.go_to(None)
    session.quit()
    assert session.widget[1:] == ["◻ #t1 Dig", "◻ #t2 Sow"]


def test_pify_s_tasks_are_imported_from_pi_s_logs_and_stay_the_model_s(cli, project):
    put("~/.pi/agent/settings.json", {"packages": ["npm:@pify/todo"]})
    items = [{"content": "Dig", "status": "completed"}, {"content": "Sow", "status": "pending"}]
    entry = {"type": "custom", "id": "a", "parentId": None, "customType": "todo-state"}
    entry["data"] = {"items": items}
    folder = f"~/.pi/agent/sessions/-{str(project).replace('/', '-')}--"
    log = put(f"{folder}/one.jsonl", {"type": "session", "id": "s1"}, entry)
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes() + b'\r\n{"type": "mess')
    put(f"{folder}/empty.jsonl")

    assert "Imported 2 tasks in 1 list." in cli("setup", "pi")

    session = Pi("pify", entries=[entry])
    assert session.widget == ["☰ todo 1/2", "✔ Dig", "◻ Sow"]
    session.write("Water")
    session.quit()
    assert session.widget[1:] == ["◻ Water"]
