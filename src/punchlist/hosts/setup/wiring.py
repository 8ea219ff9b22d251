"""What `setup` and `doctor` need to know of a host. Its `setup.py` supplies a `WIRING`."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from punchlist.core.errors import Refused
from punchlist.hosts import module_of

OWN_FILE_MARK = "Written by `punchlist setup`"


class Request(NamedTuple):
    root: str  # The folder that the host is started in.
    user: bool  # For all the user's projects, in the host's folder under HOME.
    dialects: tuple[str, ...]  # Empty if none was chosen.
    program: tuple[str, ...]  # The words that start punchlist, whatever the host's PATH.
    variables: tuple[str, ...] = ()  # More for checks to see, where the host withholds them.

    def words(self, *command: str) -> list[str]:
        """A punchlist command that serves the chosen dialects."""
        options = [word for dialect in self.dialects for word in ("--dialect", dialect)]
        return [*self.program, *command, *options]


def dialects_in(text: str) -> tuple[str, ...]:
    """Those that our hook's command names, whether it is written as a line or as a JSON array."""
    gap = r"""[\\'",\s]+"""
    option = rf"{gap}--dialect{gap}([\w-]+)"
    hook = re.search(rf"punchlist(\.exe)?{gap}hook{gap}\w+({option})+", text)
    return tuple(re.findall(option, hook[0])) if hook else ()


class FileEdit(NamedTuple):
    """One entry in one file, as functions of the file's text. No file reads as no text.

    `add` changes nothing the second time. Either raises `InvalidInput` for text it can't parse.
    """

    path: str
    add: Callable[[str], str]
    remove: Callable[[str], str]
    private: bool = False  # The file is this machine's alone, so git is told to ignore it.
    shared: bool = False  # Another worktree's wiring needs it too, so `--remove` leaves it.


class Plugin(NamedTuple):
    """This repository as the host's plugin."""

    files: Callable[[], Mapping[str, object]]  # Its manifests, which scripts/plugin.py writes.
    is_installed: Callable[[str], bool]  # For a host that is started in this folder.
    # Where a host that is started in this folder finds `setup`'s hooks. The plugin yields to them.
    setup_files: Callable[[str], Sequence[str]]
    renames_server: bool = False  # So that the host runs it beside `setup`'s, and not instead.


class Wiring(NamedTuple):
    title: str
    edits: Callable[[Request], Sequence[FileEdit]]
    remaining: Callable[[Request], Sequence[str]]  # What the person still has to do or know.
    shell: str = ""  # For `doctor`: how the agent's shell is told from a person's.
    tested: tuple[str, ...] = ()  # The versions that the tests run, one for each major version.
    plugin: Plugin | None = None
    withholds_variables: bool = False  # From its MCP servers, and so from checks.
    # Brings an earlier tool's tasks in once the files are written, and says what it did.
    adopt: Callable[[Request], Sequence[str]] | None = None

    @property
    def has_hooks(self) -> bool:
        """Only hooks can tell an agent's shell from a person's."""
        return bool(self.shell)


def wiring_of(host: str) -> Wiring:
    wiring: Wiring = module_of(host, "setup").WIRING
    return wiring


def plugin_of(host: str) -> Plugin:
    if (plugin := wiring_of(host).plugin) is None:
        raise Refused(f"punchlist has no plugin for {host}.")
    return plugin


def own_file(path: str, text: str, *, private: bool = True) -> FileEdit:
    """A file that is wholly punchlist's, and says so by holding `OWN_FILE_MARK`."""

    def add(old: str) -> str:
        if old and OWN_FILE_MARK not in old:
            raise Refused(f"{path} is not punchlist's, and was left as it is. Move it away.")
        return text

    return FileEdit(path, add, lambda old: "" if OWN_FILE_MARK in old else old, private)


def own_script(path: str, text: str) -> FileEdit:
    return own_file(path, f"// {OWN_FILE_MARK}, which overwrites any change.\n{text}")


def home(*parts: str, variable: str | None = None) -> str:
    """A host's folder under HOME, unless its own variable names another."""
    return (variable and os.environ.get(variable)) or os.path.join(os.path.expanduser("~"), *parts)
