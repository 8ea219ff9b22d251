"""What the words of a check tell about it, before it has run."""

import posixpath
import re

from punchlist.proof.runners import starts_a_runner

CHECK_WORD = re.compile(
    r"(?i)test|(?<![a-z])(?:specs?|checks?|verify|validate|lint|ci|smoke|e2e|accept\w*)(?![a-z])"
)
_TEST_WORD = re.compile(r"(?i)(?<![a-z])(?:(?:run|unit|c)?tests?|r?specs?|phpunit|bats)(?![a-z])")
_TASK_RUNNERS = ("make", "just", "npm", "pnpm", "yarn")
LINTERS = (
    "ruff", "mypy", "pyright", "flake8", "pylint", "black", "isort", "eslint", "tsc", "prettier",
    "biome", "gofmt", "shellcheck",
)  # fmt: skip
_LAUNCHER = re.compile(
    r"(?:ba|z|da)?sh|python[\d.]*|node|ruby|perl|uv|poetry|pdm|npx|run|exec|env|\w+=.*|-.*"
)
_READS_ONLY = re.compile(
    r"(?:test|\[|!|cd|true|echo|e?grep|rg|ls|cat|head|tail|wc|diff|cmp|jq|git|curl"
    rf"|{'|'.join(LINTERS)}"
    r"|(?:cargo|go) (?:build|check|clippy|doc|fmt|vet)"
    rf"|(?:{'|'.join(_TASK_RUNNERS)}) (?:run )?(?:build|docs|lint|fmt|format|typecheck))(?: |$)"
)


def steps(command: str) -> list[list[str]]:
    """The words of each step, from the name of the program or script that it runs."""
    found = []
    for step in re.split(r"&&|\|\||[;|\n]", command):
        words = [word.strip("'\"()@") for word in step.split()]
        names = [word if "=" in word else posixpath.basename(word) for word in words]
        at = next((at for at, name in enumerate(names) if not _LAUNCHER.fullmatch(name)), 0)
        if words:
            found.append([names[at], *words[at + 1 :]])
    return found


def tools_of(command: str) -> tuple[str, ...]:
    """The programs whose settings define the check. A Makefile or a script may start any linter."""
    programs = [step[0] for step in steps(command)]
    is_indirect = any(name in (*_TASK_RUNNERS, "tox", "nox") or ".sh" in name for name in programs)
    return (*filter(str.isalnum, programs), *(LINTERS if is_indirect else ()))


def may_run_tests(command: str) -> bool:
    """False for `grep`, a linter or a build. Editing a test may be the very work that they ask."""
    return not all(_READS_ONLY.match(" ".join(step)) for step in steps(command))


def expects_failure(command: str) -> bool:
    """Whether it passes when its tests fail, as the check for a test that is written first does."""
    return bool(
        re.search(r"(?:^|&&|;) *! (?!e?grep|rg|test |git)|\$\?\"? +-(?:eq 1|ne 0)", command)
    )


def names_a_suite(command: str) -> bool:
    others = [step for step in steps(command) if not _READS_ONLY.match(" ".join(step))]
    return bool(others) and (starts_a_runner(command) or any(map(_names_tests, others)))


def is_test_like(command: str) -> bool:
    """A suite, or a script whose name says that it checks."""
    programs = (step[0] for step in steps(command) if not _READS_ONLY.match(" ".join(step)))
    return names_a_suite(command) or any(map(CHECK_WORD.search, programs))


def _names_tests(step: list[str]) -> bool:
    program, *arguments = step
    word = CHECK_WORD if program in _TASK_RUNNERS else _TEST_WORD
    targets = (argument.partition(":")[0] for argument in arguments[:2])
    return bool(_TEST_WORD.search(program)) or any(map(word.fullmatch, targets))
