"""A quiet hook through the plugin, against `python -c "import sqlite3, json"`.

The hook is its manifest's own command line, with the launcher's shell, in an environment that the
launcher built. The floor is that environment's Python.
"""

import json
import shlex
import subprocess
import time

import punchlist
from benchmarks.common import fill, medians, scratch, stay_on_one_core, table
from benchmarks.hooks import RUNS, timed
from punchlist.lists import sessions
from punchlist.lists.store import open_store_of
from tests.plugin_copy import copy_repository

READ = {"tool_name": "Read"}
HOOKS = [
    ("Claude Code", ".claude-plugin/hooks.json", "PostToolBatch", {"tool_calls": [READ]}),
    ("Codex", ".codex-plugin/hooks.json", "PostToolUse", READ),
    ("Copilot CLI", ".github/plugin/hooks.json", "PostToolUse", READ),
    ("Gemini CLI", "hooks/hooks.json", "AfterTool", READ),
]


def command(plugin, manifest, event):
    line = json.loads((plugin / manifest).read_text())["hooks"][event][0]["hooks"][0]["command"]
    _, launcher, *words = shlex.split(line.partition("exec ")[2])
    return ["/bin/sh", plugin / launcher.partition("/")[2], *words]


def rows(plugin, folder):
    floor = [plugin / ".environment/venv/bin/python", "-c", "import sqlite3, json"]
    for host, manifest, event, fields in HOOKS:
        payload = {"session_id": "s", "cwd": str(folder), "hook_event_name": event, **fields}
        samples = []
        for _ in range(RUNS):
            *base, _ = timed(floor, folder)
            *hook, _ = timed(command(plugin, manifest, event), folder, json.dumps(payload).encode())
            samples.append((hook[0] / base[0], hook[1] / base[1]))
        if list(folder.glob(".local/share/punchlist/hook-failures*")):
            raise SystemExit(f"{host}'s hook failed")
        yield host, *(f"{ratio:.2f}×" for ratio in medians(samples))


def main():
    with scratch() as folder:
        plugin = copy_repository(folder / "plugin")
        began = time.perf_counter()
        subprocess.run([plugin / "bin/punchlist", "--version"], check=True, capture_output=True)
        print(f"The first start took {time.perf_counter() - began:.0f} s.\n")
        stay_on_one_core()
        subprocess.run(["git", "init", "--quiet", folder], check=True)
        with punchlist.connect(folder / ".punchlist" / "punchlist.db") as store:
            fill(store.task_list("plan"), 8)
            sessions.attach(open_store_of(store), "s", "plan")
            table(["quiet hook", "wall", "CPU"], list(rows(plugin, folder)))


if __name__ == "__main__":
    main()
