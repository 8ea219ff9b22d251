"""Making the runs that the grading rule needs, and as few as will do.

A failure in a scratch copy is believed only if it repeats, and if the finished work passes in the
same copy (the *control*). Before a doubt rests on old code passing, a run with the code
made unloadable (the *canary*) shows that the copy's code is what the check really reads.
"""

import os
import re
import time
from collections.abc import Callable, Mapping, MutableMapping
from contextlib import ExitStack, suppress
from typing import NamedTuple

from punchlist.core.checks import CommandResult
from punchlist.core.commands import Command
from punchlist.core.grading import CheckRun, Comparison
from punchlist.proof.changes import Change
from punchlist.proof.check_commands import expects_failure, is_test_like
from punchlist.proof.environment import INSTALLS_REGARDLESS, with_root
from punchlist.proof.runners import read_report
from punchlist.proof.scratch import ScratchCopy
from punchlist.proof.snapshots import Repository, TreeSnapshot
from punchlist.proof.temporary import temporary_folder

# Runs a command in a folder, within so many seconds, in an environment.
Execute = Callable[[Command, str, float, Mapping[str, str]], CommandResult]

_FURTHER_ROUNDS = 2  # For failing tests that the work didn't touch: they may just be flaky.
_CANARY = "canary"  # Among the known runs, once the check was seen to read the copy's code.
_UNDEFINED = re.compile(
    r"No rule to make target|No targets specified and no makefile|[Mm]issing script"
    r"|ERROR: (?:file or directory )?not found|no test target named|[Nn]o test files found"
    r"|does not contain recipe"
    r"|_FailedTest.*\n(?:.*\n){1,8}?AttributeError: .* has no attribute '[Tt]est"
)
THE_CHECK = "the check"  # Stands for a test's name where the runner gives none.


class Obstacle(Exception):
    """Why the comparison can't go on."""


class OutOfTime(Obstacle):
    pass


class Trial(NamedTuple):
    """A check, and the means and limits for running it on other trees."""

    command: Command
    folder: str  # Where it runs in the person's checkout.
    execute: Execute
    environment: Mapping[str, str]
    known: MutableMapping[str, CheckRun]  # Earlier runs of this check, by tree.
    run_seconds: float  # The limit for one run. Old code may hang.
    deadline: float | None = None  # On the monotonic clock, for all of them.
    usual_seconds: float = 0.0  # A run is not begun with less time than this left.
    seeks_proof: bool = True  # Else only the runs that can raise a doubt are made.


def read_run(command: Command, result: CommandResult) -> CheckRun:
    output = result.transcript or result.output
    tests = None if expects_failure(command.text) else read_report(output)
    no_tests = tests and tests.passed == 0 and not tests.has_failures
    missing = _UNDEFINED.search(output) and not (tests and tests.failed)
    exit_code = -1 if result.exit_code is None else result.exit_code
    return CheckRun(exit_code, tests, undefined=exit_code != 0 and bool(no_tests or missing))


class ScratchRuns(ExitStack):
    """Runs a check on any tree. The copy is made for the first run, and removed on leaving."""

    def __init__(self, repository: Repository, now: TreeSnapshot, trial: Trial) -> None:
        super().__init__()
        self._repository, self._now, self._trial = repository, now, trial
        self._copy: ScratchCopy | None = None

    def run(self, tree: str) -> CheckRun:
        trial, root = self._trial, self._repository.root
        if found := INSTALLS_REGARDLESS.search(trial.command.text):
            raise Obstacle(f"the check runs `{found[0]}`, which would change your environment")
        self._seconds_left()
        if self._copy is None:
            place = self.enter_context(temporary_folder())
            self._copy = ScratchCopy(place, self._repository, self._now, trial.environment)
        copy, limit = self._copy, min(trial.run_seconds, self._seconds_left())
        copy.show(tree)
        text, words = trial.command
        command = Command(
            with_root(text, root, copy.root),
            words and tuple(with_root(word, root, copy.root) for word in words),
        )
        folder = os.path.join(copy.root, os.path.relpath(os.path.realpath(trial.folder), root))
        result = trial.execute(command, os.path.normpath(folder), limit, copy.environment)
        if result.exit_code is None and limit < trial.run_seconds:
            raise OutOfTime
        if result.exit_code is None:
            raise Obstacle(f"the check did not end within {limit:.0f}s in a scratch copy")
        return read_run(command, result)

    def _seconds_left(self) -> float:
        deadline = self._trial.deadline
        left = float("inf") if deadline is None else deadline - time.monotonic()
        if left <= self._trial.usual_seconds:
            raise OutOfTime
        return left


def compare(
    repository: Repository, now: TreeSnapshot, change: Change, run: CheckRun, trial: Trial
) -> Comparison:
    """`run` is the check on the new tree, where it exited 0."""
    with ScratchRuns(repository, now, trial) as scratch:
        return _Comparer(change, run, trial, scratch).compare()


