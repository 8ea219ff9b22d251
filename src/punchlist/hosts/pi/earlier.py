"""The pi extensions that punchlist replaces: finding them, and taking their tasks over."""

import glob
import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from punchlist.core.errors import InvalidInput, PunchlistError
from punchlist.core.quoting import host_line
from punchlist.hosts.pi.branches import EntryTree, import_from_branch
from punchlist.hosts.setup.wiring import home
from punchlist.lists import sessions
from punchlist.lists.context import OpenStore
from punchlist.lists.settings import read_text
from punchlist.tools.registry import DIALECTS, dialect_named, list_for

# A repository's or a script's ending, and a version.
_AFTER_THE_NAME = r"(\.git|\.[jt]s|[/\\](src[/\\])?index\.[jt]s)?/?(@.*)?"


class InstalledExtension(NamedTuple):
    dialect: str
    source: str  # Such as npm:@pify/todo@1.2, or the path of a copy in `extensions/`.
    removal: str  # What the person should do.


def agent_folder() -> str:
    return os.path.expanduser(home(".pi", "agent", variable="PI_CODING_AGENT_DIR"))


def installed(root: str | None) -> list[InstalledExtension]:
    """Those of the user's, and of the project at `root`."""
    found = list(_installed_in(agent_folder(), []))
    found += _installed_in(os.path.join(root, ".pi"), ["--local"]) if root else ()
    return sorted(found)


def _installed_in(folder: str, options: Sequence[str]) -> Iterator[InstalledExtension]:
    path = os.path.join(folder, "settings.json")
    settings = _settings(path)
    removals = {
        source: f"run `{host_line(['pi', 'remove', *options, _from_here(source, folder)])}`"
        for source in _sources(settings.get("packages"))
    }
    for source in _sources(settings.get("extensions")):
        removals[source] = f"take it out of `extensions` in {path}"
    for copy in glob.glob(os.path.join(glob.escape(folder), "extensions", "*")):
        removals[copy] = "delete it"
    for source, removal in removals.items():
        for dialect in DIALECTS:
            package = dialect_named(dialect).pi_extension.package
            if package and re.search(rf"(^|[/\\:@]){package}{_AFTER_THE_NAME}$", source):
                yield InstalledExtension(dialect, source, removal)


def _from_here(source: str, folder: str) -> str:
    """pi's settings give a local package's path from their own folder."""
    return os.path.normpath(os.path.join(folder, source)) if source.startswith(".") else source


def _settings(path: str) -> dict[str, Any]:
    """Settings that pi can't read either have installed nothing."""
    try:
        settings = json.loads(read_text(path) or "{}")
    except (InvalidInput, ValueError, RecursionError):
        return {}
    return settings if isinstance(settings, dict) else {}


def _sources(listed: object) -> list[str]:
    items = listed if isinstance(listed, list) else []
    sources = (item.get("source") if isinstance(item, dict) else item for item in items)
    return [s for s in sources if isinstance(s, str) and not s.startswith(("!", "-"))]


class Imported(NamedTuple):
    tasks: int
    lists: int
    problems: Sequence[str]


def import_lists(store: OpenStore, root: str, dialects: Sequence[str]) -> Imported:
    """Import each list that those extensions left for this project, as its own session's."""
    sizes: list[int] = []
    problems = []
    for path, import_one in _list_sources(root, dialects):
        try:
            if added := import_one(store, path):
                sizes.append(added)
        except (PunchlistError, OSError) as error:
            problems.append(f"{path} was not imported: {error}")
    return Imported(sum(sizes), len(sizes), list(dict.fromkeys(problems)))


def _list_sources(
    root: str, dialects: Sequence[str]
) -> Iterator[tuple[str, Callable[[OpenStore, str], int]]]:
    """Each file that may hold a list, with the function that imports it."""
    in_sessions = []
    for name in dialects:
        extension = dialect_named(name).pi_extension
        if extension.list_files and extension.import_file:
            for path in _oldest_first(root, extension.list_files):
                yield path, extension.import_file
        if extension.list_on_branch:
            in_sessions.append(name)
    for path in _session_logs(root):
        for name in in_sessions:
            yield path, partial(_import_log, dialect=name, served=dialects)


def _session_logs(root: str) -> list[str]:
    name = re.sub(r"[/\\:]", "-", re.sub(r"^[/\\]", "", root))
    return _oldest_first(os.path.join(agent_folder(), "sessions", f"--{name}--"), "*.jsonl")


def _oldest_first(folder: str, pattern: str) -> list[str]:
    """So that the newest is the list changed last, which a person's terminal shows."""
    paths = glob.glob(os.path.join(glob.escape(folder), pattern))
    return sorted(filter(os.path.isfile, paths), key=os.path.getmtime)


def _import_log(store: OpenStore, path: str, dialect: str, served: Sequence[str]) -> int:
    with open(path, "rb") as file:
        header, *entries = [*_entries(file)] or [{}]
    if header.get("type") != "session" or not entries:
        return 0
    tree = EntryTree(entries, entries[-1]["id"])
    if tree.mark():
        return 0  # punchlist has kept this conversation's list since.
    ctx = list_for(sessions.model_context(store, header["id"]), dialect, served)
    return import_from_branch(ctx, dialect, tree)


def _entries(lines: Iterator[bytes]) -> Iterator[dict[str, Any]]:
    """As pi reads a log: a line that is no entry is skipped. What was said is left out."""
    for line in lines:
        try:
            entry = json.loads(line)
            place = {"type": entry["type"], "id": entry["id"], "parentId": entry.get("parentId")}
        except (ValueError, LookupError, TypeError, RecursionError):
            continue
        yield {**entry, **place} if entry["type"] == "custom" else place
