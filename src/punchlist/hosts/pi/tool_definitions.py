"""The tools, as pi registers them."""

from typing import Any

from punchlist.tools.contract import Schema
from punchlist.tools.toolbox import Toolbox

_BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


def definitions(toolbox: Toolbox) -> list[dict[str, Any]]:
    return [
        {
            "name": tool.name,
            "label": tool.name,
            "description": tool.description,
            "parameters": tool.schema,
            "promptGuidelines": [dialect.instructions] if dialect.instructions and not at else [],
            "blank": _blank(tool.schema),
        }
        for dialect in toolbox.dialects
        for at, tool in enumerate(dialect.tools)
    ]


def _blank(schema: Schema) -> object:
    """The least that pi's validator accepts. It stands in for arguments that need repair."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: _blank(schema["properties"][name]) for name in schema.get("required", ())}
    return _BLANKS[schema["type"]]
