"""`run --review`, with scripted reviewers."""

import os
from pathlib import Path

import pytest

from tests.runner.support import agent, brief
from tests.support import git

pytestmark = pytest.mark.usefixtures("repository")
COUNTS = "open('count', 'a').write(f'{attempt}\\n'); print('I counted.')"


def notes(task):
    return [(note.by, note.text) for note in task.notes]


@pytest.mark.parametrize("where", ["--worktrees", "--no-worktrees"])
def test_a_reviewer_sees_the_diff_and_its_objection_reaches_the_next_attempt(cli, main, where):
    main.add("Count", acceptance="It reaches two", check="test -s count")
    reviewer = (
        "cat > ~/shown; touch by-reviewer; "
        "grep -qx +2 ~/shown && echo 'Fine.\nPUNCHLIST: done' || echo PUNCHLIST: failed: count on"
    )
    cli("run", where, "--agent", agent(COUNTS), "--review", reviewer, "--retries", 0)
    by = "review (agent)"
    assert notes(main.get(1)) == [(by, "Sent back: count on"), (by, "Approved: Fine.")]
    assert "count on" in brief(1, 2) and "I counted." in brief(1, 2)
    shown = (Path.home() / "shown").read_text()
    assert "It reaches two" in shown and "I counted." in shown
    assert not os.path.exists("by-reviewer") and "by-reviewer" not in git("log", "--all", "--stat")


def test_work_is_sent_back_twice_at_most_and_a_review_verifies_nothing(cli, main):
    main.add("Count")
    main.add("A command is not reviewed", run="true")
    said = cli("run", "--agent", agent(COUNTS), "--review", "echo PUNCHLIST: failed: no")
    task = main.get(1)
    assert (task.status, task.attempt, task.verified) == ("completed", 3, False)
    assert notes(task)[-1][1] == "Still objects: no" and "still objects" in said
    assert task.findings == ("the reviewer still objects: no",)
    assert not main.get(2).notes
    assert [(need["kind"], need["task"]) for need in main.report()["needs_you"]] == [
        ("objection", 1)
    ]


def test_work_that_the_reviewer_objects_to_is_not_ticked(cli):
    Path("plan.md").write_text("- [ ] Count\n")
    git("add", "plan.md")
    git("commit", "-m", "Plan")
    agents = ["--agent", agent(COUNTS), "--review", "echo PUNCHLIST: failed: no"]
    assert "#1 needs you" in cli("run", "plan.md", "--worktrees", "--tick", *agents)
    assert git("show", "punchlist/plan:plan.md") == "- [ ] Count"
    assert "#1 is objected to" in cli.run("export", "--into", "plan.md").stderr


def test_a_reviewers_limit_is_waited_out_without_doing_the_work_again(cli, main):
    main.add("Count")
    limited = "test -e ~/asked || { touch ~/asked; echo Rate limit exceeded; exit 1; }; echo Hm."
    cli("run", "--agent", agent(COUNTS), "--review", limited, "--retry-delay", 0)
    assert main.get(1).attempt == 1 and notes(main.get(1))[0][1] == "No verdict: Hm."


def test_work_that_fails_its_check_is_not_reviewed(cli, main):
    main.add("Count", check="false")
    cli(
        "run", "--worktrees", "--agent", "true", "--review", "touch ~/asked", "--retries", 0, code=1
    )
    assert not (Path.home() / "asked").exists()
