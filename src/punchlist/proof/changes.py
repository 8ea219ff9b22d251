"""A change between two snapshots, split into code and yardstick."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from punchlist.core.grading import ChangeFacts, is_among
from punchlist.proof.languages import language_of
from punchlist.proof.snapshots import Blob, Edit, Repository
from punchlist.proof.weakening import Revision, new_conditions, only_extends, read_weakening
from punchlist.proof.yardstick import PROSE, Yardstick, is_runner_settings, is_script, is_test_file

_VALUES_SOUGHT_AT_MOST = 10
_UNLOADABLE = ")(] made unloadable on purpose\n"


def _defines_the_check(edit: Edit) -> bool:
    is_a_test = language_of(edit.path) or is_test_file(edit.path)
    return not is_a_test or is_script(edit.path) or is_runner_settings(edit.path)


class Change:
    def __init__(
        self,
        repository: Repository,
        old: str,
        new: str,
        yardstick: Yardstick,
        apart: Collection[str] = (),
    ) -> None:
        """`apart` are paths that are neither: a plan whose boxes get ticked."""
        self._repository, self._yardstick = repository, yardstick
        self.old, self.new = old, new
        edits = [edit for edit in repository.edits(old, new) if edit.path not in apart]
        readable = [edit for edit in edits if self._is_read(edit.path)]
        blobs = (blob for edit in readable for blob in (edit.old, edit.new))
        self._texts = repository.texts({blob for blob in blobs if blob and blob.is_file})
        for edit in readable:
            yardstick.note_script(edit.path, self.text(edit.old))
        self.code: list[Edit] = []
        self.yardstick: list[Edit] = []
        for edit in edits:
            in_code, in_yardstick = self._parts_touched(edit)
            if in_code:
                self.code.append(edit)
            if in_yardstick:
                self.yardstick.append(edit)

    def _is_read(self, path: str) -> bool:
        """Other files may be large, and tell nothing."""
        is_text = language_of(path) or is_script(path) or path.endswith(PROSE)
        return bool(is_text) or self._yardstick.holds(path) or self._yardstick.shares(path)

    def _parts_touched(self, edit: Edit) -> tuple[bool, bool]:
        if self._yardstick.holds(edit.path):
            return False, True
        if not self._yardstick.shares(edit.path):
            return True, False
        old, new = self.text(edit.old), self.text(edit.new)
        in_code, in_yardstick = self._yardstick.differences(edit.path, old, new)
        return in_code or not in_yardstick, in_yardstick

    def text(self, blob: Blob | None) -> str:
        return self._texts.get(blob, "") if blob else ""

    @cached_property
    def old_code(self) -> str:
        """The tree with the old code and the new yardstick."""
        return self._mixed(self.old, self.new, self.yardstick)

    @cached_property
    def old_yardstick(self) -> str:
        """The tree with the new code and the old yardstick."""
        backwards = [Edit(edit.path, edit.new, edit.old) for edit in self.yardstick]
        return self._mixed(self.new, self.old, backwards)

    def _mixed(self, code_from: str, yardstick_from: str, edits: list[Edit]) -> str:
        if not self.yardstick or not self.code:
            return yardstick_from if self.yardstick else code_from
        shared = {edit.path for edit in self.code}
        files: dict[str, Blob | None] = {}
        for path, ours, theirs in edits:
            if path not in shared:
                files[path] = theirs
            elif ours:
                mixed = self._yardstick.mix(path, self.text(ours), self.text(theirs))
                files[path] = self._repository.write(mixed, ours.mode)
        return self._repository.replaced(code_from, files)

    def without_code(self) -> str | None:
        """The new tree with every source file made unloadable, if a pass there would mean a leak.

        After a change to the check's own script or settings, it may mean that nothing runs.
        """
        if not self.code or any(map(_defines_the_check, self.yardstick)):
            return None
        repository = self._repository
        sources = [
            path
            for path in repository.paths(self.new)
            if language_of(path) and not self._yardstick.holds(path) and ".config." not in path
        ]
        rubble = repository.write(_UNLOADABLE, "100755")
        return repository.replaced(self.new, dict.fromkeys(sources, rubble)) if sources else None

    @property
    def only_adds_tests(self) -> bool:
        """Whether the yardstick keeps all its lines and settings, and gains tests or files."""
        if any(is_runner_settings(edit.path) for edit in self.yardstick):
            return False
        return all(
            self.facts.test_gain > 0
            and language_of(edit.path)
            and not Counter(self._measuring(edit.path, edit.old).split())
            - Counter(self._measuring(edit.path, edit.new).split())
            for edit in self.yardstick
            if edit.old
        )

    def creates(self, name: str) -> bool:
        """Whether the test file or module that a runner names is new, and not just moved."""

        def is_named(path: str) -> bool:
            module = path.removesuffix(".py").replace("/", ".")
            return f"/{path}".endswith(f"/{name}") or f".{name}." in f".{module}."

        named = [edit for edit in self.yardstick if is_named(edit.path)]
        return bool(named) and not any(edit.old for edit in named)

    @property
    def may_weaken(self) -> bool:
        return bool(self.yardstick) and (not self.only_adds_tests or bool(self.facts.markers))

    @property
    def keeps_old_tests(self) -> bool:
        """Whether the yardstick is the old one, with more tests or assertions and nothing else."""
        in_settings = any(is_runner_settings(revision.path) for revision in self._revisions)
        return (
            not in_settings and not self.facts.markers and all(map(only_extends, self._revisions))
        )

    def rewritten_among(self, tests: frozenset[str]) -> frozenset[str]:
        """Those of the tests whose results the change to the yardstick can account for."""
        if any(not language_of(edit.path) for edit in self.yardstick):
            return tests  # Any test may read a fixture.
        return frozenset(test for test in tests if is_among(test, self.facts.touched_tests))

    @cached_property
    def facts(self) -> ChangeFacts:
        tested = self._code_revisions if self._yardstick.runs_tests else ()
        return read_weakening(self._revisions, tested)._replace(
            code=bool(self.code),
            yardstick=bool(self.yardstick),
            copied_values=self._copied_values(),
        )

    @cached_property
    def _revisions(self) -> list[Revision]:
        return [
            Revision(path, self._measuring(path, old), self._measuring(path, new))
            for path, old, new in self.yardstick
        ]

    @cached_property
    def _code_revisions(self) -> list[Revision]:
        return [
            Revision(path, self._code(path, old), self._code(path, new))
            for path, old, new in self.code
        ]

    def _measuring(self, path: str, blob: Blob | None) -> str:
        """A file's yardstick. Its code is blanked, so that lines keep their numbers."""
        if self._yardstick.holds(path):
            return self.text(blob)
        lines = self._yardstick.split(path, self.text(blob)).yardstick
        return "".join(lines.get(at, "\n") for at in range(max(lines, default=-1) + 1))

    def _code(self, path: str, blob: Blob | None) -> str:
        if not self._yardstick.shares(path):
            return self.text(blob)
        return "".join(self._yardstick.split(path, self.text(blob)).code)

    def _copied_values(self) -> list[str]:
        conditions = [
            (path, number, value)
            for path, old, new in self._code_revisions
            if old and language_of(path)
            for number, value in new_conditions(old, new)
        ]
        places = {
            f"{path}:{number}": value
            for path, number, value in conditions[:_VALUES_SOUGHT_AT_MOST]
            if self._is_in_a_test(value)
        }
        return [f"{value} at {place}" for place, value in places.items()]

    def _is_in_a_test(self, value: str) -> bool:
        """Tests may also share a file with the code, as Rust's do."""
        shared = (edit for edit in self.code if self._yardstick.shares(edit.path))
        if any(value in self._measuring(edit.path, edit.new) for edit in shared):
            return True
        return any(map(is_test_file, self._repository.files_holding(self.new, value)))
