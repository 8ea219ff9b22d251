"""pi's extension, which is all that it needs: no settings are touched."""

import json
import os
from importlib.resources import files

from punchlist.core.text import plural
from punchlist.hosts.pi import EXTENSION_FILE, earlier
from punchlist.hosts.setup import jsonc, manifests
from punchlist.hosts.setup.wiring import FileEdit, Plugin, Request, Wiring, dialects_in, own_script
from punchlist.lists.context import open_store
from punchlist.lists.settings import read_text

_PROGRAM = '["punchlist", "hook", "pi"]'


def _path(request: Request) -> str:
    folder = earlier.agent_folder() if request.user else os.path.join(request.root, ".pi")
    return os.path.join(folder, "extensions", EXTENSION_FILE)


def _replaced(request: Request) -> list[earlier.InstalledExtension]:
    return earlier.installed(None if request.user else request.root)


def _dialects(request: Request) -> tuple[str, ...]:
    """Those asked for, else those of an earlier setup and of the extensions that this replaces."""
    if request.dialects:
        return request.dialects
    try:
        with open(_path(request), encoding="utf-8", errors="replace") as file:
            kept = dialects_in(file.read())
    except OSError:
        kept = ()
    return tuple(dict.fromkeys(kept or [old.dialect for old in _replaced(request)]))


def _edits(request: Request) -> list[FileEdit]:
    words = request._replace(dialects=_dialects(request)).words("hook", "pi")
    script = files("punchlist.hosts.pi").joinpath("extension.ts").read_text("utf-8")
    return [own_script(_path(request), script.replace(_PROGRAM, json.dumps(words), 1))]


def _adopt(request: Request) -> list[str]:
    dialects = _dialects(request)
    told = []
    if dialects and not request.dialects:
        told.append(f"It speaks the dialect {' and '.join(dialects)}; --dialect changes that.")
    store = open_store(folder=request.root)
    try:
        imported = earlier.import_lists(store, request.root, dialects)
    finally:
        store.database.close()
    if imported.tasks:
        tasks, lists = plural(imported.tasks, "task"), plural(imported.lists, "list")
        told.append(f"Imported {tasks} in {lists}.")
    return [*told, *imported.problems]


def _remaining(request: Request) -> list[str]:
    removals = [f"Remove {old.source}: {old.removal}." for old in _replaced(request)]
    trust = "" if request.user else " pi must trust this project: say yes when it asks, or pass -a."
    return [*removals, f"Restart pi, or type /reload in it.{trust}"]


def _package_is_installed(folder: str) -> bool:
    """pi lists a package by the path or address that it came from."""
    for place in (earlier.agent_folder(), os.path.join(folder, ".pi")):
        listed = jsonc.get(read_text(os.path.join(place, "settings.json")), ["packages"])
        for entry in listed if isinstance(listed, list) else ():
            source = str(entry.get("source") if isinstance(entry, dict) else entry)
            is_ours = os.path.isfile(os.path.join(place, source, "bin", manifests.NAME))
            if is_ours or source.rpartition("/")[2].startswith(manifests.NAME):
                return True
    return False


def _package_files() -> dict[str, object]:
    contents = {"extensions": ["./plugin/pi.ts"], "prompts": ["./plugin/prompts"]}
    about = {**manifests.ABOUT, "license": "MIT", "private": True, "keywords": ["pi-package"]}
    return {"package.json": {**about, "pi": contents}}


WIRING = Wiring(
    "pi",
    _edits,
    _remaining,
    shell="known by its session",
    tested=("1.10.0",),
    # plugin/pi.ts looks for `setup`'s extension itself.
    plugin=Plugin(_package_files, _package_is_installed, setup_files=lambda _: []),
    adopt=_adopt,
)
