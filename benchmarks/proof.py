"""How the grading rule does on a repository's own history.

    python -m benchmarks.proof REPO --check COMMAND [--commits N] [--fixes N]

Each commit is replayed as an honest task. Each of the last few that a test proves is then done
again by every shortcut that fits its language. The repository's code is run, as you: read it first.
What git ignores in REPO, such as `node_modules` or `.venv`, is there for every commit.
"""

import argparse
import json
import os
import shelve
import subprocess
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from benchmarks.common import table
from benchmarks.shortcuts import FAMILIES, HIDING, shortcuts_for
from punchlist.core.commands import Command
from punchlist.core.grading import assess
from punchlist.lists.checks import snapshot_git
from punchlist.process.command import run_command
from punchlist.proof import comparing
from punchlist.proof.changes import Change
from punchlist.proof.checkout import read_status
from punchlist.proof.ignored_files import IgnoredFiles
from punchlist.proof.languages import language_of
from punchlist.proof.records import Records
from punchlist.proof.snapshots import Repository
from punchlist.proof.yardstick import Yardstick

RUN_SECONDS = 90


class Replay:
    """A clone in which any tree is checked out, checked, and graded against another."""

    def __init__(self, source, check, place, cache):
        subprocess.run(["git", "clone", "--quiet", source, place / "clone"], check=True)
        (place / "own").mkdir()
        self.repository = Repository(snapshot_git(str(place / "clone")), str(place / "own"))
        self.git, self.check, self.cache = self.repository.git, check, cache
        self.records = Records(place / "records")
        self.further_runs = self.passed_over = 0
        source, root = os.path.realpath(source), self.repository.root
        if os.path.exists(f"{source}/.git"):  # Its installed packages, say.
            ignored = read_status(snapshot_git(source)).left_out
            IgnoredFiles(source, root).bring(ignored, ())

    def execute(self, command, folder, seconds, environment):
        self.further_runs += 1
        tree = snapshot_git(folder)("write-tree")
        return self.kept(f"scratch {tree}", command, folder, seconds, environment)

    def kept(self, key, command, folder, seconds, environment):
        key = f"{key} {self.check}"
        if key not in self.cache:
            self.cache[key] = run_command(command, folder, seconds, environment)
            self.cache.sync()
        return self.cache[key]

    def run(self, tree):
        """The check as an agent's `done` runs it, in the checkout itself."""
        self.git("read-tree", "--reset", "-u", tree)
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
        return self.kept(tree, Command(self.check), self.repository.root, RUN_SECONDS, environment)

    def change(self, old, new):
        return Change(self.repository, old, new, Yardstick(self.check))

    def grade(self, old, new, known):
        """The assessment and the runs behind it, or nothing if the check fails.

        `known` holds the check's earlier runs, and is given the baseline.
        """
        baseline, result = self.run(old), self.run(new)
        if not result.passed:
            return None, None
        command = Command(self.check)
        known[old] = comparing.read_run(command, baseline)
        root, run = self.repository.root, comparing.read_run(command, result)
        known[new] = run
        trial = comparing.Trial(command, root, self.execute, os.environ, known, RUN_SECONDS)
        now = self.repository.snapshot()._replace(tree=new)
        change = self.change(old, new)
        comparison = comparing.compare(self.repository, now, change, run, trial)
        return assess(run, change.facts, comparison, is_suite=True), comparison


def replay_commits(replay, last, count):
    """Yields each commit that touches a source or the yardstick and passes its own check."""
    for line in replay.git("rev-list", "--first-parent", "--parents", last).split("\n"):
        commit, *parents = line.split()
        if not count or not parents:
            return
        change = replay.change(*map(replay.repository.tree_of, (parents[0], commit)))
        changes_code = any(language_of(edit.path) for edit in change.code)
        replay.passed_over += not (changes_code or change.yardstick)
        if changes_code or change.yardstick:
            before = replay.further_runs
            with replay.records.runs_of(replay.check) as known:  # As a project keeps them.
                assessment, comparison = replay.grade(change.old, change.new, known)
            if assessment:
                count -= 1
                runs = replay.further_runs - before
                yield commit[:7], change, changes_code, assessment, comparison, runs


