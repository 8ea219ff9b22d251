"""Mocha, with any reporter that ends in its usual summary."""

from punchlist.core.grading import TestReport
from punchlist.proof.runners.runner import TestRunner, find_all, total


def read(output: str) -> TestReport | None:
    passing = find_all(r"^ +(\d+ passing) \(\w+\)$", output)
    if not passing:
        return None
    others = find_all(r"^ +(\d+ (?:pending|failing))$", output)
    # After the summary, each failure is numbered: a line for each suite, the test, and a colon.
    details = output.partition(" failing\n")[2]
    titles = find_all(r"^  \d+\) ((?:.*\n {7,})*?.*):\n(?! {7})", details)
    failed = frozenset(" ".join(title.split()) for title in titles)
    return TestReport(
        passed=total("passing", passing),
        skipped=total("pending", others),
        failures=total("failing", others),
        failed=failed,
        stopped_early=any('" hook' in title for title in failed),
    )


RUNNER = TestRunner(
    command="_?mocha",
    read=read,
    settings=(".mocharc*", "mocha.opts", ".nycrc*", ".c8rc*"),
    sections=("mocha", "nyc", "c8"),
    narrowing=r"--invert\b|\binvert\W+true|\bfgrep\W*[:=]|\bgrep\W*:"
    r"|mocha\b.* (?:-[gf]|--f?grep|--exclude|--dry-run)\b|[Pp]ass-?[Oo]n-?[Ff]ailing",
)
