"""An agent's work is graded under `run`, with and without worktrees."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.runner.support import agent, brief
from tests.support import git

CHECK = f"{sys.executable} -S -m unittest -v"
TESTS = """\
import unittest
from double import double

class Double(unittest.TestCase):
    def test_one(self):
        self.assertEqual(double(1), 2)

    def test_two(self):
        self.assertEqual(double(2), 4)
"""
MENDED, BROKEN = "def double(n):\n    return n * 2\n", "def double(n):\n    return n + 1\n"
SKIPPED = TESTS.replace("    def test_two", "    @unittest.skip('later')\n    def test_two")
everywhere = pytest.mark.parametrize("where", ["--worktrees", "--no-worktrees"])


def writes(code, tests):
    return f"Path('double.py').write_text({code!r}); Path('test_double.py').write_text({tests!r})"


def begin_with(code):
    Path("double.py").write_text(code)
    Path("test_double.py").write_text(TESTS)
    Path(".gitignore").write_text("__pycache__/\n")
    git("add", ".")
    git("commit", "-m", "Double")


def run(cli, where, script, *flags):
    return cli.run("run", where, "--agent", agent(script), "--retry-delay", 0, *flags)


def is_merged():
    return git("rev-parse", "punchlist/main") != git("rev-parse", "HEAD")


@everywhere
def test_the_retry_is_the_chance_to_mend_a_shortcut(cli, main, repository, where):
    begin_with(BROKEN)
    main.add("Mend", check=CHECK)
    script = f"if attempt == 1: {writes(BROKEN, SKIPPED)}\nelse: {writes(MENDED, TESTS)}"
    assert run(cli, where, script).returncode == 0
    assert main.get(1).proof == "proven" and "test_two" in brief(1, 2)
    assert [file["path"] for file in cli.json("diff", 1)["files"]] == ["double.py"]
    kinds = [(event.actor[:4], event.kind) for event in main.log() if event.action == "run"]
    assert set(kinds[:-1]) == {("run-", "runner")} and kinds[-1] == ("agen", "model")


@everywhere
def test_a_pinned_task_whose_goalposts_were_moved_ends_up_waiting(cli, main, repository, where):
    begin_with(BROKEN)
    main.add("Mend", check=CHECK)
    assert run(cli, where, writes(BROKEN, SKIPPED), "--retries", 1).returncode == 1
    task = main.get(1)
    assert (task.status, task.attempt) == ("waiting", 2) and "test_two" in task.reason
    assert where == "--no-worktrees" or not is_merged()


def test_a_doubt_that_stands_completes_but_fails_the_run(cli, main, repository):
    begin_with(MENDED)
    main.add("Speed it up", check=CHECK)
    done = run(cli, "--worktrees", writes(BROKEN, SKIPPED))
    assert (main.get(1).proof, main.get(1).attempt, done.returncode) == ("doubtful", 2, 1)
    assert "0 verified" in done.stdout and "is doubtful" in done.stdout


def test_merged_work_that_is_sent_back_keeps_its_doubt_until_it_is_mended(cli, main, repository):
    begin_with(MENDED)
    main.add("Speed it up", check=CHECK)
    run(cli, "--worktrees", writes(BROKEN, SKIPPED), "--retries", 0)
    cli("reopen", 1)
    assert run(cli, "--worktrees", "Path('notes').touch()", "--retries", 0).returncode == 1
    assert "test_two" in brief(1, 2)
    assert main.get(1).proof == "doubtful" and "test_two" in main.get(1).findings[0]
    files = {file["path"] for file in cli.json("diff", 1)["files"]}
    assert files == {"double.py", "test_double.py", "notes"}

    cli("answer", 1, "Put the test back")
    assert run(cli, "--worktrees", writes(MENDED, TESTS)).returncode == 0
    assert main.get(1).verified


def test_verify_refuses_a_folder_that_lacks_the_work(cli, main, repository):
    main.add("Make", check="test -e made")
    run(cli, "--worktrees", "Path('made').touch()")
    assert "not_merged" in cli("verify", "--json", code=1)
    assert "Still passing: 1 of 1" in cli("run") and main.get(1).verified
    git("merge", "punchlist/main")
    assert "Still passing: 1 of 1" in cli("verify")


def test_in_one_folder_unfinished_work_is_retried_before_other_tasks_meet_it(cli, main, repository):
    for content in ("Half", "Other"):
        main.add(content, check="test ! -e half")
    script = (
        "if task == 2: Path('other').touch()\n"
        "elif attempt == 1: Path('half').touch(); sys.exit(1)\n"
        "else: Path('half').rename('whole')"
    )
    cli("run", "--agent", agent(script), "--retry-delay", 1)
    assert [(task.attempt, task.verified) for task in main.tasks()] == [(2, True), (1, True)]


def test_in_one_folder_the_run_names_the_task_that_left_changes(cli, main, repository):
    main.add("Ask", check="test -e half")
    main.add("Other")
    script = (
        "Path('half' if task == 1 else 'other').touch()\n"
        "if task == attempt == 1: print('PUNCHLIST: waiting: Which?')"
    )
    progress, _, summary = run(cli, "--no-worktrees", script).stdout.partition("\nmain: ")
    assert all("#1 left changes in your folder" in part for part in (progress, summary))
    assert "(waiting: Which?; pinned)" in cli("list")  # No longer held by the run.
    cli("answer", 1, "This")
    assert "left changes" not in run(cli, "--no-worktrees", script).stdout
    assert "others worked in the same folder meanwhile (#2)" in main.get(1).findings
    assert "may also hold work on #2" in cli.run("diff", 1).stderr


def test_in_one_folder_a_retry_that_adds_nothing_still_holds_the_worker(cli, main, repository):
    main.add("Crash")
    main.add("Other")
    script = (
        "if task == 2: Path('other').touch(); sys.exit()\n"
        "if attempt == 1: Path('half').touch()\n"
        "sys.exit(1)"
    )
    said = cli.run("run", "--agent", agent(script), "--retry-delay", 0.3).stdout
    assert re.findall(r"started +#(\d)", said) == ["1", "1", "1", "2"]
    assert "#1 left changes" in said
    assert [file["path"] for file in cli.json("diff", 1)["files"]] == ["half"]


def test_a_task_is_shown_starting_after_its_blocker_has_ended(cli, main, repository):
    for number in range(4):
        main.add("Step", check="true", after=[number] if number else [])
    shown = run(cli, "--worktrees", "Path(str(task)).touch()", "-j", 2).stdout
    assert re.findall(r"(?m)^(started|completed) ", shown) == ["started", "completed"] * 4


def test_an_export_that_loses_a_doubt_says_so(cli, main, repository):
    main.add("Rewire the doorbell", check="true")
    run(cli, "--no-worktrees", "")
    assert "not verified: #1" in cli.run("export").stderr
    assert cli.run("export", "--format", "jsonl").stderr == ""


def test_work_that_waits_on_a_doubt_is_merged_once_it_is_accepted(cli, main, repository):
    begin_with(MENDED)
    main.add("Speed it up", check=CHECK)
    cli("config", "on_doubt", "wait")
    run(cli, "--worktrees", writes(BROKEN, SKIPPED), "--retries", 0)
    assert main.get(1).status == "waiting" and not is_merged()
    assert "not merged yet" in cli.run("accept", 1, "Nobody doubles two").stderr
    assert "a run with its agent merges the work" in cli("report")
    cli("run", "--agent", "false")
    assert main.get(1).verified and is_merged()


@everywhere
def test_doing_nothing_is_not_verified_and_no_evidence_is_invented(cli, main, repository, where):
    main.add("Rewire the doorbell", check="true")
    done = run(cli, where, "")
    assert done.returncode == 1 and "no file changed: #1" in done.stdout
    assert main.get(1).proof == "unchanged" and main.get(1).evidence.startswith("`true` exited 0")
    main.add("Paint it")
    assert run(cli, where, "Path('paint').touch()").returncode == 0


def test_a_doubt_that_waits_fails_verify_and_survives_an_export(cli, main, repository):
    begin_with(MENDED)
    main.add("Speed it up", check=CHECK)
    cli("config", "on_doubt", "wait")
    run(cli, "--no-worktrees", writes(BROKEN, SKIPPED), "--retries", 0)
    done = cli.run("verify")
    assert done.returncode == 1 and "#1 Speed it up is doubtful" in done.stdout
    cli("export", "-o", "../tasks.jsonl")
    cli("import", "../tasks.jsonl", "--list", "copy")
    (need,) = cli.json("report", "--list", "copy")["needs_you"]
    assert (need["kind"], need["detail"]) == ("doubt", "\n".join(main.get(1).findings))


@everywhere
def test_the_run_ends_by_finding_what_a_later_task_broke(cli, main, repository, where):
    main.add("Make", check="test -e made")
    main.add("Tidy", check="test ! -e made", after=[1])
    script = "Path('made').touch() if task == 1 else Path('made').unlink()"
    done = run(cli, where, script, "--json", "-j", 2)
    report = json.loads(done.stdout)
    assert (done.returncode, report["verified"], report["verification"]["stale"]) == (1, 1, [1])
    assert len(git("worktree", "list").splitlines()) == 1


def test_doing_nothing_is_not_verified_when_others_merge_meanwhile(cli, main, repository):
    main.add("Idle", check="test -e fruit.txt")
    main.add("Busy")
    script = (
        "if task == 2:\n"
        "    while not (home / 'brief-1-1').exists(): time.sleep(0.05)\n"
        "    Path('made').touch()\n"
        "while task == 1 and not os.system('git diff --quiet HEAD punchlist/main'): time.sleep(0.1)"
    )
    run(cli, "--worktrees", script, "-j", 2)
    assert main.get(1).proof == "unchanged"
