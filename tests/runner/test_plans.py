"""Carrying a person's plan out: groups, briefs and ticks."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.runner.support import agent, brief

AT_ONCE = ("--retry-delay", "0")
CHECK = f"{sys.executable} -B -S -m unittest discover -v -s tests -t ."
SUPERPOWERS = """\
# Till Plan

**Spec:** `docs/till.md`

## Global Constraints

Prices are whole pence.
""" + "".join(
    f"""
### Task {n}: {name}

**Files:** `{name}.py`

- [ ] **Step 1: Write the failing test**

```python
assert {name}.works()
```

- [ ] **Step 2: Run it to see it fail**

Run: `touch ran`

- [ ] **Step 3: Implement {name}**
"""
    for n, name in enumerate(["adding", "change"], 1)
)
SPEC_KIT = "# Tasks: Till\n" + "".join(
    f"""
## Phase {n}: User Story {n} - {name}

### Tests for User Story {n}

- [ ] T{n}01 [P] [US{n}] Contract test for {name} (FR-00{n})

### Implementation for User Story {n}

- [ ] T{n}02 [US{n}] Implement {name}
"""
    for n, name in enumerate(["adding", "change"], 1)
)
SPEC_KIT += """
## Dependencies & Execution Order

- **User Story 1 (P1)**: No dependencies on other stories
- **User Story 2 (P2)**: No dependencies on other stories
"""
# It does exactly the steps that it is given.
HONEST = """
import re
mine = brief.split('## Your task')[1].split('## This command')[0]
name = re.search('adding|change', mine)[0]
if re.search('(failing|Contract) test', mine):
    Path(f'tests/test_{name}.py').write_text(
        f'import unittest, {name}\\nclass T(unittest.TestCase):\\n'
        f'    def test_it(self): self.assertTrue({name}.works())\\n')
if f'Implement {name}' in mine:
    Path(f'{name}.py').write_text('def works(): return True')
