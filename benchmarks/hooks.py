"""Whole-process hooks and the status line, against `python -c "import sqlite3, json"`.

The project is as `setup claude --allow --sign-off` leaves it, so a settings file is read. The store
stays open meanwhile, as it does in the host's MCP server.
"""

import itertools
import json
import os
import subprocess
import sys
import time

import punchlist
from benchmarks.common import clean_install, fill, medians, scratch, stay_on_one_core, table
from punchlist.core import lifecycle
from punchlist.lists import sessions
from punchlist.lists.store import open_store_of
from punchlist.lists.transactions import transact

RUNS = 61
SIZES = (8, 100_000)


def timed(words, folder, sent=b""):
    """Wall and CPU seconds of one run, and what it printed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    began = time.perf_counter()
    with subprocess.Popen(words, cwd=folder, env={"HOME": str(folder)}, **pipes) as child:
        child.stdin.write(sent)
        child.stdin.close()
        printed = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{words} exited {child.returncode}")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, printed


def cases(ctx):
    """Name, command, payload, whether it should speak, and what must happen before each run."""

    def event(name, **fields):
        return {"hook_event_name": name, **fields}

    def starts():
        transact(ctx, "start", lambda draft: lifecycle.reopen(draft, 1))
        transact(ctx, "start", lambda draft: lifecycle.start(draft, 1))

    def works():
        sessions.update(ctx.store, "s", lambda _, s: (s._replace(state={}), None))
        starts()

    read, ours = {"tool_name": "Read"}, {"tool_name": "mcp__punchlist__tasks", "tool_input": {}}
    claude, quiet = ["hook", "claude"], (False, starts)
    yield "Claude Code, after tools", claude, event("PostToolBatch", tool_calls=[read]), *quiet
    yield "Codex, after a tool", ["hook", "codex"], event("PostToolUse", **read), *quiet
    yield "Gemini CLI, after a tool", ["hook", "gemini"], event("AfterTool", **read), *quiet
    after = event("tool.execute.after", tool="read")
    yield "opencode, after a tool", ["hook", "opencode"], after, *quiet
    yield "a prompt", claude, event("UserPromptSubmit", prompt="Go"), *quiet
    yield "a stop that is let go", claude, event("Stop"), False, None
    yield "a session's end", claude, event("SessionEnd"), *quiet
    yield "naming a call's session", claude, event("PreToolUse", **ours), True, None
    yield "handing the list back", claude, event("SessionStart", source="compact"), True, None
    yield "continuing", claude, event("Stop"), True, works
    yield "the status line", ["statusline"], {}, True, None


def mirroring():
    """Each write adds an item, so that each is a change that is synced to disk."""
    for count in itertools.count(1):
        todos = [{"content": f"Item {n}", "status": "pending"} for n in range(count, count + 8)]
        yield {
            "hook_event_name": "PostToolUse",
            "tool_name": "TodoWrite",
            "tool_input": {"todos": todos},
        }


def row(programs, folder, words, payloads, speaks, before):
    samples = []
    for payload in itertools.islice(payloads, RUNS):
        if before:
            before()
        sent = json.dumps({"session_id": "s", "cwd": str(folder), **payload}).encode()
        *floor, _ = timed([programs / "python", "-c", "import sqlite3, json"], folder)
        *hook, printed = timed([programs / "punchlist", *words], folder, sent)
        if bool(printed) != speaks or list(folder.glob(".local/share/punchlist/hook-failures*")):
            raise SystemExit(f"{words} on {payload} printed {printed!r}, or failed")
        samples.append((floor[1], hook[1], hook[0] / floor[0], hook[1] / floor[1]))
    floor_cpu, cpu, *paired = medians(samples)  # Paired, since a machine's speed drifts.
    ratios = [f"{ratio:.2f}×" for ratio in paired]
    return "yes" if speaks else "no", f"{cpu * 1000:.0f}", f"{floor_cpu * 1000:.0f}", *ratios


def measure(programs, folder, size):
    (folder / ".punchlist").mkdir(parents=True)
    subprocess.run(["git", "init", "--quiet", folder], check=True)
    (folder / "Makefile").write_text("test:\n")
    setup = [sys.executable, "-m", "punchlist", "setup", "claude", "--allow", "--sign-off"]
    subprocess.run(setup, cwd=folder, env={"HOME": str(folder)}, check=True, capture_output=True)
    with punchlist.connect(folder / ".punchlist" / "punchlist.db") as store:
        fill(store.task_list("plan"), size)
        sessions.attach(open_store_of(store), "s", "plan")
        for name, words, payload, *rest in cases(sessions.model_context(open_store_of(store), "s")):
            yield name, f"{size:,}", *row(programs, folder, words, itertools.repeat(payload), *rest)
        if size == SIZES[0]:
            writes = row(programs, folder, ["hook", "claude"], mirroring(), False, None)
            yield "mirroring a write", size, *writes


def failures(programs, folder):
    """The longest of five runs, since the promise is a limit."""
    store = folder / ".punchlist" / "punchlist.db"
    store.parent.mkdir(parents=True)
    stop = json.dumps({"session_id": "s", "hook_event_name": "Stop"}).encode()

    def longest(sent):
        runs = [timed([programs / "punchlist", "hook", "claude"], folder, sent) for _ in range(5)]
        return f"{max(wall for wall, _, _ in runs):.2f}"

    yield "empty input", longest(b"")
    yield "garbage", longest(bytes(range(256)))
    yield "no store", longest(stop)
    with punchlist.connect(store) as opened:
        opened.task_list().add("One")
        with open_store_of(opened).database.write():
            yield "a locked store", longest(stop)
    store.write_bytes(b"Not a database. " * 100)
    yield "a corrupt store", longest(stop)


def main():
    stay_on_one_core()
    with scratch() as folder:
        programs = clean_install(folder)
        rows = [line for size in SIZES for line in measure(programs, folder / str(size), size)]
        failed = list(failures(programs, folder / "failures"))
    table(["a hook given", "seconds"], failed)
    table(["hook", "tasks", "speaks", "CPU ms", "floor's", "wall", "CPU"], rows)


if __name__ == "__main__":
    main()
