"""pytest."""

from punchlist.core.grading import TestReport
from punchlist.proof.runners.runner import TestRunner, find_all, total

_OUTCOME = r"\d+ (?:subtests )?(?:passed|failed|skipped|deselected|xfailed|xpassed|errors?)"
_SUMMARY = (
    rf"^(?:=+ )?((?:{_OUTCOME}|no tests ran|\d+ warnings?|[\d/]+ tests? collected)"
    r"(?:, [\w ]+| \([\w ]+\))*) in [\d.]+ ?s(?:econds)?(?: \([\d:]+\))?(?: =+)?$"
)


def read(output: str) -> TestReport | None:
    summaries = find_all(_SUMMARY, output)
    failed = find_all(r"^(?:FAILED|ERROR|SUBFAIL\w*.*?) (\S+\.\w+::[^\s\[]+)", output)
    if not summaries and not failed:  # `-qq` prints no summary.
        return None
    errors = total("errors?", summaries)
    # A test also counts as passed when only its subtests or its teardown failed.
    doubled = errors + len(set(find_all(r"^SUBFAIL\w*.*? (\S+::\S+)", output)))
    return TestReport(
        passed=max(total("passed|xpassed", summaries) - doubled, 0) if summaries else None,
        skipped=total("skipped|xfailed|deselected", summaries),
        failures=total("failed", summaries) + errors,
        failed=frozenset(failed),
        unloaded=frozenset(find_all(r"^ERROR ([^\s:]+\.py)(?: - .*)?$", output)),
        stopped_early=bool(find_all(r"^!+ (stopping after|Interrupted|_pytest)", output)),
    )


RUNNER = TestRunner(
    command=r"py\.?test|tox|nox",
    read=read,
    settings=(
        "conftest.py",
        "pytest.ini",
        ".pytest.ini",
        "pytest.toml",
        "tox.ini",
        "noxfile.py",
        ".coveragerc",
    ),
    sections=("tool.pytest", "tool:pytest", "tool.tox", "tool.coverage", "coverage:"),
    narrowing=r"--deselect\b|--ignore(?:-glob)?[= \"']"
    r"|-[km][\"', =]+(?:.* )?not |--co(?:llect-only)?(?![\w-])",
    environment={"PYTEST_ADDOPTS": "--continue-on-collection-errors -rfE"},
)
