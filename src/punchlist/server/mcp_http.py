"""MCP over streamable HTTP: which model is calling, and which list it means."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

import anyio
from mcp.server.streamable_http import MCP_SESSION_ID_HEADER
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import Message, Receive, Scope, Send

from punchlist.lists import sessions
from punchlist.lists.context import OpenStore
from punchlist.lists.places import worktree_around
from punchlist.server.mcp import build_server
from punchlist.server.project import with_current_project
from punchlist.tools.contract import Caller
from punchlist.tools.toolbox import Toolbox


class HostSession(Protocol):
    @property
    def session(self) -> str: ...

    @property
    def folder(self) -> str | None: ...


# Finds the host's own conversation in a call's `_meta` or arguments, and removes it from those.
SessionIn = Callable[[Mapping[str, Any], dict[str, Any]], HostSession | None]
# An agent may wait overnight for its person, and a new transport session would mean a new list.
_IDLE_SECONDS = 24 * 3600


class McpEndpoint:
    """With `only_list`, every client works on that list, whatever its address asks for."""

    def __init__(
        self, store: OpenStore, toolbox: Toolbox, session_in: SessionIn, only_list: str | None
    ) -> None:
        self._store, self._session_in, self._only_list = store, session_in, only_list
        self.manager = StreamableHTTPSessionManager(
            build_server(toolbox, self._caller), session_idle_timeout=_IDLE_SECONDS
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)

        # A client that hangs up frees its tasks, and is answered only once it has.
        async def send_once_released(message: Message) -> None:
            hung_up = request.method == "DELETE" and message.get("status") == 200
            if hung_up and (session := _transport_session(request)):
                await anyio.to_thread.run_sync(sessions.end, self._store, session)
            await send(message)

        await self.manager.handle_request(scope, receive, send_once_released)

    def _caller(
        self, request: Request, meta: Mapping[str, Any], arguments: dict[str, Any]
    ) -> Caller:
        name = self._only_list or request.query_params.get("list") or None
        carried = self._session_in(meta, arguments)
        hosts_own = carried.session if carried else None
        session = request.query_params.get("session") or hosts_own or _transport_session(request)
        store = with_current_project(self._store)
        ctx = sessions.model_context(store, session, name)
        folder = worktree_around(store.project, carried and carried.folder)
        ctx = ctx._replace(actor=ctx.actor._replace(remote=True), folder=folder)
        # With no session, there is nowhere to remember a move to another list.
        return Caller(ctx, confined=name is not None or session is None)


def _transport_session(request: Request) -> str | None:
    given = request.headers.get(MCP_SESSION_ID_HEADER)
    return f"mcp-{given[:12]}" if given else None
