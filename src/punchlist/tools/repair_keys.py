"""Moves what a model sent to the keys that the schema has. The values are mended afterwards."""

from collections.abc import Mapping
from typing import Any

from punchlist.core.errors import InvalidInput
from punchlist.core.values import as_id
from punchlist.tools import repair_words as words
from punchlist.tools.repair_text import is_blank, is_prose, parsed
from punchlist.tools.repair_words import folded

Schema = Mapping[str, Any]


def rearranged(arguments: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """A whole call in the tool's own form, where it came in that of another."""
    given = _unwrapped(_without_schema_words(arguments, schema), schema)
    return _with_lone_task_listed(_with_action_as_key(given, schema), schema)


def _without_schema_words(given: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """Small models copy `"type": "object"` or `"required": [...]` from the schema into a call."""
    return {
        key: value
        for key, value in given.items()
        if key in schema["properties"]
        or not (
            (key == "type" and value in ("object", "string"))
            or (key == "required" and isinstance(value, list))
        )
    }


def _unwrapped(given: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """The fields of `{"arguments": {...}}` or `{"id": 1, "updates": {...}}`, brought to the top."""
    for key, value in given.items():
        if folded(str(key)) in words.WRAPPER_KEYS and key not in schema["properties"]:
            inner = parsed(value) if isinstance(value, str) else value
            if isinstance(inner, dict):
                return {**inner, **{other: given[other] for other in given if other != key}}
    return given


def _with_action_as_key(given: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """`{"action": "done", "id": 3}`, sent to a tool that takes `{"done": [3]}`."""
    if "action" not in given or "action" in schema["properties"] or text_key_of(schema):
        return given
    name = property_for(given["action"], [], schema)
    items = schema["properties"][name].get("items") if name else None
    if not name or not items or schema.get("required"):
        return given
    rest = {key: value for key, value in given.items() if key != "action"}
    ids = [key for key in rest if folded(str(key)).removesuffix("s") in words.ID_KEYS]
    if items["type"] == "integer" and len(ids) == 1 and name not in rest:
        return {name: rest.pop(ids[0]), **rest}
    if items["type"] == "object" and rest:
        is_listed = any(property_for(key, value, schema) == name for key, value in rest.items())
        return rest if is_listed else {name: [rest]}
    return given


def _with_lone_task_listed(given: dict[str, Any], schema: Schema) -> dict[str, Any]:
    """One task's fields, sent bare to a tool that takes only arrays of tasks to add or edit."""
    if not given or schema.get("required") or text_key_of(schema):
        return given
    remarks = {key: value for key, value in given.items() if key in ("evidence", "reason")}
    task = {key: value for key, value in given.items() if key not in remarks}
    if any(property_for(k, v, schema) for k, v in task.items() if not isinstance(v, bool)):
        return given
    for name in ("edit", "add"):
        if item := schema["properties"].get(name, {}).get("items"):
            fields = {property_for(key, value, item) for key, value in task.items()}
            if fields.issuperset(item["required"]):
                return {name: [task], **remarks}
    return given


def property_for(key: object, value: object, schema: Schema) -> str | None:
    properties: Mapping[str, Schema] = schema["properties"]
    known = {folded(name): name for name in properties}
    word = folded(str(key))
    if word in known:
        return known[word]
    targets = [
        next((known[other] for other in group if other in known), None)
        for group in words.KEY_GROUPS
        if word in group
    ]
    wanted = [name for name in targets if name]
    if word in words.LIST_KEYS and word not in words.TEXT_KEYS:
        return next((name for name in wanted if properties[name]["type"] == "array"), None)
    # `task` and `todo` name a text or a list, so the value's shape chooses.
    is_text = not isinstance(value, dict | list)
    wanted.sort(key=lambda name: (properties[name]["type"] == "array") == is_text)
    return next(iter(wanted), None)


def text_key_of(schema: Schema) -> str | None:
    return next((key for key in words.TEXT_KEYS if key in schema.get("properties", {})), None)


def with_known_keys(value: dict[str, Any], schema: Schema, path: str) -> dict[str, Any]:
    properties = schema["properties"]
    renamed = {key: item for key, item in value.items() if key in properties}
    strays = [(key, item) for key, item in value.items() if key not in properties]
    for key, item in sorted(strays, key=_likeliest_first):
        target = property_for(key, item, schema)
        if target and "merge" in properties and folded(str(key)) == "add":
            if item:  # A tool that takes `merge` replaces its list, so the rest would be dropped.
                raise InvalidInput(f"There is no add. Send the whole list as {target}.")
            continue
        if target is None:
            renamed.update({} if is_blank(item) else {key: item})
        elif is_blank(renamed.get(target)) or (renamed[target] == [] and item):
            renamed[target] = item
        elif is_blank(item) or item == [] or _same(renamed[target], item):
            continue
        elif target == text_key_of(schema) or ("items" in properties[target] and is_prose(item)):
            renamed[key] = item  # A second text, or a list's title, is a field of the model's own.
        else:
            raise InvalidInput(f"{path or 'The call'} gives {target} twice, with different values.")
    _take_text_from_description(renamed, schema)
    _take_status_from_flag(renamed, properties)
    return renamed


def _likeliest_first(stray: tuple[str, object]) -> tuple[int, int]:
    """So that a list beats its title, and a title beats the number in `{"step": 1}`."""
    (key, value), keys = stray, words.TEXT_KEYS
    shape = 0 if isinstance(value, list | dict) else 1 if isinstance(value, str) else 2
    return shape, keys.index(word) if (word := folded(str(key))) in keys else 0


def _same(one: object, other: object) -> bool:
    return (as_id(one) or one) == (as_id(other) or other)


def _take_text_from_description(given: dict[str, Any], schema: Schema) -> None:
    key = text_key_of(schema)
    if key is None or key not in schema.get("required", ()):
        return
    if is_blank(given.get(key)) or type(given[key]) is int:  # A number only counts the steps.
        for name in ("description", "desc", "action"):
            if isinstance(given.get(name), str) and given[name].strip():
                given[key] = given.pop(name)
                return


def _take_status_from_flag(given: dict[str, Any], properties: Schema) -> None:
    if "status" not in properties or not is_blank(given.get("status")):
        return
    for key in given:
        is_flag = key not in properties and folded(str(key)) in words.DONE_KEYS
        if is_flag and (done := words.truth(given[key])) is not None:
            del given[key]
            given["status"] = "completed" if done else "pending"
            return