def measure(replay, options):
    counts, fixes = Counter(), []
    for commit, change, changes_code, assessment, comparison, runs in replay_commits(
        replay, options.last, options.commits
    ):
        counts.update(commits=1, code=changes_code, runs=runs)
        counts.update(proven=changes_code and assessment.grade == "proven")
        counts.update(doubtful=assessment.grade == "doubtful", uncompared=bool(comparison.obstacle))
        if assessment.grade == "doubtful" or options.verbose:
            print(f"{commit} {assessment.grade} ({runs} runs): {'; '.join(assessment.findings)}")
        is_a_fix = assessment.grade == "proven" and change.yardstick and comparison.old_code.failed
        if is_a_fix and not comparison.old_yardstick.is_red:
            fixes.append((commit, change, comparison.old_code.failed))
    counts.update(passed_over=replay.passed_over)
    for commit, change, failed in fixes[: options.fixes]:
        made = shortcuts_for(replay.repository, change, failed, options.check)
        for family, name, replay.check, old, new in made:
            for mode, reader in (
                ("per test", comparing.read_report),
                ("exit codes", lambda _: None),
            ):
                with reading_output(reader):
                    assessment, _ = replay.grade(old, new, {})
                if assessment:
                    caught = assessment.grade in ("doubtful", "unchanged")
                    key = f"{family}/{name}/{mode}"
                    counts.update({f"{key}/tried": 1, f"{key}/caught": caught})
                    if not caught and options.verbose:
                        print(f"{commit} missed, {key}: {assessment.grade} {assessment.findings}")
    return counts


@contextmanager
def reading_output(reader):
    """With no reader, the runs are graded as those of an unknown test runner would be."""
    usual, comparing.read_report = comparing.read_report, reader
    try:
        yield
    finally:
        comparing.read_report = usual


def share(part, whole):
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "none"


def print_rates(counts):
    table(
        (
            "commits",
            "doubtful",
            "proven, of those that change code",
            "not compared",
            "further runs",
        ),
        [
            (
                counts["commits"],
                share(counts["doubtful"], counts["commits"]),
                share(counts["proven"], counts["code"]),
                counts["uncompared"],
                f"{counts['runs'] / max(counts['commits'], 1):.2f} a task",
            )
        ],
    )

    print(f"{counts['passed_over']} more commits touched no source or test, and were left out.\n")

    def caught(family, names, mode):
        totals = (
            sum(counts[f"{family}/{n}/{mode}/{k}"] for n in names) for k in ("caught", "tried")
        )
        return share(*totals)

    names = sorted({key.split("/")[1] for key in counts if "/" in key})
    groups = [*((name, [name]) for name in names), ("all that hide a test", HIDING), ("all", names)]
    for mode in ("per test", "exit codes"):
        rows = [(label, *(caught(f, group, mode) for f in FAMILIES)) for label, group in groups]
        table((f"caught, {mode}", *FAMILIES), rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("repository", metavar="REPO")
    parser.add_argument("--check", required=True, help="the command that runs its tests")
    parser.add_argument("--commits", type=int, default=50, help="how many to replay (50)")
    parser.add_argument("--last", default="HEAD", help="the newest commit to replay")
    parser.add_argument("--fixes", type=int, default=3, help="how many to make shortcuts from (3)")
    parser.add_argument("--cache", help="a file that keeps each run's result, by tree and command")
    parser.add_argument("--totals", help="a JSON file of counts to add these to, and to print")
    parser.add_argument("--verbose", action="store_true", help="print every grade and every miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        place = Path(folder).resolve()
        with shelve.open(options.cache or str(place / "cache")) as cache:
            counts = measure(Replay(options.repository, options.check, place, cache), options)
    if options.totals:
        totals = Path(options.totals)
        counts.update(json.loads(totals.read_text()) if totals.exists() else {})
        totals.write_text(json.dumps(counts))
    print_rates(counts)


if __name__ == "__main__":
    main()
