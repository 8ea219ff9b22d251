"""What a conversation's messages say about the list.

OpenAI's two APIs, Anthropic's, LangChain and Amplifier spell a message in ways that don't clash,
so one reader serves them all.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from punchlist.steering.events import LABEL

_CALLS = ("function_call", "custom_tool_call", "tool_use", "tool_call")
_RESULTS = ("function_call_output", "custom_tool_call_output", "tool_result", "tool")


class Seen(NamedTuple):
    """What an adapter saw in the messages that the model is about to get."""

    called: Sequence[str] = ()  # The tools whose results the model has yet to read.
    shows_list: bool = True  # They still hold a call of our tools, or a message of ours.
    summary: str | None = None  # Tells the latest compaction from earlier ones.


def read(messages: Sequence[Any], own_tools: Collection[str], summary: str | None = None) -> Seen:
    shows_list = any(
        is_ours(message) or any(name in own_tools for name in _calls(message))
        for message in reversed(messages)
    )
    return Seen(_just_called(messages), shows_list, summary)


def field(record: Any, name: str) -> Any:
    return record.get(name) if isinstance(record, Mapping) else getattr(record, name, None)


def is_ours(message: Any) -> bool:
    if (field(message, "role") or field(message, "type")) not in ("user", "human"):
        return False
    texts = [field(message, "content"), *(field(block, "text") for block in _blocks(message))]
    return any(isinstance(text, str) and text.startswith(LABEL) for text in texts)


def _just_called(messages: Sequence[Any]) -> list[str]:
    at = len(messages)
    while at and _is_result(messages[at - 1]):
        at -= 1
    names: list[str] = []
    while 0 < at < len(messages) and (calls := _calls(messages[at - 1])):
        names, at = calls + names, at - 1
    return names


def _is_result(message: Any) -> bool:
    kinds = (field(part, "type") for part in (message, *_blocks(message)))
    return field(message, "role") == "tool" or any(kind in _RESULTS for kind in kinds)


def _calls(message: Any) -> list[str]:
    parts = (message, *_blocks(message))
    calls = field(message, "tool_calls") or [p for p in parts if field(p, "type") in _CALLS]
    return [
        field(call, "name") or field(field(call, "function"), "name") or field(call, "tool")
        for call in calls
    ]


def _blocks(message: Any) -> Sequence[Any]:
    content = field(message, "content")
    return content if isinstance(content, list | tuple) else ()
