"""Python's unittest."""

import re

from punchlist.core.grading import TestReport
from punchlist.proof.runners.runner import TestRunner, find_all

_FAILURE = re.compile(r"^(?:FAIL|ERROR): ([\w.]+) \(([\w.]+)\)", re.MULTILINE)


def read(output: str) -> TestReport | None:
    ran = find_all(r"^Ran (\d+) tests? in [\d.]+s$", output)
    if not ran:
        return None
    verdicts = "\n".join(find_all(r"^(?:OK|FAILED) \((.*)\)$", output))

    def count(label: str) -> int:
        return sum(map(int, find_all(rf"(?:^|, )(?:{label})=(\d+)", verdicts)))

    failed, unloaded = set(), set()
    for name, place in _FAILURE.findall(output):
        if place.startswith("unittest.loader."):
            unloaded.add(name)
        else:  # Before Python 3.11, the place ends at the class.
            failed.add(f"{place.removesuffix(f'.{name}')}.{name}")
    skipped = count("skipped|expected failures")
    return TestReport(
        passed=max(sum(map(int, ran)) - skipped - len(failed) - len(unloaded), 0),
        skipped=skipped,
        failures=count("failures|errors"),
        failed=frozenset(failed),
        unloaded=frozenset(unloaded),
        stopped_early=any(name.endswith(("setUpClass", "setUpModule")) for name in failed),
    )


RUNNER = TestRunner(command="unittest", read=read)
