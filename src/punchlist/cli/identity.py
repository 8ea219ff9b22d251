"""Which model is behind a tool call."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from punchlist.cli.context import Context
from punchlist.hosts.identity import CALLER, Who, caller_in
from punchlist.lists import callers, roster, sessions
from punchlist.tools.contract import Caller


def caller_for(context: Context, session_id: str | None = None) -> Caller:
    """A tool call is a model's, whoever typed it. A list that was named always wins."""
    name = callers.named_list(context.args.list)
    binding = sessions.model_binding(context.backing, session_id or context.actor.session, name)
    return Caller(binding, confined=name is not None)


def identifier(context: Context) -> Callable[[Mapping[str, Any], dict[str, Any]], Caller]:
    """For an MCP server, which outlives `/clear` and serves a session's subagents too."""
    default = caller_for(context)
    fixed = context.args.session or os.environ.get("PUNCHLIST_SESSION")

    def identify(meta: Mapping[str, Any], arguments: dict[str, Any]) -> Caller:
        if fixed:
            arguments.pop(CALLER, None)
            return default
        session_id = session_in(context, meta, arguments)
        return caller_for(context, session_id) if session_id else default

    return identify


def session_in(context: Context, meta: Mapping[str, Any], arguments: dict[str, Any]) -> str | None:
    """The host's session that a call carries, if any."""
    who = caller_in(meta, arguments)
    if who:
        _introduce(context, who)
    return who.session if who else None


def _introduce(context: Context, who: Who) -> None:
    """A call can come before any hook of that session's, or without hooks at all."""
    if who.parent:
        known = sessions.find(context.backing, who.session)
        if not (known and known.parent):
            sessions.register(context.backing, who.session, who.host, who.parent)
    if not roster.find(who.session):
        roster.remember(roster.Entry(who.session, who.host, who.parent))