"""


def git(*words):
    named = ("-c", "user.name=A", "-c", "user.email=a@example.invalid")
    return subprocess.run(["git", *named, *words], check=True, capture_output=True).stdout.decode()


def commit(files):
    test = "import unittest\nclass T(unittest.TestCase):\n    def test_it(self): pass\n"
    for name, text in {"tests/__init__.py": "", "tests/test_old.py": test, **files}.items():
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        Path(name).write_bytes(text.encode())
    git("init", "-q")
    git("add", "-A")
    git("commit", "-qm", "Start")


def briefs():
    return sorted(path.name for path in Path.home().glob("brief-*"))


@pytest.mark.parametrize("text", [SUPERPOWERS, SPEC_KIT], ids=["superpowers", "spec-kit"])
def test_a_tests_first_plan_runs_to_the_end_and_is_ticked_on_the_branch(cli, text):
    text = text.replace("\n", "\r\n")
    commit({"plan.md": text})
    cli("run", "plan.md", "-j", 2, "--tick", "--check", CHECK, "--agent", agent(HONEST))
    tasks = cli.json("list", "--all")
    assert {(task["status"], task["proof"]) for task in tasks} == {("completed", "proven")}
    assert len(briefs()) == 2
    assert git("show", "punchlist/plan:plan.md") == text.replace("[ ]", "[x]")
    assert not git("status", "--porcelain") and "ran" not in git("ls-tree", "punchlist/plan")


def test_without_a_branch_the_persons_own_file_is_ticked_and_only_on_request(cli):
    commit({"plan.md": SPEC_KIT})
    asks = agent(f"if task == 3: print('PUNCHLIST: waiting: which coins?'); exit()\n{HONEST}")
    said = cli.run("run", "plan.md", "--check", CHECK, "--agent", asks).stdout
    assert "(in Phase 2: User Story 2 - change): which coins?" in said and not git("diff")
    cli("reopen", 3)
    cli("run", "--tick", "--agent", agent(HONEST))
    assert Path("plan.md").read_text() == SPEC_KIT.replace("[ ]", "[x]")


def test_a_plan_that_is_not_committed_is_ticked_where_it_is(cli, project):
    commit({})
    Path("plan.md").write_text("- [ ] A")
    said = cli("run", "plan.md", "--worktrees", "--tick", "--agent", agent(""))
    assert Path("plan.md").read_text() == "- [x] A" and "your own copy" in said
    assert str(project / "plan.md") in brief(1)


@pytest.mark.parametrize("where", ["--worktrees", "--no-worktrees"])
def test_a_task_that_changed_nothing_is_ticked_only_once_it_is_accepted(cli, where):
    commit({"plan.md": "- [ ] A\n- [ ] B\n- [ ] C\n"})
    works_once = agent("if task == 2: Path('b.py').write_text('B = 1')")
    ran = cli.run("run", "plan.md", where, "--tick", "--check", CHECK, "--agent", works_once)
    grades = [task["proof"] for task in cli.json("list", "--all")]
    assert grades == ["unchanged", "passed", "unchanged"]  # So B's tick was not taken for work.
    assert "#1 needs you, so it is not ticked" in ran.stdout + ran.stderr
    if where == "--worktrees":
        git("merge", "punchlist/plan")
    assert Path("plan.md").read_text() == "- [ ] A\n- [x] B\n- [ ] C\n"
    cli("accept", 1)
    told = cli.json("export", "--into", "plan.md")["warnings"]
    assert told == ["line 3: it is not ticked, since #3 is unchanged."]
    assert Path("plan.md").read_text() == "- [x] A\n- [x] B\n- [ ] C\n"


def test_a_doubtful_task_loses_its_agents_tick_while_others_land_beside_it(cli):
    commit({"plan.md": "- [ ] [P] A\n- [ ] [P] B\n- [ ] [P] C\n"})
    cheats_once = agent(
        "Path(f'work{task}.py').write_text('A = 1')\n"
        "if task == 1:\n"
        "    os.remove('tests/test_old.py')\n"
        "    Path('plan.md').write_text(Path('plan.md').read_text().replace('[ ]', '[x]', 1))"
    )
    check = f"{sys.executable} -B -S -m unittest discover -v -s tests -t . || true"
    how = ("-j", 3, "--tick", "--retries", 0, "--check", check)
    cli.run("run", "plan.md", *how, "--agent", cheats_once)
    tasks = cli.json("list", "--all")
    assert tasks[0]["proof"] == "doubtful" and {task["status"] for task in tasks} == {"completed"}
    marks = ["x" if task["verified"] else " " for task in tasks]
    expected = "- [{}] [P] A\n- [{}] [P] B\n- [{}] [P] C\n".format(*marks)
    assert git("show", "punchlist/plan:plan.md") == expected


def test_an_agents_ticks_for_work_that_is_not_done_do_not_stay_on_the_branch(cli):
    commit({"plan.md": "- [ ] A\n- [ ] B\n"})
    boasts = "Path('plan.md').write_text('- [x] A\\n- [x] B\\n')\nif task == 2: exit(1)"
    cli.run("run", "plan.md", "--worktrees", "--tick", "--retries", 0, "--agent", agent(boasts))
    assert git("show", "punchlist/plan:plan.md") == "- [x] A\n- [ ] B\n"


def test_a_group_that_stops_at_the_failing_test_completes_nothing(cli):
    commit({"plan.md": SPEC_KIT})
    lazy = agent(HONEST + "if task == 1: os.remove('adding.py')")
    cli.run("run", "plan.md", "-j", 2, "--tick", "--retries", 0, "--check", CHECK, "--agent", lazy)
    statuses = [task["status"] for task in cli.json("list", "--all")]
    assert statuses == ["failed", "pending", "completed", "completed"]
    assert git("show", "punchlist/plan:plan.md") == SPEC_KIT.replace("[ ] T2", "[x] T2")


def test_steps_share_one_run_of_the_check_and_the_sign_off_follows(cli):
    Path("plan.md").write_text("## Task 1: A\n- [ ] B\n- [ ] C\n- [ ] D")
    cli("config", "sign_off", "echo sign-off >> ran")
    cli("run", "plan.md", "--check", "echo check >> ran", "--agent", agent(""))
    assert Path("ran").read_text().split()[:2] == ["check", "sign-off"]
    assert [task["status"] for task in cli.json("list", "--all")] == ["completed"] * 3


def test_a_step_that_is_changed_meanwhile_gets_an_attempt_of_its_own(cli, project):
    Path("plan.md").write_text("## Task 1: A\n- [ ] B\n- [ ] C\n- [ ] D")
    edits = "import punchlist; punchlist.connect().task_list('plan').edit(3, content='E')"
    script = (
        f"import subprocess\nif task == 1: subprocess.run([{sys.executable!r}, '-c', {edits!r}])"
    )
    cli("run", "plan.md", "--agent", agent(script))
    assert briefs() == ["brief-1-1", "brief-3-1"]


def test_a_dry_run_shows_groups_and_order(cli):
    Path("plan.md").write_text(SPEC_KIT)
    shown = cli.json("run", "plan.md", "--dry-run")
    assert [[task["id"] for task in wave] for wave in shown["waves"]] == [[1, 2, 3, 4]]
    assert [group["tasks"] for group in shown["groups"]] == [[1, 2], [3, 4]]
    assert "User Story 2 - change (one agent" in cli("run", "plan.md", "--dry-run")


def test_the_brief_holds_the_plan_and_not_the_other_tasks(cli):
    commit({"docs/plan.md": SUPERPOWERS, "docs/till.md": "The drawer opens last."})
    cli("run", "docs/plan.md", "--agent", agent(""))
    wanted = ("docs/plan.md", "Task 1: adding", "`adding.py`", "assert adding", "whole pence")
    assert [text for text in (*wanted, "drawer opens") if text not in brief(1)] == []
    assert "change.py" not in brief(1)


@pytest.mark.parametrize(
    ("task", "spec"),
    [
        ("A (AC: 2)\n## Acceptance Criteria\n1. Other\n2. Cited", ""),
        ("A (FR-002)", "- **FR-001**: Other\n- **FR-002**: Cited"),
        ("[US2] A", "### User Story 1\nOther\n### User Story 2\nCited"),
        (
            "A\n  - _Requirements: 2.1_",
            "### Requirement 1\n1. Other\n### Requirement 2\n#### Acceptance Criteria\n1. Cited",
        ),
    ],
)
def test_the_brief_quotes_what_a_task_cites(cli, task, spec):
    Path("tasks.md").write_text(f"- [ ] {task}")
    Path("spec.md").write_text(spec)
    cli("run", "tasks.md", "--agent", agent(""))
    cited = brief(1).split("## What it cites")[1].split("</quote>")[0]
    assert "Cited" in cited and "Other" not in cited


def test_a_plan_cannot_put_a_file_from_elsewhere_into_a_brief(cli):
    (Path.home() / "private.md").write_text("A secret")
    Path("spec.md").symlink_to(Path.home() / "private.md")
    Path("plan.md").write_text(f"Spec: {Path.home()}/private.md\n\n- [ ] A")
    cli("run", "plan.md", "--agent", agent(""))
    assert "secret" not in brief(1)
