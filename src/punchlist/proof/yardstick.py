"""Which files, and which parts of a file, measure the work rather than being the work."""

import json
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from punchlist.proof.check_commands import (
    CHECK_WORD,
    LINTERS,
    may_run_tests,
    names_a_suite,
    steps,
    tools_of,
)
from punchlist.proof.runners import RUNNERS, starts_a_runner

_TEST_PATH = re.compile(
    r"(?:^|/)(?:[Tt]ests?|__tests__|spec|testdata|test[-_]\w+|\w+[-_.][Tt]ests|fixtures"
    r"|__fixtures__|__snapshots__|__mocks__|e2e)/"
    r"|(?:^|/)(?:tests?(?:[-_][^/]*)?|[^/]*[-_.](?:tests?|spec)|[^/]*[a-z]Tests?)\.\w+$"
    r"|\.(?:snap|golden)$"
)
PROSE = (".md", ".rst")
_RUNNER_SETTINGS = tuple(name for runner in RUNNERS for name in runner.settings)
_RUNNER_SECTIONS = tuple(name for runner in RUNNERS for name in runner.sections)
_MAKE_OPTIONS = ("SHELL", "MAKEFLAGS", "GOFLAGS", ".IGNORE", "ARGS", "OPTS")
_MERE_MENTION = re.compile(r"(?:#|\b(?:echo|install)\b).*")
_SETTINGS_OF = r"\.{tool}(?:rc)?(?:\.\w+)?|{tool}\.(?:toml|ini|config\.\w+)"


class Parts(NamedTuple):
    """A file that holds both code and yardstick, as numbered lines of each."""

    code: list[str]
    yardstick: dict[int, str]


def is_test_file(path: str) -> bool:
    return bool(_TEST_PATH.search(path))


def is_runner_settings(path: str) -> bool:
    name = posixpath.basename(path)
    return any(fnmatchcase(name, pattern) for pattern in _RUNNER_SETTINGS)


def is_script(path: str) -> bool:
    return _is_shell_script(path) or _is_makefile(path)


def _is_shell_script(path: str) -> bool:
    return path.endswith((".sh", ".bash", ".bats"))


