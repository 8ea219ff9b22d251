"""What edb-todo did in pi: its settings menu, its task files and its RPC on the event bus."""

import os
import re
import uuid
from collections.abc import Sequence

from punchlist.lists import sessions
from punchlist.lists.context import DEFAULT_LIST, ListContext, OpenStore
from punchlist.lists.snapshot import reading
from punchlist.tools.edb import files, rpc, settings
from punchlist.tools.edb.places import edb_list
from punchlist.tools.pi_extension import BusEvent, PiExtension

_PREFIX = "edb:todo:v1"
_DISCOVER = f"{_PREFIX}:discover"
_SETTING_KEYS = {"scope": "taskScope", "auto_clear": "autoClearCompleted"}


class _RpcService:
    def __init__(self, session: str) -> None:
        self._session, self._nonce = session, str(uuid.uuid4())
        self.channels: Sequence[str] = [_DISCOVER, f"{_PREFIX}:{self._nonce}:request"]

    def announcement(self) -> BusEvent:
        return BusEvent(f"{_PREFIX}:ready", rpc.ready(self._session, self._nonce))

    def answer(self, ctx: ListContext, event: BusEvent) -> BusEvent | None:
        if event.channel == _DISCOVER:
            wanted = event.data.get("rootSessionId") if isinstance(event.data, dict) else None
            return self.announcement() if wanted in (None, self._session) else None
        response = rpc.answer(
            edb_list(ctx), event.data, root_session=self._session, nonce=self._nonce
        )
        return BusEvent(f"{_PREFIX}:{self._nonce}:response", response)


def _read_settings(store: OpenStore) -> dict[str, str]:
    stored = settings.read(store)
    return {name: stored[key] for name, key in _SETTING_KEYS.items()}


def _import_file(store: OpenStore, path: str) -> int:
    """`tasks.json` is the project's list, and `tasks-SESSION.json` is that session's."""
    if not (match := re.fullmatch(r"tasks(?:-(.+))?\.json", os.path.basename(path))):
        return 0
    session = match[1]
    ctx = sessions.model_context(store, session, None if session else DEFAULT_LIST)
    before = _size(ctx)
    files.pick_up(path, ctx)
    return _size(ctx) - before


def _size(ctx: ListContext) -> int:
    with reading(ctx) as snapshot:
        return snapshot.info.counts.total


EXTENSION = PiExtension(
    package="edb-todo",
    bus_service=_RpcService,
    todos_default="menu",
    read_settings=_read_settings,
    save_setting=lambda store, name, value: settings.save(store, _SETTING_KEYS[name], value),
    list_files=os.path.join(".pi", "tasks", "tasks*.json"),
    import_file=_import_file,
)
