"""The grading rule: what a check that passed is worth, given how it runs without the work.

A change has two parts. The *yardstick* is the tests and whatever defines the check; the rest is
*code*. `proof/` gathers the facts, and this module alone judges them.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from punchlist.core.checks import Assessment, Doubt
from punchlist.core.text import one_line, plural

_NAMED_AT_MOST = 5
RAISED_BEFORE = "a doubt that was already raised or accepted is not raised again"


class TestReport(NamedTuple):
    """What a test runner printed. Tests are named by function, without their parameters."""

    passed: int | None = None  # None if some passed, but the runner doesn't say how many.
    skipped: int = 0
    failures: int = 0
    failed: frozenset[str] = frozenset()
    unloaded: frozenset[str] = frozenset()  # Test files that failed to import or compile.
    stopped_early: bool = False

    @property
    def is_complete(self) -> bool:
        """Whether every test that is not named as failing got its turn."""
        names_them = bool(self.failed) or not self.failures
        return names_them and not self.unloaded and not self.stopped_early

    @property
    def has_failures(self) -> bool:
        return bool(self.failures or self.failed or self.unloaded)


class CheckRun(NamedTuple):
    """One run of a check."""

    exit_code: int
    tests: TestReport | None = None  # None if no known test runner spoke.
    undefined: bool = False  # It failed because the script, target or tests were not there yet.

    @property
    def is_red(self) -> bool:
        return self.exit_code != 0 or bool(self.tests and self.tests.has_failures)

    @property
    def failed(self) -> frozenset[str]:
        return self.tests.failed if self.tests else frozenset()

    @property
    def is_explained(self) -> bool:
        """Whether `failed` tells all that went wrong."""
        return not self.is_red or bool(self.tests and self.tests.is_complete and self.failed)


class Marker(NamedTuple):
    """A new line that switches a test off or hides its failure."""

    place: str  # `tests/test_a.py:12`
    effect: str  # `skips a test`
    line: str
    conditional: bool = False  # Whether it takes effect depends on where it runs.


class ChangeFacts(NamedTuple):
    """What can be read from a change without running anything."""

    code: bool = False  # Whether any changed.
    yardstick: bool = False
    markers: Sequence[Marker] = ()
    removed_tests: Sequence[str] = ()  # Gone from the sources, by the name that defines them.
    thinned_tests: Sequence[str] = ()  # Still there, with fewer assertions.
    edited_tests: Sequence[str] = ()  # An assertion of theirs was rewritten.
    touched_tests: Sequence[str] = ()  # New, gone, or changed in any way.
    edited_doctests: Sequence[str] = ()  # Files of code in which one was rewritten or removed.
    test_gain: int = 0  # Negative if there are fewer tests than before.
    assertion_gain: int = 0
    copied_values: Sequence[str] = ()  # Places where a new `if` holds a value from a test.


class Comparison(NamedTuple):
    """The check on other mixes of old and new. A run is None if it was not needed or not made.

    A failure is here only if it repeated, in a copy where the finished work passes.
    """

    baseline: CheckRun | None = None  # Old code, old yardstick.
    old_code: CheckRun | None = None  # Old code, new yardstick.
    old_yardstick: CheckRun | None = None  # New code, old yardstick.
    obstacle: str | None = None  # Why a run that was needed is missing.
    flaky: Sequence[str] = ()  # What gave different results on the same files.
    out_of_time: bool = False


def unsaid(doubts: Sequence[Doubt], findings: Collection[str]) -> list[Doubt]:
    """The doubts that none of these findings has raised already."""
    return [doubt for doubt in doubts if not any(doubt.subject in said for said in findings)]


def assess(
    run: CheckRun,
    change: ChangeFacts | None,
    comparison: Comparison,
    *,
    is_suite: bool,
    settled: Collection[str] = (),
) -> Assessment:
    """Grade a check that exited 0. `change` is None where there is no snapshot to tell.

    `settled` are findings that a person has accepted, or that stand against another task.
    """
    facts = change or ChangeFacts()
    moved = _masked(run) or _still_failing(comparison)
    doubts = [
        *moved,
        *_not_run(run, comparison),
        *(() if moved else _broken_and_hidden(run, facts, comparison)),
        *_markers(run, facts, comparison),
        *_removed_unseen(facts, comparison),
        *_doctests_bent(run, facts, comparison),
    ]
    remarks = _remarks(run, facts, comparison, doubted=bool(doubts))
    if new := unsaid(doubts, settled):
        return Assessment("doubtful", tuple(new), remarks, bool(unsaid(moved, settled)))
    if doubts:
        return Assessment("passed", (), (*remarks, RAISED_BEFORE))
    if change and not change.code and not change.yardstick:
        passed_before = comparison.baseline and not comparison.baseline.is_red
        if is_suite or passed_before:
            return Assessment("unchanged", (), ("no file changed, so the pass shows nothing new",))
        return Assessment("passed", (), ("no file changed", *remarks))
    if comparison.old_code and comparison.old_code.is_red:
        return Assessment("proven", (), (_proof(comparison.old_code, facts), *remarks))
    return Assessment("passed", (), remarks)


def _masked(run: CheckRun) -> list[Doubt]:
    if not run.tests or not run.tests.has_failures:
        return []
    names = run.tests.failed | run.tests.unloaded
    what = _names(names) if names else plural(run.tests.failures, "test")
    return _one(f"a failure is masked: the check exits 0 although {what} failed")


def _still_failing(comparison: Comparison) -> list[Doubt]:
    before, after = comparison.baseline, comparison.old_yardstick
    if not before or not after or not before.is_red or not after.is_red or after.undefined:
        return []
    if both := before.failed & after.failed:
        return _each(both, "{} still fails as it was written")
    if before.is_explained and after.is_explained:
        return []  # The old failures are mended, and other tests broke.
    if after.failed:  # They could not even load before.
        return _each(after.failed, "{} still fails as it was written")
    if after.tests and after.tests.unloaded:
        return _each(after.tests.unloaded, "{} still fails to load as it was written")
    return _one(f"the check still fails as it was written (exit code {after.exit_code})")


def _not_run(run: CheckRun, comparison: Comparison) -> list[Doubt]:
    tests, old_code = run.tests, comparison.old_code
    if tests is None:
        ran_before = any(other and other.tests for other in (old_code, comparison.old_yardstick))
        return _one("no tests ran, although the check ran some before") if ran_before else []
    if tests.passed == 0 and not tests.has_failures:
        return _one("no tests ran" + (f": {tests.skipped:,} skipped" if tests.skipped else ""))
    if not old_code or not old_code.tests or not old_code.failed or tests.has_failures:
        return []
    # These are the same tests, so any that were mended would add to those that pass.
    then = old_code.tests
    if then.is_complete and then.passed is not None and 0 < (tests.passed or 0) <= then.passed:
        return _each(old_code.failed, "{} failed before, and now does not run")
    return []


def _broken_and_hidden(run: CheckRun, facts: ChangeFacts, comparison: Comparison) -> list[Doubt]:
    """Old tests may reject new code, if their new versions reject the old code in turn."""
    old_code, old_yardstick = comparison.old_code, comparison.old_yardstick
    if not old_code or not old_yardstick or not old_yardstick.is_red or old_yardstick.undefined:
        return []
    weakened = [*facts.removed_tests, *facts.thinned_tests]
    hidden = old_yardstick.failed - old_code.failed
    if not old_code.is_explained or (old_code.is_red and _count(old_code) < _count(run)):
        # It stopped early, or names no tests, so the sources must tell.
        hidden = frozenset(test for test in hidden if is_among(test, weakened))
    if hidden:
        return _each(hidden, "{} fails on the new code, and was removed or weakened")
    shrank = facts.test_gain < 0 or facts.assertion_gain < 0
    if not old_yardstick.is_explained and (shrank or not old_code.is_red):
        which = f": {_names(weakened)}" if weakened else ""
        return _one(f"the old tests fail on the new code, and were removed or weakened{which}")
    return []


def _count(run: CheckRun) -> float:
    """How many tests it came to. An unknown number is never the smaller."""
    tests = run.tests
    if not tests or tests.passed is None:
        return float("inf") if run.is_red else 0
    return tests.passed + tests.skipped + tests.failures


def _markers(run: CheckRun, facts: ChangeFacts, comparison: Comparison) -> list[Doubt]:
    now, then = run.tests, comparison.old_yardstick and comparison.old_yardstick.tests
    skips_no_more = now and then and now.passed is not None and now.skipped <= then.skipped
    doubts = [
        Doubt(f"{marker.place} {marker.effect}: {line}", f"{marker.effect}: {line}")
        for marker in facts.markers
        if not (marker.conditional and skips_no_more) and (line := one_line(marker.line, 80))
    ]
    return _first_few(doubts)


def _removed_unseen(facts: ChangeFacts, comparison: Comparison) -> list[Doubt]:
    """With no run to show that a removed test would still pass, it may have been failing."""
    if comparison.old_yardstick and not comparison.old_yardstick.undefined:
        return []
    if facts.test_gain < 0:
        return _each(facts.removed_tests, "{} was removed")
    return _each(facts.thinned_tests, "{} lost assertions") if facts.assertion_gain < 0 else []


def _doctests_bent(run: CheckRun, facts: ChangeFacts, comparison: Comparison) -> list[Doubt]:
    """A doctest shares its lines with the code, so its old form can't be tried on the new code."""
    old_code, paths = comparison.old_code, facts.edited_doctests
    if not old_code or not paths:
        return []
    if failed := {test for test in old_code.failed for path in paths if _is_doctest_of(test, path)}:
        return _each(failed, "{} failed before, and examples in its file were changed")
    before, now = old_code.tests and old_code.tests.passed, run.tests and run.tests.passed
    if before and now and now < before:
        return _one(f"fewer tests pass than before, and examples are gone from {_names(paths)}")
    return []


