"""How a host's session reaches the MCP server, which the host itself doesn't tell."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from punchlist.core import values

SERVER = "punchlist"  # The name that a host knows the MCP server by.
CALLER = "_caller"  # The argument that a hook adds to each call. No schema declares it.


class Who(NamedTuple):
    host: str
    session: str
    parent: str | None = None  # For a subagent.

    def argument(self) -> dict[str, Any]:
        return {CALLER: {key: value for key, value in self._asdict().items() if value}}


def named(host: str, session: object, agent: object = None) -> Who:
    """A subagent is a session of its own, under the conversation's."""
    root = values.name(session, "session")
    if agent and agent != root:
        return Who(host, values.name(agent, "session"), root)
    return Who(host, root)


def caller_in(meta: Mapping[str, Any], arguments: dict[str, Any]) -> Who | None:
    """Codex's `_meta`, else the argument, which is taken out of the call either way."""
    given = arguments.pop(CALLER, None)
    if meta.get("threadId"):
        return named("codex", meta.get("sessionId") or meta["threadId"], meta["threadId"])
    if not isinstance(given, dict) or not given.get("session"):
        return None
    host = values.name(given.get("host") or "mcp", "host")
    return named(host, given.get("parent") or given["session"], given["session"])
