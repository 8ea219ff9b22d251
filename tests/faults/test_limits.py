"""Each stated limit, at it and past it, in a process whose memory and processor time are capped.

The caps are at least twice what is needed. They catch work that has no bound, and time nothing.
"""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

import punchlist
from tests.server.serving import Served
from tests.support import PUNCHLIST

KIB, MIB, GIB = 2**10, 2**20, 2**30
MEMORY_CAP, CPU_CAP = 2 * GIB, 30


def cap(pid=0, *, cpu=CPU_CAP, memory=MEMORY_CAP):
    resource.prlimit(pid, resource.RLIMIT_AS, (memory, memory))
    resource.prlimit(pid, resource.RLIMIT_CPU, (cpu, cpu))


def capped(*words, fed="", program=PUNCHLIST, **caps):
    """`fed` is its input: a text, or an open pipe."""
    return subprocess.run(
        [program, *map(str, words)],
        **{"input" if isinstance(fed, str) else "stdin": fed},
        env={**os.environ, "MALLOC_ARENA_MAX": "2"},  # Each arena reserves 64 MiB of addresses.
        preexec_fn=lambda: cap(**caps),
        capture_output=True,
        encoding="utf-8",
    )


def accepted(*words, **how):
    done = capped(*words, **how)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def everything():
    with punchlist.connect() as store:
        lists = [store.task_list(info.name) for info in store.lists()]
        return [(plan.info(), plan.tasks(), plan.log()) for plan in lists]


def refused(*words, cause, **how):
    before = everything()
    done = capped(*words, **how)
    assert done.returncode == 1 and cause in done.stderr, done.stderr[-2000:]
    assert len(done.stderr) < 1000 and "Traceback" not in done.stderr
    assert everything() == before


def call(**arguments):
    return json.dumps(arguments, ensure_ascii=False)


@pytest.fixture(autouse=True)
def main(main):
    main.add("First")
    return main


@pytest.fixture
def endless():
    """Makes a pipe that repeats a text for ever, with no line end but the text's own."""
    repeats = "import os, sys\nwhile True: os.write(1, sys.argv[1].encode() * 9999)"
    writers = []

    def pipe(text):
        command = [sys.executable, "-S", "-c", repeats, text]
        writers.append(subprocess.Popen(command, stdout=subprocess.PIPE))
        return writers[-1].stdout

    yield pipe
    for writer in writers:
        writer.kill()
        writer.communicate()


def test_content(main):
    accepted("add", "日" * 4000)
    assert main.get(2).content == "日" * 4000
    refused("add", "x" * 4001, cause="content is over the limit of 4,000 characters")
    refused("edit", 1, "--content", "x" * 4001, cause="4,000 characters")


@pytest.mark.parametrize(
    "field, arguments",
    [
        ("acceptance", lambda text: call(add=[{"content": "a", "acceptance": text}])),
        ("goal", lambda text: call(goal=text)),
        ("evidence", lambda text: call(done=[1], evidence=text)),
        ("reason", lambda text: call(wait=[1], reason=text)),
    ],
)
def test_any_other_field(field, arguments):
    full = "é" * (128 * KIB)
    cause = f"{field} is over the limit of 256 KiB"
    refused("call", "tasks", "-", fed=arguments(full + "x"), cause=cause)
    accepted("call", "tasks", "-", fed=arguments(full))
    assert full in repr(everything())


@pytest.mark.parametrize(
    "words",
    [
        ("add", "a", "--list"),
        ("claim", "--as"),
        ("add", "a", "--session"),
        ("add", "a", "--operation-id"),
    ],
    ids=lambda words: words[-1],
)
def test_a_name(words):
    refused(*words, "n" * 201, cause="at most 200")
    accepted(*words, "n" * 200)


def test_the_bytes_of_a_call(main):
    full = call(add=[{"content": f"{n}", "acceptance": "x" * 200_000} for n in range(5)]).ljust(MIB)
    refused("call", "tasks", "-", fed=full + " ", cause="at most 1 MiB")
    accepted("call", "tasks", "-", fed=full)
    assert len(main.tasks()) == 6


def test_the_tasks_of_a_call(main):
    tasks = [{"content": f"Task {n}"} for n in range(1001)]
    refused("call", "tasks", "-", fed=call(add=tasks), cause="at most 1,000 tasks")
    refused("call", "tasks", call(done="1-999999999"), cause="at most 1,000 tasks")
    accepted("call", "tasks", "-", fed=call(add=tasks[:1000]))
    assert len(main.tasks()) == 1001


def test_nesting(main):
    for parent in range(1, 31):
        main.add("Deeper", parent=parent)
    accepted("add", "Level 32", "--parent", 31)
    refused("add", "Level 33", "--parent", 32, cause="at most 32 levels")
    branch = main.add("Branch")
    main.add("Leaf", parent=branch.id)
    refused("edit", branch.id, "--parent", 31, cause="at most 32 levels")


