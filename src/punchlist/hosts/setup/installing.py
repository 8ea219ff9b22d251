"""Making a host's edits and taking them back. Every file is worked out before any is written."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from punchlist.core.errors import InvalidInput, PunchlistError
from punchlist.formats.decoding import decode, unicode_encoding
from punchlist.formats.files import write_atomically
from punchlist.hosts.setup.wiring import FileEdit, Request, dialects_in, wiring_of
from punchlist.lists.places import user_data_folder

Splice = tuple[int, int, str]  # Put this text back between these two places.


class Receipt(NamedTuple):
    """How to give a file back byte for byte. It holds no copy: settings may hold secrets."""

    digest: str = ""  # Of the text as it was written. The splices fit no other.
    splices: Sequence[Splice] = ()
    created: bool = False
    folders: Sequence[str] = ()  # Those that were made for it, innermost first.


class FileChange(NamedTuple):
    path: str
    before: str | None  # None where there is no file.
    after: str | None
    encoding: str
    receipt: Receipt


def program() -> tuple[str, ...]:
    """The words that start this copy of punchlist from any PATH."""
    name = "punchlist.exe" if sys.platform == "win32" else "punchlist"
    for path in (os.path.join(os.path.dirname(sys.executable), name), sys.argv[0]):
        if os.path.basename(path) == name and os.path.isfile(path):
            return (os.path.abspath(path),)
    return (sys.executable, "-P", "-m", "punchlist")


def changes(host: str, request: Request, *, remove: bool = False) -> list[FileChange]:
    """What setup would do to each file. With no dialect asked for, the wired ones stay."""
    if not request.dialects and (wired := installed(host, request)):
        request = request._replace(dialects=wired.dialects)
    edits = [edit for edit in wiring_of(host).edits(request) if not (remove and edit.shared)]
    edits += [] if request.user else _ignored_by_git(request.root, edits)
    found = []
    for path in dict.fromkeys(edit.path for edit in edits):
        before, encoding = _read(path)
        plan = _removed if remove else _added
        with _naming(path):
            after, receipt = plan(before, [e for e in edits if e.path == path], _kept(host, path))
        if after != before:
            found.append(FileChange(path, before, after, encoding, receipt))
    return found


def _added(before: str | None, edits: Sequence[FileEdit], kept: Receipt) -> tuple[str, Receipt]:
    text = before or ""
    splices = list(kept.splices) if kept.digest == _digest(text) else []
    for edit in edits:
        old, text = text, edit.add(text)
        splices += [_splice(text, old)] if text != old else []
    folders, folder = [], os.path.dirname(edits[0].path)
    while not os.path.lexists(folder):
        folders.append(folder)
        folder = os.path.dirname(folder)
    created = kept.created or before is None
    return text, Receipt(_digest(text), splices, created, folders or kept.folders)


def _removed(
    before: str | None, edits: Sequence[FileEdit], kept: Receipt
) -> tuple[str | None, Receipt]:
    if before is None:
        return None, kept
    text, untouched = before, kept.digest == _digest(before)
    for start, end, old in reversed(kept.splices if untouched else ()):
        text = text[:start] + old + text[end:]
    for edit in edits:
        text = edit.remove(text)
    is_blank = text.strip() in ("", "{}")
    # Without a receipt, a file that our removal empties held nothing but our entries.
    was_all_ours = kept.created or (not text and not untouched and text != before)
    return None if is_blank and was_all_ours else text, kept


def _splice(new: str, old: str) -> Splice:
    start = _shared(new, old)
    shared_end = _shared(new[start:][::-1], old[start:][::-1])
    return start, len(new) - shared_end, old[start : len(old) - shared_end]


def _shared(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def carry_out(host: str, planned: Sequence[FileChange], *, remove: bool = False) -> None:
    for change in planned:
        try:
            _write(change, _receipt_path(host, change.path), remove)
        except OSError as error:
            where = error.filename or change.path
            raise PunchlistError(
                f"{where} can't be written: {error.strerror}.", "file_error"
            ) from None
    for change in planned if remove else ():
        with suppress(OSError):  # A folder that has since been put to other uses stays.
            for folder in change.receipt.folders:
                os.rmdir(folder)


def _write(change: FileChange, receipt_path: str, remove: bool) -> None:
    if not remove:
        os.makedirs(os.path.dirname(receipt_path), mode=0o700, exist_ok=True)
        write_atomically(receipt_path, json.dumps(change.receipt).encode())
    if change.after is not None:
        os.makedirs(os.path.dirname(change.path), exist_ok=True)
        write_atomically(change.path, change.after.encode(change.encoding))
    else:
        os.unlink(change.path)
    if remove:
        with suppress(OSError):
            os.unlink(receipt_path)


def _read(path: str) -> tuple[str | None, str]:
    """A file's text exactly, with its mark and line ends, and the codec that writes it back."""
    try:
        with open(path, "rb") as file:
            data = file.read()
    except FileNotFoundError:
        return None, "utf-8"
    except OSError as error:
        raise InvalidInput(f"{path} can't be read: {error.strerror}.") from None
    decode(data, path)  # Refuses what isn't text.
    return data.decode(encoding := unicode_encoding(data)), encoding


@contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise InvalidInput(f"{path} was left as it is: {error}.") from None


def _ignored_by_git(root: str, edits: Sequence[FileEdit]) -> list[FileEdit]:
    """In the repository's private list, so that no tracked file changes."""
    if not os.path.isdir(os.path.join(root, ".git")):
        return []
    exclude = os.path.join(root, ".git", "info", "exclude")
    paths = dict.fromkeys(edit.path for edit in edits if edit.private)
    return [_line(exclude, "/" + os.path.relpath(p, root).replace(os.sep, "/")) for p in paths]


def _line(path: str, line: str) -> FileEdit:
    entry = f"# punchlist setup\n{line}\n"

    def add(text: str) -> str:
        if line in text.splitlines():
            return text
        return f"{text}{entry}" if text[-1:] in ("", "\n") else f"{text}\n{entry}"

    return FileEdit(path, add, lambda text: text.replace(entry, ""))


def _kept(host: str, path: str) -> Receipt:
    try:
        with open(_receipt_path(host, path), "rb") as file:
            return Receipt(*json.load(file))
    except (OSError, ValueError, TypeError):
        return Receipt()


def _receipt_path(host: str, path: str) -> str:
    return os.path.join(user_data_folder(), "setup", f"{host}-{_digest(path)[:16]}.json")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class Installed(NamedTuple):
    files: list[str]
    dialects: tuple[str, ...]
    starts_this_copy: bool  # Of punchlist, and not one that has since moved.
    is_current: bool  # This version's `setup` would change nothing.


def installed_scopes(host: str, root: str) -> list[tuple[Request, Installed]]:
    """The host's wiring for this project and for all projects, whichever are there."""
    for_project, for_user = (Request(root, user, (), program()) for user in (False, True))
    in_project, in_user = installed(host, for_project), installed(host, for_user)
    scopes = [(for_user, in_user)] if in_user else []
    # In HOME, a host's settings for the project may be the very files that it has for the user.
    if in_project and not (in_user and set(in_project.files) <= set(in_user.files)):
        scopes.insert(0, (for_project, in_project))
    return scopes


def installed(host: str, request: Request) -> Installed | None:
    """The host's wiring in the request's scope, or None if it has none."""
    wiring = wiring_of(host)
    edits = wiring.edits(request)
    texts = {path: _read(path)[0] or "" for path in {edit.path for edit in edits}}
    present = []
    for edit in edits:
        with _naming(edit.path):
            if edit.remove(texts[edit.path]) != texts[edit.path]:
                present.append(edit)
    if all(edit.shared for edit in present):
        return None
    files = list(dict.fromkeys(edit.path for edit in present))
    text, start = "\n".join(texts[path] for path in files), request.program[0]
    dialects = dialects_in(text)
    is_current = len(present) == len(edits) and all(
        edit.add(texts[edit.path]) == texts[edit.path]
        for edit in wiring.edits(request._replace(dialects=dialects))
    )
    starts_this_copy = start in text or json.dumps(start)[1:-1] in text
    return Installed(files, dialects, starts_this_copy or not wiring.has_hooks, is_current)