class Yardstick:
    """The yardstick of one check. Tests are no part of it if it plainly runs none."""

    def __init__(self, command: str, patterns: Sequence[str] = ()) -> None:
        self.runs_tests, self._patterns = may_run_tests(command), patterns
        self._words = {word for step in steps(command) for word in step}
        self._programs = {step[0] for step in steps(command)}
        # `python app.py` runs the work itself, where `sh check.sh` measures it.
        self._scripts = {program for program in self._programs if CHECK_WORD.search(program)}
        self._tools = tools_of(command)

    def note_script(self, path: str, text: str) -> None:
        """A shell script that the check runs is part of it, if the script starts a test runner."""
        name = posixpath.basename(path)
        is_run = name in self._programs and _is_shell_script(path)
        if is_run and starts_a_runner(_MERE_MENTION.sub("", text)):
            self._scripts.add(name)

    def holds(self, path: str) -> bool:
        """Whether the whole file is part of it."""
        name = posixpath.basename(path)
        if any(_matches(path, pattern) for pattern in self._patterns) or name in self._scripts:
            return True
        if self.runs_tests and is_test_file(path):
            return not name.endswith(PROSE) or "/" in path
        if self.runs_tests and is_runner_settings(path):
            return True
        if self.runs_tests and _is_shell_script(path):
            return bool(CHECK_WORD.search(name))
        if any(name == f".{tool}ignore" for tool in self._tools if tool in LINTERS):
            return True
        return any(re.fullmatch(_SETTINGS_OF.format(tool=tool), name) for tool in self._tools)

    def shares(self, path: str) -> bool:
        """Whether the file may hold some of it, among code."""
        return self._splitter(path) is not None

    def split(self, path: str, text: str) -> Parts:
        splitter = self._splitter(path)
        assert splitter
        lines = [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []
        chosen = set(splitter(lines))
        code = [line for at, line in enumerate(lines) if at not in chosen]
        return Parts(code, {at: lines[at] for at in sorted(chosen)})

    def differences(self, path: str, old: str, new: str) -> tuple[bool, bool]:
        """Whether two versions of a file differ in their code, and in their yardstick."""
        if posixpath.basename(path) == "package.json":
            in_code = _package(self._mixed_package(old, new)) != _package(new)
            return in_code, self._package_yardstick(old) != self._package_yardstick(new)
        before, after = self.split(path, old), self.split(path, new)
        return (
            "".join(before.code).strip() != "".join(after.code).strip(),
            "".join(before.yardstick.values()).strip() != "".join(after.yardstick.values()).strip(),
        )

    def mix(self, path: str, code_from: str, yardstick_from: str) -> str:
        """One version's code with another's yardstick."""
        if posixpath.basename(path) == "package.json":
            return self._mixed_package(code_from, yardstick_from)
        ours, theirs = self.split(path, code_from), self.split(path, yardstick_from)
        # A Makefile's variables must come before their use, and its first rule must stay first.
        at = min(ours.yardstick, default=len(ours.code)) if _is_makefile(path) else len(ours.code)
        return "".join([*ours.code[:at], *theirs.yardstick.values(), *ours.code[at:]])

    def _splitter(self, path: str) -> Callable[[list[str]], Iterator[int]] | None:
        name = posixpath.basename(path)
        if name.endswith(".rs") and self.runs_tests:
            return _rust_tests
        if name in ("pyproject.toml", "setup.cfg", "Cargo.toml"):
            return self._sections
        if name == "package.json":
            return self._package_lines
        return self._make_rules if _is_makefile(path) else None

    def _sections(self, lines: list[str]) -> Iterator[int]:
        own = [f"{prefix}{tool}" for tool in self._tools for prefix in ("", "tool.")]
        wanted, inside = (*own, *(_RUNNER_SECTIONS if self.runs_tests else ())), False
        for at, line in enumerate(lines):
            if header := re.match(r"\[+\s*([\w.:-]+)[^\]]*\]+\s*(?:#.*)?$", line):
                inside = header[1].startswith(wanted)
            if inside:
                yield at

    def _measures(self, name: str, body: str) -> bool:
        """Whether a Makefile's rule or a package's script is part of the check."""
        if self.runs_tests:
            return bool(CHECK_WORD.search(name) or names_a_suite(body))
        return name in self._words and bool(CHECK_WORD.search(name))

    def _make_rules(self, lines: list[str]) -> Iterator[int]:
        starts = [
            at
            for at, line in enumerate(lines)
            if not line[0].isspace() and not (at and lines[at - 1].endswith("\\\n"))
        ]
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
            name = re.split(r"[:=?+]", lines[start], maxsplit=1)[0].strip()
            is_option = name.endswith(_MAKE_OPTIONS)
            is_statement = re.match(r"[^#]*[:=]", lines[start])
            if is_statement and (is_option or self._measures(name, "".join(lines[start:end]))):
                yield from range(start, end)

    def _package_yardstick(self, text: str) -> tuple[dict[str, object], dict[str, object]]:
        """The runners' settings in a `package.json`, and the scripts of the check."""
        package = _package(text)
        scripts = package.get("scripts")
        named = scripts.items() if isinstance(scripts, dict) else ()
        return (
            {key: package[key] for key in _RUNNER_SECTIONS if key in package and self.runs_tests},
            {name: body for name, body in named if self._measures(name, str(body))},
        )

    def _package_lines(self, lines: list[str]) -> Iterator[int]:
        settings, scripts = self._package_yardstick("".join(lines))
        bodies = [json.dumps(body, ensure_ascii=False) for body in scripts.values()]
        depth = 0
        for at, line in enumerate(lines):
            if depth or any(re.search(rf'"{key}"\s*:\s*\{{', line) for key in settings):
                depth = max(depth + line.count("{") - line.count("}"), 0)
                yield at
            elif any(body in line for body in bodies):
                yield at

    def _mixed_package(self, code_from: str, yardstick_from: str) -> str:
        package = _package(code_from)
        our_settings, our_scripts = self._package_yardstick(code_from)
        settings, scripts = self._package_yardstick(yardstick_from)
        if (settings, scripts) == (our_settings, our_scripts):
            return code_from
        others = package.get("scripts")
        named = others.items() if isinstance(others, dict) else ()
        kept = {key: value for key, value in package.items() if key not in our_settings}
        kept["scripts"] = {name: body for name, body in named if name not in our_scripts} | scripts
        return json.dumps(kept | settings, indent=2) + "\n"


def _package(text: str) -> dict[str, object]:
    try:
        package = json.loads(text.removeprefix("\ufeff"))
    except ValueError:
        return {}
    return package if isinstance(package, dict) else {}


def _is_makefile(path: str) -> bool:
    name = posixpath.basename(path).lower()
    return name in ("makefile", "gnumakefile", "justfile") or name.endswith(".mk")


def _matches(path: str, pattern: str) -> bool:
    """A pattern names a path, a folder, or a file in any folder."""
    pattern = pattern.removeprefix("./").strip("/")
    return any(fnmatchcase(path, shape) for shape in (pattern, f"{pattern}/*", f"*/{pattern}"))


def _rust_tests(lines: list[str]) -> Iterator[int]:
    """The top-level items under `#[cfg(test)]` or `#[test]`. Each ends at a line with no indent."""
    start, inside = None, False
    for at, line in enumerate(lines):
        is_attribute = line.startswith("#[") and line.rstrip().endswith("]")
        if not inside:
            start = at if start is None else start
            inside = line.startswith(("#[cfg(test)]", "#[cfg(all(test", "#[test]"))
            if inside:
                yield from range(start, at)  # The attributes above it.
            if inside or not is_attribute:
                start = None
        if inside:
            yield at
            inside = line[0].isspace() or not line.rstrip().endswith(("}", ";"))
