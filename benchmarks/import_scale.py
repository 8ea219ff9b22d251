"""How an import grows with its file: `python -m benchmarks.import_scale [SIZE [FORMAT...]]`.

A file of SIZE tasks, and one of a tenth of that, are each imported by the whole process into a new
store. Where the format has dependencies, they form one chain. Times are CPU seconds.
"""

import json
import statistics
import sys

from benchmarks.common import PUNCHLIST, cost_of, scratch, table

_AT = "2026-01-05T09:00:00Z"
_DETAIL = "A sentence or two on what the task is for, and on how to go about it."


def _markdown(n):
    after = f"  - after: T{n - 1:06}\n" if n > 1 else ""
    return f"- [ ] T{n:06} Task {n}\n  {_DETAIL}\n{after}"


def _jsonl(n):
    task = {"id": n, "uid": f"u{n}", "content": f"Task {n}", "description": _DETAIL, "position": n}
    after = [f"u{blocker}" for blocker in _before(n)]
    return json.dumps({**task, "after": after, "updated_at": _AT}) + "\n"


def _beads(n):
    link = {"issue_id": f"b-{n}", "depends_on_id": f"b-{n - 1}", "type": "blocks"}
    issue = {"id": f"b-{n}", "title": f"Task {n}", "description": _DETAIL, "status": "open"}
    more = {"priority": 2, "issue_type": "task", "created_at": _AT, "updated_at": _AT}
    return json.dumps({**issue, **more, "dependencies": [link] if n > 1 else []}) + "\n"


def _taskmaster(ids):
    def task(n):
        fields = {"id": n, "title": f"Task {n}", "description": _DETAIL, "status": "pending"}
        return {**fields, "dependencies": _before(n), "subtasks": []}

    return json.dumps({"master": {"tasks": list(map(task, ids))}}, indent=2)


def _superpowers(ids):
    steps = (f"- [ ] **Step {n % 5}: Do part {n}**\n\n{_DETAIL}\n\n" for n in ids)
    return "".join(
        f"### Task {at}: Build\n\n{s}" if at % 5 == 0 else s for at, s in enumerate(steps)
    )


def _gsd(n):
    return f'<task type="auto">\n<name>Task {n}</name>\n<action>{_DETAIL}</action>\n</task>\n'


def _ralph(ids):
    stories = (
        {"id": n, "title": f"Task {n}", "priority": n, "passes": False, "dependsOn": _before(n)}
        for n in ids
    )
    return json.dumps({"userStories": list(stories)}, indent=2)


def _cursor(n):
    return f"  - id: t{n}\n    content: Task {n}\n    status: pending\n"


def _taskwarrior(n):
    task = {"uuid": n, "description": f"Task {n}", "status": "pending", "depends": _before(n)}
    return json.dumps(task) + "\n"


def _before(n):
    return [n - 1] if n > 1 else []


def _lines(line, head="", foot=""):
    return lambda ids: head + "".join(map(line, ids)) + foot


FILES = {
    "markdown": _lines(_markdown),
    "jsonl": _lines(_jsonl),
    "beads": _lines(_beads),
    "taskmaster": _taskmaster,
    "superpowers": _superpowers,
    "headings": _lines(lambda n: f"## Task {n}: Build\n\n**Depends on:** none\n\n{_DETAIL}\n\n"),
    "table": _lines(lambda n: f"| Build {n} now | Pending |\n", "| Task | Status |\n| - | - |\n"),
    "bullets": _lines(lambda n: f"- Task {n}\n  {_DETAIL}\n", "# TODO\n\n"),
    "gsd": _lines(_gsd),
    "ralph": _ralph,
    "cursor": _lines(_cursor, "---\ntodos:\n", "---\n"),
    "todotxt": _lines(lambda n: f"(B) 2026-01-05 Task {n} +project\n"),
    "taskwarrior": _lines(_taskwarrior),
}


def _import(folder, exit_code=0):
    return cost_of([PUNCHLIST, "import", "plan"], folder, exit_code)


def _imports(format, size, times):
    """The cost of importing one file so many times, into the same store."""
    with scratch() as folder:
        (folder / "plan").write_text(FILES[format](range(1, size + 1)))
        return [_import(folder) for _ in range(times)]


def _row(format, size):
    short = statistics.median(_imports(format, size // 10, 1)[0].cpu for _ in range(3))
    long, again = _imports(format, size, 2)
    seconds = f"{short:.2f} s", f"{long.cpu:.1f} s", f"{long.cpu / short:.1f}×"
    return format, *seconds, f"{long.peak_megabytes:.0f} MB", f"{again.cpu:.1f} s"


def _refusals():
    texts = {
        "more than 256 MiB": None,
        "a task of 4,001 characters": "- [ ] " + "x" * 4001,
        "a description over 256 KiB": "- [ ] A\n  " + "x" * 300_000,
        "33 levels of subtasks": "".join(f"{'  ' * level}- [ ] A\n" for level in range(33)),
    }
    for name, text in texts.items():
        with scratch() as folder, open(folder / "plan", "w") as file:
            if text:
                file.write(text)
            else:
                file.truncate(257 * 2**20)
            file.flush()
            yield name, f"{_import(folder, exit_code=1).cpu:.2f} s"


def main(size=30_000, *formats):
    size = int(size)
    sizes = f"{size // 10:,} tasks", f"{size:,} tasks"
    rows = (_row(format, size) for format in formats or FILES)
    table(["format", *sizes, "ratio", "peak memory", "imported again"], rows)
    table(["a file with", "is refused in"], _refusals())


if __name__ == "__main__":
    main(*sys.argv[1:])