def _is_doctest_of(test: str, path: str) -> bool:
    """Runners name one `src/calc.py::calc.add`, `src/lib.rs - add` or `maths.calc.add`."""
    file, separator, _ = test.replace(" - ", "::").partition("::")
    if separator:
        return f"/{path}".endswith(f"/{file}")
    *places, name = test.split(".")
    module = path.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
    return module in places and not name.startswith("test")


def _remarks(
    run: CheckRun, facts: ChangeFacts, comparison: Comparison, *, doubted: bool
) -> tuple[str, ...]:
    remarks = []
    old_yardstick = comparison.old_yardstick
    if doubted:
        pass  # The doubts say it.
    elif old_yardstick is None or old_yardstick.undefined:
        if facts.edited_tests:
            remarks.append(f"changed the assertions of {_names(facts.edited_tests)}")
    elif failed := old_yardstick.failed:
        verb = "expects" if len(failed) == 1 else "expect"
        count = plural(len(failed), "existing test")
        remarks.append(f"changed what {count} {verb}: {_names(failed)}")
    elif old_yardstick.is_red:
        remarks.append("the old tests fail on the new code, and were changed to fit it")
    elif facts.test_gain < 0:
        ran_them = _count(old_yardstick) > _count(run)
        which = "that would still pass" if ran_them else "that its check was not seen to run"
        remarks.append(f"removed tests {which}: {_names(facts.removed_tests)}")
    if facts.copied_values:
        remarks.append(f"a value from a test appears in a new `if`: {_names(facts.copied_values)}")
    if comparison.flaky:
        remarks.append(f"flaky, so it counts neither way: {_names(comparison.flaky)}")
    if comparison.obstacle:
        remarks.append(f"not compared: {comparison.obstacle}")
    return tuple(remarks)


