"""What users keep beside a store goes on working: exports, settings and their hosts' wiring."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.promises.releases import RELEASES, dumps, kept, kept_records, night, restore_files
from tests.promises.releases.reading import narrowed
from tests.support import git

HOOK_FILES = {
    "claude": ".claude/settings.local.json",
    "codex": ".codex/hooks.json",
    "gemini": ".gemini/settings.json",
}
SCRIPTS = {"opencode": ".opencode/plugins/punchlist.js", "pi": ".pi/extensions/punchlist.ts"}


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name, autouse=True)
def release(request, project):
    """The project and HOME, as that release left them."""
    folder, root = request.param, project.parent
    restore_files(folder, root)
    stores = {"sqlite": "project/.punchlist", "global": "home/.local/share/punchlist"}
    for name, place in stores.items():
        dumps.restore(kept(folder / f"{name}.sql", root), str(root / place / "punchlist.db"))
    return folder


def tasks_of(file, name):
    records = kept_records(file, Path.cwd().parent)
    return [record["task"] for record in records if "task" in record and record["list"] == name]


def test_an_export_imports_with_the_same_tasks(release, cli):
    cli("import", "garden.jsonl", "--db", "new.db")
    found = cli.json("list", "--all", "--db", "new.db")
    promised = tasks_of(release / "sqlite.jsonl", "garden")
    assert narrowed(found, promised) == promised
    assert cli.json("goal", "--db", "new.db")["goal"] == "Grow beans — 豆"


def test_an_imported_plan_is_still_known(cli):
    plan = Path("shed.md")
    plan.write_text(plan.read_text().replace("T3 Studs", "T3 Raise the studs"))
    imported = cli.json("import", plan)
    assert (imported["added"], imported["updated"], imported["unchanged"]) == (0, 1, 2)


def test_a_run_s_log_is_still_found(cli):
    assert "passé" in cli("output", 1, "--list", "runs")


def test_a_snapshot_still_gives_its_task_s_change(release, cli, project):
    if release.name == "0.1.0":
        pytest.skip("it took no snapshots")
    git("init", night.REPOSITORY)  # With none of the objects that the first one had.
    store = project / ".punchlist/punchlist.db"
    patch = cli("diff", 1, "--list", "night", "--db", store, cwd=night.REPOSITORY)
    assert "-    return a - b\n+    return a + b\n" in patch


def test_settings_mean_the_same(cli):
    promised = {
        "style": "pify",
        "check_timeout": 90,
        "mute": ["sweep", "offer"],
        "sign_off": "test ! -e veto",
        "allow_commands": ["make test", "pytest *"],
        "agents": {"deep": "claude"},
    }
    assert narrowed(cli.json("config"), promised) == promised
    Path("veto").touch()
    assert "sign_off_failed" in cli("done", 1, "--list", "gate", "--json", code=1)


@pytest.mark.parametrize("name", ["main", "piped"])
def test_the_user_s_own_store_is_where_it_was(release, cli, name):
    promised = tasks_of(release / "global.jsonl", name)
    assert promised and narrowed(cli.json("list", "--global", "--list", name), promised) == promised
    assert cli.json("add", "More", "--global", "--list", name)["id"] > promised[-1]["id"]


def test_an_agent_s_shell_is_still_a_model_s(cli):
    in_its_shell = {"CLAUDE_CODE_SESSION_ID": "claude-1"}
    assert "person_only" in cli("undo", "--db", "other.db", "--json", env=in_its_shell, code=1)


def answer_to(command, sent):
    """The first line that it prints. A server's input stays open until then."""
    words = shlex.split(command) if isinstance(command, str) else command
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(words, **pipes) as process:
        print(json.dumps(sent), file=process.stdin, flush=True)
        if words[-1] not in ("mcp", "pi"):
            process.stdin.close()
        return process.stdout.readline()


@pytest.mark.parametrize("host", HOOK_FILES)
def test_the_hook_that_setup_wrote_restores_the_list(host):
    hooks = json.loads(Path(HOOK_FILES[host]).read_text())["hooks"]
    for event in ("SessionStart", "BeforeAgent" if host == "gemini" else "UserPromptSubmit"):
        sent = {"session_id": "claude-1", "hook_event_name": event, "source": "resume"}
        told = answer_to(hooks[event][0]["hooks"][0]["command"], sent)
    assert "Write the book" in told


@pytest.mark.parametrize("host", SCRIPTS)
def test_the_script_that_setup_wrote_is_answered(host):
    words = re.search(r'\[\s*"[^"]*punchlist",\s*"hook"[^]]*]', Path(SCRIPTS[host]).read_text())
    start = {"session": "claude-1", "reason": "resume", "mode": "rpc", "width": 80, "tools": {}}
    sent = {
        "opencode": {
            "session_id": "claude-1",
            "hook_event_name": "chat.message",
            "first": "resume",
        },
        "pi": {"id": 1, "method": "start", "params": {**start, "entries": [], "leaf": None}},
    }
    assert "Proofread" in answer_to(json.loads(words[0]), sent[host])


def test_the_status_line_and_the_server_that_setup_named_answer():
    line = json.loads(Path(HOOK_FILES["claude"]).read_text())["statusLine"]["command"]
    assert "1/3" in answer_to(line, {"session_id": "claude-1"})
    server = json.loads(Path(".mcp.json").read_text())["mcpServers"]["punchlist"]
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    hello["clientInfo"] = {"name": "test", "version": "1"}
    request = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
    answer = answer_to([server["command"], *server["args"]], request)
    assert "tools" in json.loads(answer)["result"]["capabilities"]


def test_setup_knows_its_entries_and_takes_them_out(cli, project):
    for host in (*HOOK_FILES, *SCRIPTS):
        cli("setup", host, "--remove")
    left = [
        path for path in project.rglob("*") if path.is_file() and ".punchlist" not in path.parts
    ]
    assert [path for path in left if re.search(r"\bpunchlist\b", path.read_text("utf-8"))] == [
        project / "garden.jsonl"
    ]
    assert json.loads(Path(HOOK_FILES["claude"]).read_text()) == {"model": "their own"}
