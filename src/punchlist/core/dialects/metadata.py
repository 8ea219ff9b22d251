"""A dialect's own fields, which lie in `metadata` under its name."""

from collections.abc import Mapping
from typing import Any

from punchlist.core.model import ListInfo, Task


def own_fields(holder: Task | ListInfo, dialect: str) -> Mapping[str, Any]:
    """Anyone can write metadata, so what isn't an object reads as no fields."""
    fields = holder.metadata.get(dialect)
    return fields if isinstance(fields, dict) else {}


def own_text(holder: Task | ListInfo, dialect: str, name: str) -> str | None:
    text = own_fields(holder, dialect).get(name)
    return text if isinstance(text, str) and text else None


def merged(old: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A shallow merge, in which None deletes a key."""
    both = {**old, **changes}
    return {key: value for key, value in both.items() if value is not None or key not in changes}


def with_own_fields(holder: Task | ListInfo, dialect: str, **changes: Any) -> dict[str, Any]:
    """The whole metadata, with these changes merged into the dialect's fields."""
    return merged(holder.metadata, {dialect: merged(own_fields(holder, dialect), changes) or None})
