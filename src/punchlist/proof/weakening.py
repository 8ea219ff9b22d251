"""Reading a change for signs that its tests were weakened, or that its code was fitted to them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from punchlist.core.grading import ChangeFacts, Marker
from punchlist.proof.languages import (
    DOCTEST,
    SHELL_SWITCHES,
    Switch,
    language_of,
    tests_in,
    without_comments,
)
from punchlist.proof.runners import RUNNERS
from punchlist.proof.yardstick import is_runner_settings, is_script, is_test_file

_NARROWING = tuple(
    Switch("leaves tests out", re.compile(runner.narrowing, re.MULTILINE))
    for runner in RUNNERS
    if runner.narrowing
)
_CONDITION = re.compile(r"\b(?:if|elif)\b.*(?:==|\bin\b|equals)")
_VALUE = re.compile(r""""[^"\\\n]{3,}"|'[^'\\\n]{3,}'|(?<![\w.])\d[\d_.]{2,}""")


class Revision(NamedTuple):
    """The yardstick or the code in one file, before and after."""

    path: str
    old: str
    new: str

    def without_comments(self) -> "Revision":
        language = language_of(self.path)
        old, new = without_comments(self.old, language), without_comments(self.new, language)
        return Revision(self.path, old, new)


class _Test(NamedTuple):
    name: str
    text: str
    assertions: tuple[str, ...]


def read_weakening(yardstick: Sequence[Revision], code: Sequence[Revision]) -> ChangeFacts:
    """Counts are taken over all the files together, so a test that moves is no loss."""
    plain = [revision.without_comments() for revision in yardstick]
    plain_code = [revision.without_comments() for revision in code]
    before = _tests([(revision.path, revision.old) for revision in plain])
    after = _tests([(revision.path, revision.new) for revision in plain])
    names_before = Counter(test.name for test in before)
    names_after = Counter(test.name for test in after)
    old_lines, new_lines = _by_name(before), _by_name(after)
    kept = [name for name in old_lines if names_after[name] >= names_before[name]]
    return ChangeFacts(
        markers=[
            *_new_markers(plain, _switches_for, set(names_before)),
            *_new_markers(plain_code, _switches_for_code, set()),
        ],
        edited_doctests=[path for path, old, new in code if _doctests(old) - _doctests(new)],
        removed_tests=list(names_before - names_after),
        thinned_tests=[name for name in kept if len(new_lines[name]) < len(old_lines[name])],
        edited_tests=[name for name in kept if set(old_lines[name]) - set(new_lines[name])],
        touched_tests=[test.name for test in set(before) ^ set(after)],
        test_gain=len(after) - len(before),
        assertion_gain=sum(
            _count_assertions(path, new) - _count_assertions(path, old) for path, old, new in plain
        ),
    )


def _tests(files: list[tuple[str, str]]) -> list[_Test]:
    return [
        _Test(
            name,
            body.strip(),
            tuple(line.strip() for line in body.split("\n") if language.assertion.search(line)),
        )
        for path, text in files
        if (language := language_of(path))
        for name, body in tests_in(text, language)
    ]


def _by_name(tests: list[_Test]) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    for name, _, assertions in tests:
        lines.setdefault(name, []).extend(assertions)
    return lines


def _count_assertions(path: str, text: str) -> int:
    language = language_of(path)
    return len(language.assertion.findall(text)) if language else 0


def _doctests(text: str) -> set[str]:
    return {" ".join(example.split()) for example in DOCTEST.findall(text)}


def _switches_for_code(path: str) -> Sequence[Switch]:
    language = language_of(path)
    return language.switches_in_code if language else ()


def _switches_for(path: str) -> Sequence[Switch]:
    language = language_of(path)
    if is_runner_settings(path):
        return (*_NARROWING, *(language.switches if language else SHELL_SWITCHES))
    if language:
        return language.switches
    is_data = is_test_file(path) and not is_script(path)
    return () if is_data else (*_NARROWING, *SHELL_SWITCHES)


def _new_markers(
    revisions: Sequence[Revision],
    switches_for: Callable[[str], Sequence[Switch]],
    old_tests: set[str],
) -> Iterator[Marker]:
    """Those of each kind that outnumber what was there, so that rewording one adds none."""
    old: dict[Switch, list[Marker]] = {}
    new: dict[Switch, list[Marker]] = {}
    for path, old_text, new_text in revisions:
        for switch in switches_for(path):
            old.setdefault(switch, []).extend(_markers(switch, path, old_text, old_tests))
            new.setdefault(switch, []).extend(_markers(switch, path, new_text, old_tests))
    for switch, markers in new.items():
        if len(markers) > len(old[switch]):
            known = Counter(marker.line for marker in old[switch])
            for marker in markers:
                known[marker.line] -= 1
                if known[marker.line] < 0:
                    yield marker


def _markers(switch: Switch, path: str, text: str, old_tests: set[str]) -> Iterator[Marker]:
    for found in switch.pattern.finditer(text):
        if "test" not in switch.pattern.groupindex or found["test"] in old_tests:
            start = text.rfind("\n", 0, found.start()) + 1
            end = text.find("\n", found.end())
            number = text.count("\n", 0, start) + 1
            lines = " ".join(text[start : end if end >= 0 else None].split())
            yield Marker(f"{path}:{number}", switch.effect, lines, switch.conditional)


def only_extends(revision: Revision) -> bool:
    """Whether a file of tests is as it was once its new tests and new assertions are taken out."""
    language = language_of(revision.path)
    if not language:
        return False
    _, old, new = revision.without_comments()
    old_names = {name for name, _ in tests_in(old, language)}
    old_lines, lines = [line for line in old.split("\n") if line.strip()], new.split("\n")
    for found in language.definition.finditer(new):
        if found[found.lastindex or 0] not in old_names:
            first, last = (new.count("\n", 0, at) for at in found.span())
            end = _end_of_block(lines, last)
            lines[first:end] = [""] * (end - first)
    known = set(old_lines)

    def is_new_assertion(line: str) -> bool:
        return (
            line not in known
            and bool(language.assertion.match(line.strip()))
            and "return" not in line
        )

    return [line for line in lines if line.strip() and not is_new_assertion(line)] == old_lines


def _end_of_block(lines: list[str], start: int) -> int:
    """The line after those that are indented under this one, and after their closing brackets."""
    indent = len(lines[start]) - len(lines[start].lstrip())
    for at in range(start + 1, len(lines)):
        if lines[at][: indent + 1].strip():
            return at + bool(re.fullmatch(rf"\s{{{indent}}}[}});]+\s*", lines[at]))
    return len(lines)


def new_conditions(old: str, new: str) -> Iterator[tuple[int, str]]:
    """The literals that are new to a source file and are compared with, and their lines."""
    for number, line in enumerate(new.split("\n"), 1):
        if _CONDITION.search(line):
            yield from ((number, value) for value in _VALUE.findall(line) if value not in old)