class _Comparer:
    def __init__(self, change: Change, run: CheckRun, trial: Trial, scratch: ScratchRuns) -> None:
        self._change, self._trial, self._scratch = change, trial, scratch
        self._found = Comparison()
        self._first_runs = {change.new: run}
        self._believed = {change.new: run}
        self._control: CheckRun | None = None
        self._flaky: set[str] = set()

    def compare(self) -> Comparison:
        change = self._change
        if not change.code and not change.yardstick:
            return Comparison(baseline=self._trial.known.get(change.old))
        try:
            self._make_runs()
        except OutOfTime:
            skipped = "the old code" if self._found.old_yardstick else "the old tests"
            why = f"there was no time to try {skipped}; `punchlist verify` finishes it"
            self._found = self._found._replace(obstacle=why, out_of_time=True)
        except Obstacle as obstacle:
            self._found = self._found._replace(obstacle=str(obstacle))
        return self._found._replace(flaky=sorted(self._flaky))

    def _make_runs(self) -> None:
        """Those that can raise a doubt come first, in case time runs out."""
        change = self._change
        # If the old tests are all there as they were, the check has just run them.
        has_run_them = change.code and change.keeps_old_tests
        old_yardstick = self._old_tests(change.new if has_run_them else change.old_yardstick)
        if old_yardstick.is_red and not old_yardstick.undefined:
            baseline = self._result(change.old)
            if baseline.is_red or not self._result(change.old_code).is_red:
                self._require_own_code()
            self._found = self._found._replace(baseline=baseline)
        self._found = self._found._replace(old_yardstick=old_yardstick)
        if not self._trial.seeks_proof and not old_yardstick.is_red:
            return
        old_code = self._result(change.old_code)
        self._found = self._found._replace(old_code=old_code)
        if not old_code.is_red and change.facts.test_gain > 0 and _CANARY not in self._trial.known:
            self._require_own_code()

    def _old_tests(self, tree: str) -> CheckRun:
        """A failure is repeated only if it could raise a doubt.

        It can't if the suite was green, and the same tests in their new form fail on the old code.
        """
        run, baseline = self._first_run(tree), self._trial.known.get(self._change.old)
        was_green = baseline and not baseline.is_red
        could_be_on_purpose = was_green and run.failed and run.is_explained
        if could_be_on_purpose and run.failed <= self._result(self._change.old_code).failed:
            return run
        return self._result(tree)

    def _first_run(self, tree: str) -> CheckRun:
        if tree not in self._first_runs:
            self._first_runs[tree] = self._trial.known.get(tree) or self._scratch.run(tree)
        return self._first_runs[tree]

    def _result(self, tree: str) -> CheckRun:
        """The check on a tree, with only those failures that can be believed."""
        if tree not in self._believed:
            run = self._first_run(tree)
            if run.is_red and self._awaits_its_tests(run, tree):
                self._believed[tree] = run._replace(undefined=True)
            else:
                run = self._confirmed(tree, run) if run.is_red else run
                self._believed[tree] = self._trial.known[tree] = run
        return self._believed[tree]

    def _awaits_its_tests(self, run: CheckRun, tree: str) -> bool:
        """Whether the old yardstick fails only for want of what the work was to write."""
        change = self._change
        if tree != change.old_yardstick or run.failed:
            return False
        if run.tests and run.tests.unloaded:  # unittest says so of a module that isn't there.
            return run.undefined or all(map(change.creates, run.tests.unloaded))
        return run.undefined or (change.only_adds_tests and not (run.tests and run.tests.failures))

    def _confirmed(self, tree: str, run: CheckRun) -> CheckRun:
        """What is left of a failure after it is repeated, and set against the control."""
        change = self._change
        has_no_tests = not (run.tests or change.yardstick or is_test_like(self._trial.command.text))
        if has_no_tests or (run.tests and run.tests.unloaded and tree == change.old_code):
            return self._beyond_control(run)  # Nothing here can be flaky.
        # One rewritten test makes a proof, but any test can raise a doubt.
        rewritten = change.rewritten_among(run.failed)
        is_accounted_for = bool(rewritten) if tree == change.old_code else rewritten == run.failed
        if not run.failed:
            is_accounted_for = bool(change.yardstick)
        try:
            run = self._beyond_control(self._repeated(run, self._scratch.run(tree)))
        except OutOfTime:  # A test that failed, and was then rewritten, is evidence enough.
            if not (is_accounted_for and run.failed and tree != change.old_code):
                raise
        with suppress(OutOfTime):
            for _ in range(0 if is_accounted_for else _FURTHER_ROUNDS):
                self._control = None
                if run.is_red:
                    run = self._beyond_control(self._repeated(run, self._scratch.run(tree)))
        return run

    def _repeated(self, first: CheckRun, second: CheckRun) -> CheckRun:
        if not second.is_red:
            self._flaky |= first.failed or {THE_CHECK}
            return second
        if not first.is_explained or not second.is_explained:
            return second
        self._flaky |= first.failed ^ second.failed
        return _without(second, second.failed - first.failed)

    def _beyond_control(self, run: CheckRun) -> CheckRun:
        if not run.is_red:
            return run
        if self._control is None:
            self._control = self._scratch.run(self._change.new)
        control = self._control
        if not control.is_red:
            return run
        if control.is_explained and run.is_explained and run.failed - control.failed:
            return _without(run, control.failed)
        which = f" ({', '.join(sorted(control.failed)[:3])})" if control.failed else ""
        raise Obstacle(f"the finished work fails in a scratch copy{which}, though it passes here")

    def _require_own_code(self) -> None:
        canary = self._change.without_code()
        if canary is None:
            return
        run = self._scratch.run(canary)
        if not run.is_red:
            raise Obstacle(
                "the check reads an installed or built copy of the code, not its sources"
            )
        self._trial.known[_CANARY] = run


def _without(run: CheckRun, tests: frozenset[str]) -> CheckRun:
    """The run as if these failing tests had not been part of it."""
    if not run.tests or not run.failed & tests:
        return run
    failed = run.failed - tests
    report = run.tests._replace(failed=failed, failures=len(failed), passed=None)
    return CheckRun(run.exit_code if failed else 0, report)
