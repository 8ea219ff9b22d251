"""What every request passes first: its Host, its Origin, its token and its size."""

import hmac
from collections.abc import Collection
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from punchlist.core import limits
from punchlist.core.errors import InvalidInput, PunchlistError, Refused
from punchlist.core.values import quoted
from punchlist.server.refusals import refusal

# Twice a tool call's limit, which leaves room for its envelope and its escapes.
REQUEST_BYTES = 2 * limits.CALL_BYTES
_ON_EVERY_ANSWER = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Access(NamedTuple):
    token: str
    names: Collection[str] = ()  # What the server may be called, besides localhost.
    any_address: bool = False  # It listens beyond loopback, so any IP address may mean it.

    def admits(self, name: str) -> bool:
        if is_loopback(name) or name in self.names:
            return True
        try:
            ip_address(name)
        except ValueError:
            return False  # Someone else's domain may have been pointed at us.
        return self.any_address


def is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


def host_name(authority: str) -> str:
    """`example.com` from `Example.com:80`, or nothing if it can't be read."""
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""


class Gate:
    """`open_paths` need no token: they are the board's own files, which hold no data."""

    def __init__(self, app: ASGIApp, access: Access, open_paths: Collection[str]) -> None:
        self._app, self._access, self._open_paths = app, access, open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ON_EVERY_ANSWER)
            await send(message)

        # Routes see the path still escaped, so that a list's name may hold a slash.
        scope = {**scope, "path": scope["raw_path"].decode("latin-1")}
        request = Request(scope, receive)
        try:
            self._require_own_origin(request.headers)
            if scope["path"] not in self._open_paths:
                self._require_token(request.headers)
            unread = [{"type": "http.request", "body": await _whole_body(request)}]
        except PunchlistError as error:
            return await refusal(error)(scope, receive, send_hardened)
        except ClientDisconnect:
            return None

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_hardened)

    def _require_own_origin(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not self._access.admits(host_name(host)):
            raise Refused(
                f"This server doesn't answer to {quoted(host)}. If it should, start it with "
                "--allow-host and that name.",
                "foreign_host",
            )
        for origin in headers.getlist("origin"):
            if origin.lower() not in (f"http://{host}", f"https://{host}"):
                raise Refused("Pages from other origins may not call this.", "foreign_origin")

    def _require_token(self, headers: Headers) -> None:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        matches = hmac.compare_digest(token.strip().encode(), self._access.token.encode())
        if scheme.lower() != "bearer" or not matches:
            raise Refused(
                "The token is missing or wrong. Send the header `Authorization: Bearer TOKEN`.",
                "unauthorized",
            )


async def _whole_body(request: Request) -> bytes:
    too_large = InvalidInput(
        f"The request is over the limit of {REQUEST_BYTES // 2**20} MiB.", "too_large"
    )
    if int(request.headers.get("content-length", 0)) > REQUEST_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > REQUEST_BYTES:
            raise too_large
    return bytes(body)
