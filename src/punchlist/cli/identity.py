"""Which model is behind a tool call."""

from collections.abc import Callable, Mapping
from typing import Any

from punchlist.cli.context import Context
from punchlist.lists import callers, sessions
from punchlist.tools.contract import Caller


def caller_for(context: Context, session_id: str | None = None) -> Caller:
    """A tool call is a model's, whoever typed it. A list that was named always wins."""
    name = callers.named_list(context.args.list)
    binding = sessions.model_binding(context.backing, session_id or context.actor.session, name)
    return Caller(binding, confined=name is not None)


def identifier(context: Context) -> Callable[[Mapping[str, Any], dict[str, Any]], Caller]:
    """For an MCP server, which may serve several sessions."""
    default = caller_for(context)
    return lambda meta, arguments: default
