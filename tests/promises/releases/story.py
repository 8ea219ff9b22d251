"""A project's life, told through every interface, that leaves each kind of row in its store.

The tests of every release read these lists by name, so a later release only adds to the story.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import punchlist
from punchlist.lists import attempts
from punchlist.lists.snapshot import reading
from punchlist.lists.task_list import context_of
from tests.hosts.pi_driver import Pi
from tests.hosts.replay import Claude, Codex
from tests.promises.releases import night, retrying
from tests.support import PUNCHLIST, Cli, eventually

ODD_TEXT = 'Säen 種まき 🌱 "it\'s" 100% \\ $HOME\n\tsecond line'
# A task reads differently once its lease lapses, so none may still be running at the end.
_INSTANT = 0.001
cli = Cli()


def bring_from_elsewhere(location):
    """A list that came with a copied file, so its command awaits approval."""
    cli("add", "Inherited", "--check", "true", "--list", "heirloom", "--db", "../first.db")
    shutil.copy("../first.db", "../second.db")
    cli("copy", "../second.db", location)


class Story:
    def __init__(self, served):
        self._served = served
        self.calls = []  # Each was given an operation id.

    def tell(self):
        self._in_python()
        self._at_a_terminal()
        self._over_http()
        self._in_dialects()
        self._in_flows()
        _in_hooked_hosts()
        _in_pi()
        _in_runs()
        night.tell()
        cli("use", "kitchen")

    def _make(self, **call):
        self.calls.append(call)
        return retrying.make(call, self._served)

    def _new_id(self):
        return f"operation-{len(self.calls) + 1}"

    def _command(self, *words):
        return self._make(command=[*words, "--operation-id", self._new_id()])

    def _tool(self, name, tool, **arguments):
        sent = json.dumps({**arguments, "operation_id": self._new_id()}, ensure_ascii=False)
        self._make(command=["call", tool, sent, *["--list", name] * bool(name)])

    def _in_python(self):
        def garden(method, *args, **kwargs):
            kwargs["operation_id"] = self._new_id()
            self._make(python=method, list="garden", args=args, kwargs=kwargs)

        garden("set_goal", "Grow beans — 豆")
        garden("add", "Dig", check="true", priority="high", active_form="Digging")
        garden("add", ODD_TEXT, after=[1], description=ODD_TEXT, acceptance="Rows", priority="low")
        garden("add", "Soak the seed", parent=2, run="echo soaked", metadata={"é": [1.5, None, {}]})
        garden("add", "Harvest", after=[2], pinned=True)
        for content in ("Fence", "Scarecrow", "Mistake", "Compost"):
            garden("add", content)
        garden("edit", 4, content="Pick", after=[1, 2])
        garden("note", 1, "Stony")
        garden("note", 1, ODD_TEXT)
        garden("note", 7, "Gone with its task")
        garden("remove", 7)
        garden("cancel", 6, "No crows")
        garden("clear")
        garden("claim", owner="ada")
        garden("complete", 1, owner="ada", attempt=1, evidence="Dug deep")
        garden("fail", 5, "No posts")
        garden("reopen", 5)
        garden("fail", 5, "Still no posts")
        garden("wait", 8, "For autumn")
        garden("start", 3, owner="grace", lease=_INSTANT)
        garden("edit", 8, content="Mulch")
        garden("undo")

    def _at_a_terminal(self):
        def kitchen(line):
            self._command(*shlex.split(line), "--list", "kitchen")

        for line in (
            "goal Bake bread",
            "add Mix --check 'test -e dough' --run 'touch dough' --acceptance Smooth",
            "add Bake --after 1 --priority high --pin --description Hot --active-form Baking",
            "add Slice --parent 2",
            "add Wash up",
            "edit 3 Cut --priority low",
            "note 1 Use rye",
            "done 3 --force --evidence Cut",
            f"claim --as ada --lease {_INSTANT}",
            "wait 4 For water",
            "reopen 4",
            "start 4",
            "fail 4 No water",
            "cancel 4",
            "clear",
            "undo",
            "rm 4",
        ):
            kitchen(line)
        cli("done", 1, "--list", "kitchen", code=1)
        self._tool(
            "kitchen", "tasks", add=[{"content": c, "check": "true"} for c in ("Eat", "Nap")]
        )
        kitchen("approve 5")
        for setting in ("strict", "require_evidence"):
            cli("config", setting, "true", "--list", "kitchen")

        cli("add", "Ship", "--list", "gate")
        cli("done", 1, "--list", "gate", env={"PUNCHLIST_SIGN_OFF": "false"}, code=1)
        Path("shed.md").write_text(
            "# Build a shed\n\n- [x] T1 Level\n- [ ] T2 Frame\n  - after: T1\n  - [ ] T3 Studs\n"
        )
        self._command("import", "shed.md")

    def _over_http(self):
        def send(method, address, **body):
            body["operation_id"] = self._new_id()
            self._make(http=method, address=f"/api/lists/web%2F%C3%A9{address}", body=body)

        send("POST", "/tasks", content="Paint", check="true", metadata={"colour": "red"})
        send("POST", "/tasks", content="Sand")
        send("PATCH", "/tasks/1", after=[2])
        send("POST", "/claim", owner="remote", lease=600)
        send("POST", "/tasks/2/complete", owner="remote", attempt=1, evidence="Smooth")
        send("POST", "/tasks/1/wait", reason="Rain")

    def _in_dialects(self):
        tool = self._tool
        todos = [
            {"content": c, "activeForm": f"{c}ing", "status": "pending"} for c in ("Read", "Draw")
        ]
        tool("amplifier", "todo", action="create", todos=todos)
        tool("amplifier", "todo", action="update", todos=todos[1:])
        tool("pify", "todo_write", items=[{"content": "Sweep", "status": "in_progress"}])
        tool("pify-task", "task_create", subject="Mop")
        tool("pify-task", "task_update", id=1, status="completed", evidence="It shines")
        tool("edb", "TaskCreate", content="Saw", groupId="wood", metadata={"teeth": 7})
        tool("edb", "TaskCreate", content="Glue")
        tool("edb", "TaskUpdate", id="t1", owner="joiner", status="in_progress")
        tool("edb", "TaskUpdate", id="t2", blockedByGroup="wood")
        links = {"category": "deep", "delegation": "subagent", "subagent_id": "k", "plan_ref": "p"}
        tool("sherry", "todowrite", todos=[{"content": "Ponder", "status": "pending", **links}])
        tool("paused", "tasks", goal="Await a yes", add=[{"content": "Plan"}], pause=True)
        cli("call", "tasks", '{"pause": true}', "--list", "paused")

    def _in_flows(self):
        def flow(tool, action, flow_id="beans", **arguments):
            self._tool(None, f"taskflow_{tool}", action=action, flow_id=flow_id, **arguments)

        flow("flow", "create", description="Beans", initial_state={"plot": 2})
        flow("step", "run_task", task="Clear", label="first", validation_criteria="Bare")
        flow("step", "resume", step_id="step-1", result="Cleared")
        flow("step", "run_task", task="Sow", retry_policy={"max_retries": 1})
        flow("step", "run_task", task="Water", depends_on=["step-2"], category="quick")
        for action in ("set_waiting", "finish", "fail", "cancel"):
            flow("flow", "create", action)
            flow("flow", action, action, summary="Over", reason="Frost", wait_reason="Thaw")


def _in_hooked_hosts():
    claude = Claude("claude-1")
    claude.begins()
    claude.tasks(goal="Write the book", add=["Outline", "Draft", "Proofread"])
    claude.tasks(done=[1])
    claude.send("SubagentStart", agent_id="helper-1", agent_type="default")
    Claude("helper-1").tasks(add=["Find sources"])
    assert claude.stops()
    # Two short of a nudge.
    claude.send("PostToolBatch", tool_calls=[{"tool_name": "Read"}] * 13)
    cli("note", 3, "Mind the commas", "--list", "write-the-book")

    codex = Codex("codex-1")
    codex.begins()
    codex.writes_todos(Mirrored="in_progress", Later="pending")
    codex.ends()

    tidy, clearing = Claude("claude-2"), {"PUNCHLIST_AUTO_CLEAR": "on_task_complete"}
    tidy.begins()
    tidy.tasks(add=["Tidy", "Rest"])
    tidy.tasks(done=[1])
    for _ in range(6):
        tidy.send("UserPromptSubmit", env=clearing, prompt="Go")


def _in_pi():
    branching = Pi("pify", session="pi-1")
    trunk = branching.write("Trunk")
    branching.write("Trunk", "Branch")
    branching.go_to(trunk)
    branching.quit()

    bus = Pi("edb", session="pi-2")
    ready = bus.emitted[0][1]
    envelope = {key: ready[key] for key in ("protocolVersion", "rootSessionId", "instanceNonce")}
    requests = {
        "create": {"content": "Over the bus"},
        "createMany": {"tasks": [{"content": "And another"}]},
        "update": {"taskId": "t1", "patch": {"status": "in_progress"}},
        "assign": {"taskId": "t1", "owner": {"agentId": "baker", "runId": "r1"}},
        "block": {"taskId": "t1", "question": {"questionId": "q1", "text": "Which?"}},
        "unblock": {"taskId": "t1", "questionId": "q1"},
    }
    for method, params in requests.items():
        request = {"requestId": method, "operationId": method, "method": method, "params": params}
        request |= {**envelope, "actor": {"agentId": "baker", "runId": "r1"}}
        bus.ask("heard", channel=f"edb:todo:v1:{ready['instanceNonce']}:request", data=request)
        assert bus.emitted[-1][1]["ok"], bus.emitted[-1]
    bus.quit()


def _in_runs():
    def runs(*words, **how):
        return cli(*words, "--list", "runs", **how)

    runs("add", "Pass", "--run", "echo passé", "--check", "true")
    runs("add", "Break", "--run", "echo broke; exit 7")
    runs("add", "Think")
    runs("run", "--agent", "echo thought", "--retries", 1, "--retry-delay", 0, code=1)
    runs("add", "Linger", "--run", "sleep 60")
    runs("start", 4, "--background")
    runs("stop", 4)
    runs("add", "Crash", "--run", "test -e ../crashed || { touch ../crashed; sleep 60; }")
    words = [PUNCHLIST, "run", "--list", "runs", "--lease", "5"]
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as runner:
        eventually(lambda: os.path.exists("../crashed") and _has_recorded_its_process(5))
        runner.kill()
    eventually(lambda: cli.json("show", 5, "--list", "runs")["owner"] is None)


def _has_recorded_its_process(task_id):
    with punchlist.connect() as store, reading(context_of(store.task_list("runs"))) as snapshot:
        return any(attempt.pid for attempt in attempts.rows_of(snapshot).of_task(task_id))


def leave_files():
    """Settings, an export, the hosts' wiring, and the user's own store."""
    cli("export", "--list", "garden", "-o", "garden.jsonl")
    cli("add", "Renew the passport", "--global")
    saving = (
        "from punchlist.frameworks.tpipe import *;"
        "tasks = TodoTaskArray([TodoListTask(5, 'Name it', 'One word')]);"
        "ContextBank.emplace_todo_list('piped', TodoList(tasks), write_to_disk=True)"
    )
    subprocess.run([sys.executable, "-c", saving], check=True)
    for words in (
        "style pify --user",
        "check_timeout 90",
        "mute sweep offer",
        "sign_off 'test ! -e veto'",
        "allow_commands 'make test' 'pytest *'",
        """agents '{"deep": "claude"}'""",
    ):
        cli("config", *shlex.split(words))
    Path(".claude").mkdir()
    Path(".claude/settings.local.json").write_text('{"model": "their own"}\n')
    for host in ("claude", "codex", "gemini", "opencode", "pi"):
        cli("setup", host)