def test_nesting_in_a_file():
    def nested(levels):
        Path("deep.md").write_text("".join(f"{'  ' * n}- [ ] L{n}\n" for n in range(levels)))
        return "deep.md"

    refused("import", nested(33), cause="at most 32")
    assert "32" in accepted("import", nested(32))


def test_an_id():
    refused("show", 2**53 - 1, cause=f"no task #{2**53 - 1}")
    refused("show", 2**53, cause="not a task id")


def test_the_size_of_an_import():
    with open("full.md", "wb") as file:
        file.write(b"- [ ] The one task\n\n# Appendix\n\n")
        while left := 256 * MIB - file.tell():
            file.write((b"word " * 200 + b"\n").rjust(min(left, MIB))[-left:])
    try:
        accepted("import", "full.md", cpu=120)
        assert "The one task" in accepted("list", "--list", "full")
        for size in (256 * MIB + 1, 64 * GIB):
            os.truncate("full.md", size)
            refused("import", "full.md", cause="over the limit of 256 MiB")
    finally:
        os.remove("full.md")


def test_an_import_within_the_limit_that_outgrows_memory_says_so():
    Path("lines.md").write_bytes(b"- [ ] a\n" * 4 * MIB)
    refused("import", "lines.md", memory=320 * MIB, cause="more than there is memory for")
    os.remove("lines.md")


def test_endless_input_is_refused(endless):
    refused("import", "-", fed=endless("- [ ] Again\n"), cause="over the limit of 256 MiB")
    refused("run", "/dev/zero", cause="over the limit of 256 MiB")
    refused("call", "tasks", "-", fed=endless("["), cause="at most 1 MiB")


def test_an_endless_call_is_refused_for_its_size_wherever_it_is_cut(endless):
    refused("call", "tasks", "-", fed=endless("日é"), cause="at most 1 MiB")


def test_a_hook_lets_its_host_go_on_from_endless_input(endless):
    assert accepted("hook", "claude", fed=endless("[")) == ""
    assert "over 64 MiB" in capped("doctor").stdout


def test_an_endless_line_ends_the_mcp_server(endless):
    refused("mcp", fed=endless("["), cause="over 64 MiB")


@pytest.mark.parametrize("opening", ["[", '{"tasks":'])
def test_deep_json_is_refused(opening):
    Path("deep.json").write_text(opening * 100_000)
    refused("import", "deep.json", cause="deep")
    refused("call", "tasks", "-", fed=opening * 100_000, cause="not valid JSON")


def test_deep_metadata(main):
    script = """
import json, sys, punchlist
try:
    punchlist.connect().task_list().add("a", metadata=json.load(sys.stdin))
except punchlist.PunchlistError as error:
    sys.exit(str(error))
"""

    def nested(levels):
        return '{"a":' * (levels - 1) + "{}" + "}" * (levels - 1)

    refused("-c", script, program=sys.executable, fed=nested(101), cause="deeper than 100 levels")
    accepted("-c", script, program=sys.executable, fed=nested(100))
    assert main.get(2).metadata == json.loads(nested(100))


def test_a_request_over_http(project, main):
    full = call(content="Padded").ljust(2 * MIB).encode()
    with Served(project.parent, env={"MALLOC_ARENA_MAX": "2"}) as served, served.api("main") as api:
        cap(served.process.pid)
        api.headers["content-type"] = "application/json"
        for body in (full + b" ", iter([full, b" "])):  # The second announces no length.
            response = api.post("/tasks", content=body)
            assert response.status_code == 413 and "2 MiB" in response.text
        assert api.post("/tasks", content=full).is_success
        assert api.get("/tasks?limit=1000").json()["total"] == 2
        assert api.get("/tasks?limit=1001").status_code == 400


def test_a_check_that_prints_without_end_is_cut_off(main):
    accepted("config", "check_timeout", 0.5)
    main.edit(1, check="yes")
    done = capped("done", 1)
    assert done.returncode == 1 and "timed out" in done.stderr and len(done.stderr) < 64 * KIB
    assert main.get(1).status == "pending"


def test_a_chain_of_100_000_tasks_is_ordinary():
    size = 100_000
    tasks = (
        {"id": n, "content": f"Task {n}", "after": [n - 1][: n - 1]} for n in range(1, size + 1)
    )
    Path("chain.jsonl").write_text("\n".join(map(json.dumps, tasks)))
    accepted("import", "chain.jsonl", "--list", "chain", cpu=200)
    accepted("use", "chain")
    assert "Now ready: #2." in accepted("done", 1)
    assert len(accepted("list")) < 10_000
    cycle = capped("edit", 2, "--after", size)
    assert cycle.returncode == 1 and "cycle" in cycle.stderr and len(cycle.stderr) < 1000
    assert "99,9" in accepted("cancel", 2, "It strands the rest")
