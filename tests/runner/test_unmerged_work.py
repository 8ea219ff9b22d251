"""Work that is on a branch or in a worktree alone is never passed over in silence."""

from pathlib import Path

from tests.runner.support import WAITS, Runner, agent
from tests.support import eventually, git

ASKS = "Path('half').touch(); print('PUNCHLIST: waiting: Which?')"


def test_completing_by_hand_says_that_kept_work_was_not_merged(cli, main, repository):
    main.add("Ask", check="true")
    cli.run("run", "--worktrees", "--agent", agent(ASKS))
    assert "no run merged it" in cli.run("done", 1).stderr
    assert "no run merged it" in cli("report")


def test_ignored_files_of_merged_work_are_not_unmerged_work(cli, main, repository):
    main.add("Build", run="echo '*.key' > .gitignore; touch a.key")
    assert "Kept from #1" in cli("run", "--worktrees")
    cli("reopen", 1)
    assert cli.run("done", 1).stderr == "" and main.get(1).findings == ()


def test_a_branch_is_reported_and_holds_its_list_until_it_is_merged(cli, main, repository):
    main.add("Make", run="touch made")
    cli("run", "--worktrees")
    assert "punchlist/main, which you have not merged" in cli("report")
    assert cli.json("lists", "--prune", 0) == {"deleted": [], "kept": ["main"]}
    git("merge", "punchlist/main")
    assert "punchlist/main" not in cli("report")
    pruned = cli.run("lists", "--prune", 0)
    assert "Deleted main." in pruned.stdout and pruned.stderr == ""


def test_deleting_a_list_names_its_branches_and_the_next_run_says_so(cli, main, repository):
    main.add("Make", run="touch made")
    main.add("Ask")
    cli.run("run", "--worktrees", "--agent", agent(ASKS))
    warned = cli.run("lists", "--prune", 0, "--unfinished").stderr
    assert "branch punchlist/main." in warned and "branch punchlist/main.task-2." in warned
    cli("add", "Another", "--run", "true")
    assert "start from the work that is already there" in cli("run", "--worktrees")


def test_deleting_a_list_names_a_killed_runners_worktree(cli, main, repository):
    main.add("Hang", run=WAITS)
    runner = Runner("--worktrees")
    eventually(lambda: list(Path(".punchlist/worktrees").glob("*/pids")))
    runner.kill()
    (pids,) = Path(".punchlist/worktrees").resolve().glob("*/pids")
    assert f"the locked worktree {pids.parent}." in cli.run("lists", "--delete", "main").stderr
