"""What snapshots need of git. The floor above hands in `process.git.Git`, which runs it."""

from collections.abc import Iterable
from typing import Protocol, Self

SETTINGS = ("core.splitIndex=false", "core.safecrlf=false")
VARIABLES = {"GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_LFS_SKIP_SMUDGE": "1"}
TIME_LIMIT_SECONDS = 120


class SnapshotError(Exception):
    """No snapshot can be taken of this folder."""


class GitClient(Protocol):
    @property
    def folder(self) -> str: ...
    def at(self, folder: str) -> Self: ...
    def with_variables(self, **variables: str) -> Self: ...
    def __call__(self, *words: str, stdin: str = "") -> str: ...
    def output(self, *words: str, stdin: str = "") -> bytes: ...
    def ask(self, *words: str) -> str | None: ...
    def query(self, *words: str) -> str | None: ...
    def paths(self, command: str, *words: str) -> list[str]: ...


def terminated(entries: Iterable[str], end: str) -> str:
    return "".join(f"{entry}{end}" for entry in entries)
