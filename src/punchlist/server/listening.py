"""Listening on a port until the process is told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import psutil
import uvicorn

from punchlist.core.errors import InvalidInput
from punchlist.lists.context import OpenStore
from punchlist.process import cancellation
from punchlist.server.app import build_app
from punchlist.server.event_stream import Watcher
from punchlist.server.gate import Access
from punchlist.server.mcp_http import McpEndpoint

_GRACE_SECONDS = 3


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address[:2], family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InvalidInput(
            f"Can't listen on {host}, port {port}: {cause}. Choose another with --host or --port."
        ) from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve_http(
    listener: socket.socket,
    store: OpenStore,
    access: Access,
    mcp: McpEndpoint,
    on_ready: Callable[[], None],
) -> None:
    """Serve until SIGINT or SIGTERM, then let the calls under way finish."""
    watcher = Watcher(store)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            watcher.start()
            await super().startup(sockets)
            on_ready()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await watcher.stop()
            if psutil.Process().children():
                print("Waiting for the checks under way. Ctrl-C ends them.", file=sys.stderr)
            hanging_up = asyncio.create_task(self._hang_up_on_stalled_clients())
            await super().shutdown(sockets)
            hanging_up.cancel()

        async def _hang_up_on_stalled_clients(self) -> None:
            """Those that stopped sending or reading. A call that waits for a check has not."""
            quiet_seconds = 0
            while quiet_seconds < _GRACE_SECONDS:
                await asyncio.sleep(1)
                quiet_seconds = 0 if psutil.Process().children() else quiet_seconds + 1
            for connection in list(self.server_state.connections):
                connection.transport.abort()

        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            if not (self.should_exit and _end_checks()):
                super().handle_exit(sig, frame)

    config = uvicorn.Config(
        build_app(store, access, mcp, watcher),
        log_level="error",
        ws="none",
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=75,
    )
    # uvicorn raises the signal again once it has stopped, and the store has yet to be closed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    Server(config).run([listener])


def _end_checks() -> bool:
    """Their calls are then refused, and so finish. Background tasks are no children of ours."""
    cancellation.ENDING.set()
    children = psutil.Process().children(recursive=True)
    for child in children:
        with suppress(psutil.Error):
            child.kill()
    return bool(children)