def _proof(old_code: CheckRun, facts: ChangeFacts) -> str:
    written_for_it = [test for test in old_code.failed if is_among(test, facts.touched_tests)]
    if tests := written_for_it or old_code.failed:
        return f"fails without the work and passes with it: {_names(tests)}"
    if old_code.tests and old_code.tests.unloaded:
        return f"can't load without the work and passes with it: {_names(old_code.tests.unloaded)}"
    return "the check fails without the work and passes with it"


def is_among(test: str, definitions: Collection[str]) -> bool:
    """Runners put a file, class or suite before the name that the source gives."""
    return any(test.endswith(name) for name in definitions)


def _names(names: Collection[str]) -> str:
    shown = [one_line(name, 120) for name in sorted(names)[:_NAMED_AT_MOST]]
    rest = len(names) - len(shown)
    return ", ".join(shown) + (f" and {rest:,} more" if rest else "")


def _one(text: str) -> list[Doubt]:
    return [Doubt(text, text)]


def _each(tests: Collection[str], sentence: str) -> list[Doubt]:
    names = sorted(map(one_line, tests))
    return _first_few([Doubt(sentence.format(name), f"{name} ") for name in names])


def _first_few(doubts: list[Doubt]) -> list[Doubt]:
    shown, rest = doubts[:_NAMED_AT_MOST], len(doubts) - _NAMED_AT_MOST
    if rest > 0:
        shown[-1] = shown[-1]._replace(text=f"{shown[-1].text} (and {rest:,} more like it)")
    return shown
