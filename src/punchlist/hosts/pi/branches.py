"""Keeping the list in step with the conversation's branch.

A conversation is a tree of entries. Each time the list has changed, a mark that names its revision
is appended, so the last mark on a branch says how the list stood there.
"""

import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from punchlist.core import forking
from punchlist.core.draft import Draft
from punchlist.core.undoing import follow_branch
from punchlist.hosts.conversation import HostConversation
from punchlist.hosts.pi.channel import Effect
from punchlist.lists import sessions
from punchlist.lists.context import ListContext, person
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.tools.registry import dialect_named

Entry = Mapping[str, Any]
_MARK = "punchlist"
_ACTION = "branch"


class Bookmark(NamedTuple):
    """How one dialect's list stood. A mark holds one for each dialect, by its name."""

    session: str
    list: str
    revision: int


class EntryTree(NamedTuple):
    entries: Sequence[Entry]
    leaf: str | None

    @property
    def has_messages(self) -> bool:
        return any(entry["type"] == "message" for entry in self.entries)

    def mark(self) -> dict[str, Bookmark] | None:
        """The last mark on the branch that the conversation is on."""
        found = next(filter(_is_mark, self._back_from(self._tip())), None)
        try:
            stored = found["data"].items() if found else None
            return stored and {
                dialect: Bookmark(str(session), str(name), int(revision))
                for dialect, (session, name, revision) in stored
            }
        except (AttributeError, LookupError, TypeError, ValueError):
            return None

    def _tip(self) -> str | None:
        """The leaf, or the last of the marks that end its branch, since pi can't select a mark."""
        parents = {entry["parentId"] for entry in self.entries}
        for end in reversed(self.entries):
            for entry in self._back_from(end["id"]) if end["id"] not in parents else ():
                if not _is_mark(entry):
                    break
                if entry["parentId"] == self.leaf:
                    return str(end["id"])
        return self.leaf

    def _back_from(self, entry_id: str | None) -> Iterator[Entry]:
        # A child always comes after its parent.
        for entry in reversed(self.entries):
            if entry["id"] == entry_id:
                yield entry
                entry_id = entry["parentId"]


def _is_mark(entry: Entry) -> bool:
    return entry["type"] == "custom" and entry.get("customType") == _MARK


class Branches:
    def __init__(self, conversation: HostConversation, effect: Effect) -> None:
        self._conversation, self._effect = conversation, effect
        self._lock = threading.RLock()
        self._marked: Mapping[str, Bookmark] = {}

    def mark(self) -> None:
        with self._lock:
            if (bookmarks := self._bookmarks()) != self._marked:
                self._marked = bookmarks
                self._effect("mark", data=bookmarks)

    def start(self, tree: EntryTree) -> None:
        """Copy the list that the session was forked from, or import an earlier tool's."""
        with self._lock:
            self._marked = mark = tree.mark() or {}
            for dialect, ctx in self._lists():
                bookmark = mark.get(dialect)
                if bookmark is None:
                    import_from_branch(ctx, dialect, tree)
                elif bookmark.session != ctx.actor.session and not _bookmark_of(ctx):
                    _inherit(ctx, bookmark)
            if mark:
                self.mark()

    def follow(self, tree: EntryTree) -> bool:
        """After a move in the tree. Returns whether the list stood otherwise on the new branch."""
        with self._lock:
            mark = tree.mark() or {}
            moved = mark != self._bookmarks()
            for dialect, ctx in self._lists() if moved else ():
                _go_to(ctx, mark.get(dialect) or _before_any_mark(ctx, dialect))
                if dialect not in mark:
                    import_from_branch(ctx, dialect, tree, afresh=True)
            # The new mark also makes this the branch that pi resumes, as it is the list's.
            self._marked = mark
            self.mark()
            return moved

    def _lists(self) -> list[tuple[str, ListContext]]:
        # A child of `punchlist run` has one task of a list that isn't its conversation's.
        lists = [] if self._conversation.is_supervised else self._conversation.lists()
        return [(policy.name, ctx) for ctx, policy in lists]

    def _bookmarks(self) -> dict[str, Bookmark]:
        return {name: bookmark for name, ctx in self._lists() if (bookmark := _bookmark_of(ctx))}


def _bookmark_of(ctx: ListContext) -> Bookmark | None:
    with reading(ctx) as snapshot:
        info = snapshot.info
    return Bookmark(ctx.actor.session or "", info.name, info.revision) if info.revision else None


def _before_any_mark(ctx: ListContext, dialect: str) -> Bookmark | None:
    """Tasks that an earlier tool kept in a file belonged to no branch, so they are on all."""
    if not dialect_named(dialect).pi_extension.list_files:
        return None
    with reading(ctx) as snapshot:
        imports = [e.revision for e in snapshot.events.newest_first() if e.action == "import"]
        return (
            Bookmark(ctx.actor.session or "", snapshot.info.name, imports[-1]) if imports else None
        )


def _go_to(ctx: ListContext, bookmark: Bookmark | None) -> None:
    session, here = ctx.actor.session or "", _bookmark_of(ctx)
    if bookmark and bookmark.session != session and not (here and here.list == bookmark.list):
        _inherit(ctx, bookmark)
        return
    if bookmark and here and here.list != bookmark.list:
        if ctx.name:
            return  # The person has since named another list.
        sessions.attach(ctx.store, session, bookmark.list)
    revision = bookmark.revision if bookmark else 0
    transact(
        as_person(ctx),
        _ACTION,
        lambda draft: follow_branch(draft, session, revision),
        create=False,
    )


def _inherit(ctx: ListContext, bookmark: Bookmark) -> None:
    """A fork gets a copy of its origin's own list, and joins one that its origin shared."""
    session = ctx.actor.session or ""
    with reading(ctx._replace(name=bookmark.list)) as origin:
        if not origin.info.revision or ctx.name:
            return
        past = None
        if origin.info.session == bookmark.session:
            past = forking.past(origin.rows, origin.events, origin.info, bookmark.revision)
    if past is None:
        sessions.attach(ctx.store, session, bookmark.list)
    else:
        owner = ctx.actor.name
        transact(as_person(ctx), _ACTION, lambda draft: forking.inherit(draft, past, owner))


def import_from_branch(
    ctx: ListContext, dialect: str, tree: EntryTree, *, afresh: bool = False
) -> int:
    """Import the list that an earlier tool left on this branch, and count the tasks added.

    `afresh` is for a branch other than the one whose list was imported first.
    """
    read = dialect_named(dialect).pi_extension.list_on_branch
    if read is None or tree.leaf is None or (plan := read(tree.entries, tree.leaf)) is None:
        return 0
    from punchlist.core.plans.importing import import_plan

    if afresh:
        plan = plan._replace(identify=lambda task: (None,), resemble=lambda task: (), source=None)

    def decide(draft: Draft) -> int:
        done_before = draft.info.revision and draft.info.session == draft.actor.session
        return 0 if done_before and not afresh else import_plan(draft, plan).added

    return transact(ctx, "import", decide).value


def as_person(ctx: ListContext) -> ListContext:
    """For what the person does in pi. It carries the session, and so stays on its branch."""
    return ctx._replace(actor=person(ctx.actor.session))
