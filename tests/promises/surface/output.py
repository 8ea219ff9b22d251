"""The keys of `--json` and the exit codes, taken from the installed program at work."""

import json
import os
import shlex
import subprocess
from collections import defaultdict
from pathlib import Path

from tests.promises.surface.facts import fact
from tests.support import PUNCHLIST, Cli, git

WITHOUT_JSON = {"ui", "mcp", "hook", "statusline", "completion"}
# An object with these keys is listed once, under this name, wherever it appears.
_RECORDS = {
    "task": {"id", "uid", "blocked_by"},
    "list": {"name", "revision", "total"},
    "event": {"revision", "actor", "action"},
}
_FREE = {"metadata", "details"}  # Their keys are the user's, or a dialect's original's.
_TYPES = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}
_PLAN = """\
- [ ] Pass
  - run: `echo passed`
- [ ] Break
  - run: `false`
- [ ] Ask someone
- [ ] Follow it
  - after: Break
"""
_FULL = "--check true --run true --description d --acceptance a --active-form Sowing --parent 1"
# Each is the name that its answer is recorded under, and the command if that is more.
SCRIPT = f"""
next (nothing ready): next
claim (nothing free): claim
goal (none): goal
add: add Garden
goal: goal 'Grow beans'
remember: remember 'Use no poles'
add: add Dig
add: add Sow --after 2 {_FULL}
edit: edit 2 --priority high
note: note 2 Stony
approve: approve 3
approve --all
next
list --ready
claim: claim --as ada --lease 600
done (refused): done 3
wait: wait 2 Rain
answer: answer 2 Sunny
start: start 2
fail: fail 2 Flooded
reopen: reopen 2
done: done 2 --evidence Dug
done: done 3
show: show 3
verify
output (of a check): output 3
diff (no snapshot): diff 3
accept (no doubt): accept 3
show (no such task): show 99
cancel: cancel 1
rm: rm 1
undo
list
clear
call: call tasks '{{"add": [{{"content": "Weed"}}]}}' --session s --list main
call (refused): call tasks '{{"done": [99]}}'
log
log --at: log --at 4
use: use main
lists
config
config KEY: config strict
config KEY VALUE: config strict false
copy: copy copy.db
export -o: export -o main.jsonl
import: import plan.md
import (several lists): import taskmaster.json
run --dry-run: run plan.md --dry-run
run (unfinished): run plan.md
report: report --list plan
output: output 1 --list plan
output (it failed): output 2 --list plan --follow
export --into: export --into plan.md
add: add Nap --run 'sleep 60' --list naps
start --background: start 1 --background --list naps
output (running): output 1 --list naps
stop: stop 1 --list naps
add: add Pass --run true --list easy
run: run --list easy
lists --delete: lists --delete easy
lists --prune: lists --prune 0
setup: setup claude --allow true --sign-off true
doctor
add (wrong usage): add
unknown command: no-such-command
"""
_TODOS = [{"content": "Dig", "activeForm": "Digging", "status": "pending"}]
_ANSWERED_IN_JSON = {
    "todo": {"action": "create", "todos": _TODOS},
    "todowrite": {"todos": _TODOS},
    "todoread": {},
}
_UNENDING = {"watch": "watch", "serve": "serve --port 0"}


def output():
    """Run it in an empty project."""
    Path("plan.md").write_text(_PLAN)
    tags = {tag: {"tasks": [{"id": 1, "title": "Dig"}]} for tag in ("north", "south")}
    Path("taskmaster.json").write_text(json.dumps(tags))
    shapes, cli = Shapes(), Cli()
    for line in SCRIPT.strip().splitlines():
        name, _, command = line.partition(": ")
        done = cli.run(*shlex.split(command or name), "--json")
        shapes.traits[(name,)] = {"exits": done.returncode}
        if done.stdout:
            shapes.see((name,), json.loads(done.stdout))
        elif done.stderr.startswith("{"):
            shapes.see((name, "on stderr"), json.loads(done.stderr))
    git("init", "-q")
    cli("add", "Write", "--check", "true", "--list", "graded")
    cli("run", "--agent", "echo > written", "--list", "graded")
    shapes.see(("diff",), cli.json("diff", 1, "--list", "graded"))
    for tool, arguments in _ANSWERED_IN_JSON.items():
        reply = cli.json("call", tool, json.dumps(arguments), "--list", "todos")
        shapes.see((f"call {tool} (its text)",), json.loads(reply["text"]))
    shapes.traits[("export (a line of JSONL)",)] = {}
    for line in Path("main.jsonl").read_text().splitlines():
        for key, value in json.loads(line).items():
            shapes.see(("export (a line of JSONL)", key), value)
    for name, command in _UNENDING.items():
        shapes.see((name,), _first_answer(command))
    for name in ("help", "help add", "--help", "-h", "--version"):
        yield fact(f"punchlist {name}", exits=cli.run(*name.split()).returncode)
    yield from shapes.facts()


def _first_answer(command):
    words = [PUNCHLIST, *command.split(), "--json", "--list", "plan"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(words, env=os.environ, **pipes) as process:
        try:
            return json.loads(process.stdout.readline())
        finally:
            process.terminate()


class Shapes:
    """The types seen at each path. A key counts only if every such object had it."""

    def __init__(self):
        self.traits = {}
        self._types = defaultdict(set)
        self._keys = {}

    def see(self, path, value):
        is_object = isinstance(value, dict)
        record = is_object and next((n for n, k in _RECORDS.items() if k <= value.keys()), None)
        self._types[path].add(record or _TYPES[type(value)])
        if record:
            self._see_keys((f"any {record}",), value)
            # `watch` prints a list with its tasks.
            self._see_keys(path, {key: value[key] for key in value.keys() & {"tasks"}})
        elif is_object and path[-1] not in _FREE:
            self._see_keys(path, value)
        elif isinstance(value, list):
            for item in value:
                self.see((*path, "each"), item)

    def _see_keys(self, path, value):
        self._keys[path] = self._keys.get(path, value.keys()) & value.keys()
        for key, inner in value.items():
            self.see((*path, key), inner)

    def facts(self):
        for path in {**self.traits, **self._keys, **self._types}:
            steps = [(path[:at], path[at]) for at in range(1, len(path))]
            if all(key in self._keys.get(above, [key]) for above, key in steps):
                # A key that was only ever null has a type that the script didn't show.
                types = None if steps and self._types[path] == {"null"} else self._types[path]
                yield fact(*path, gives=types or None, **self.traits.get(path, {}))
