"""Mends the slips that models make in tool arguments, guided by the tool's own schema.

Only what can mean one thing is mended. Anything else is refused by naming the field, and nothing
unreadable ever becomes an empty list. Keys that the schema doesn't know are passed through.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from punchlist.core import limits
from punchlist.core.errors import InvalidInput
from punchlist.core.values import as_id, quoted

Schema = Mapping[str, Any]

_TEXT_KEYS = (
    "content",
    "subject",
    "title",
    "step",
    "task",
    "text",
    "name",
    "todo",
    "item",
    "label",
)
# Names that models use for one thing. A stray one goes to whichever of its group the schema has.
_KEY_GROUPS = (
    ("id", "taskid", "todoid", "itemid"),
    (
        "todos",
        "items",
        "tasks",
        "add",
        "plan",
        "steps",
        "todolist",
        "tasklist",
        "checklist",
        "create",
    ),
    _TEXT_KEYS,
    ("text", "note", "comment", "message"),
    ("status", "state"),
    ("after", "blockedby", "dependson", "dependencies", "deps"),
    ("parent", "parentid"),
    ("acceptance", "acceptancecriteria"),
    ("done", "complete", "completed", "finish", "finished"),
    ("reason", "why"),
)
_MEANINGS = (
    "pending todo notstarted planned open new queued unstarted incomplete notdone backlog [] ☐ ◻ ○",
    "inprogress wip doing started active working ongoing running current [-] [~] [>] [/] ▸ ▶ →",
    "completed complete done finished closed resolved succeeded success [x] x ✓ ✔ ✅ ☑",
    "waiting blocked onhold paused",
    "failed failure fail error errored",
    "cancelled canceled cancel skipped skip dropped abandoned wontdo wontfix",
    "deleted delete removed remove",
    "high urgent critical highest p0 p1",
    "medium normal med moderate default p2",
    "low lowest minor p3 p4",
)
_MEANING_OF = {word: group for group in map(str.split, _MEANINGS) for word in group}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_CHECKLIST_LINE = re.compile(r"(?:(?P<bullet>[-*+•]|\d+[.)])\s+)?(?P<box>\[.?\])?\s*(?P<text>.+)")
_ID_RANGE = re.compile(r"#?(\d{1,15})\s*[-–]\s*#?(\d{1,15})")
_UNREADABLE = object()


def repair(arguments: object, schema: Schema) -> dict[str, Any]:
    """The arguments in the shape that the schema describes, without its null or blank fields."""
    _require_within_limit(arguments)
    if _is_blank(arguments):
        arguments = {}
    if isinstance(arguments, str) and (arguments := _parsed(arguments)) is _UNREADABLE:
        raise InvalidInput("The arguments are not valid JSON. Send one JSON object.")
    if isinstance(arguments, list) and (key := _property_for("todos", schema, {})):
        arguments = {key: arguments}
    if not isinstance(arguments, dict):
        raise InvalidInput(f"The arguments must be a JSON object, not {quoted(arguments)}.")
    wrapped = arguments.keys() & {"arguments", "input", "parameters", "args"}
    if len(arguments) == 1 and wrapped - schema.get("properties", {}).keys():
        return repair(*arguments.values(), schema)  # type: ignore[call-arg]
    return _object(arguments, schema, "")


def _require_within_limit(arguments: object) -> None:
    try:
        text = (
            arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        )
    except (TypeError, ValueError, RecursionError):
        raise InvalidInput("The arguments must be plain JSON, not nested so deeply.") from None
    if len(text.encode(errors="replace")) > limits.CALL_BYTES:
        raise InvalidInput("One call may hold at most 1 MiB. Split it into several.", "too_large")


def _is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _parsed(text: str) -> Any:
    """JSON or a Python literal, perhaps fenced or encoded twice."""
    text = re.sub(r"\A```\w*\s|```\Z", "", text.strip()).strip()
    try:
        value = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        if not text.startswith(("[", "{")):
            return _UNREADABLE
        import ast

        try:
            return json.loads(json.dumps(ast.literal_eval(text)))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return _UNREADABLE
    return _parsed(value) if isinstance(value, str) and value.lstrip()[:1] in ("[", "{") else value


def _folded(word: str) -> str:
    return re.sub(r"[\s_\-\ufe0f]", "", word).lower()


def _property_for(key: str, schema: Schema, given: Mapping[str, Any]) -> str | None:
    known = {_folded(name): name for name in schema.get("properties", {})}
    if _folded(key) in known:
        return str(known[_folded(key)])
    for group in _KEY_GROUPS:
        targets = [known[word] for word in group if word in known]
        if _folded(key) in group and targets and _is_blank(given.get(targets[0])):
            return str(targets[0])
    return None


def _text_key(schema: Schema) -> str | None:
    return next((key for key in _TEXT_KEYS if key in schema.get("properties", {})), None)


def _mended(value: Any, schema: Schema, path: str) -> Any:
    if "enum" in schema:
        return _enum(value, schema["enum"], path)
    return _MENDERS[schema["type"]](value, schema, path)


def _object(value: Any, schema: Schema, path: str) -> dict[str, Any]:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, str):
        value = _object_from_text(value, schema, path)
    if not isinstance(value, dict):
        raise _wrong(path, "an object", value)
    properties = schema.get("properties")
    if properties is None:
        return value
    mended = {}
    for key, item in _with_known_keys(value, schema, path).items():
        if key not in properties:
            mended[key] = item
        elif not _is_blank(item):
            mended[key] = _mended(item, properties[key], f"{path}.{key}".lstrip("."))
    for key in schema.get("required", ()):
        if key not in mended:
            raise InvalidInput(f"{f'{path}.{key}'.lstrip('.')} is missing or blank, and is needed.")
    return mended


def _object_from_text(text: str, schema: Schema, path: str) -> Any:
    if text.lstrip().startswith("{") or not (key := _text_key(schema)):
        parsed = _parsed(text)
        return text if parsed is _UNREADABLE else parsed
    line = _CHECKLIST_LINE.fullmatch(text.strip())
    if line and line["box"] and (_folded(line["box"]) in _MEANING_OF or line["box"] == "[-]"):
        return {key: line["text"], "status": line["box"]}
    return {key: text}


def _with_known_keys(value: dict[str, Any], schema: Schema, path: str) -> dict[str, Any]:
    properties = schema["properties"]
    renamed = {key: item for key, item in value.items() if key in properties}
    for key, item in value.items():
        if key in properties or _is_blank(item):
            continue
        target = _property_for(key, schema, value) or key
        if not _is_blank(renamed.get(target)) and renamed[target] != item:
            raise InvalidInput(f"{path or 'The call'} gives {target} twice, with different values.")
        renamed[target] = item
    text_key = _text_key(schema)
    needs_text = text_key in schema.get("required", ()) and text_key not in renamed
    if text_key and needs_text and "description" in renamed:
        renamed[text_key] = renamed.pop("description")
    return renamed


def _array(value: Any, schema: Schema, path: str) -> list[Any]:
    items = schema["items"]
    if isinstance(value, str):
        value = _array_from_text(value, items, path)
    if isinstance(value, dict):
        inner = next(iter(value.values()), None)
        value = inner if len(value) == 1 and isinstance(inner, list) else [value]
    if not isinstance(value, list):
        value = [value]
    if len(value) > limits.CALL_TASKS:
        raise too_many_tasks(path)
    return [_mended(item, items, f"{path}[{index}]") for index, item in enumerate(value)]


def too_many_tasks(path: str) -> InvalidInput:
    return InvalidInput(
        f"{path}: one call may hold at most {limits.CALL_TASKS:,} tasks. Split it.", "too_large"
    )


def _array_from_text(text: str, items: Schema, path: str) -> Any:
    parsed = _parsed(text)
    if isinstance(parsed, list | dict):
        return parsed
    if items["type"] == "object":
        return _checklist(text, path)
    if (span := _ID_RANGE.fullmatch(text.strip())) and int(span[1]) <= int(span[2]):
        return list(range(int(span[1]), int(span[2]) + 1)[: limits.CALL_TASKS + 1])
    words = text.replace(",", " ").split()
    return words if words and all(map(as_id, words)) else [text]


def _checklist(text: str, path: str) -> list[str]:
    lines = [line.strip() for line in re.split(r"\n|\\n(?=\s*[-*+\[\d]|\s*$)", text)]
    found = [_CHECKLIST_LINE.fullmatch(line) for line in lines if line]
    if not found or not all(line and (line["box"] or line["bullet"]) for line in found):
        raise InvalidInput(f"{path} can't be read as a list: {quoted(text)}. Send a JSON array.")
    return [f"{line['box'] or ''} {line['text']}".strip() for line in found if line]


def _enum(value: Any, choices: list[str], path: str) -> str:
    word = value.strip() if isinstance(value, str) else ""
    word = word if word == "[-]" else _folded(word)
    for wanted in ([word], _MEANING_OF.get(word, [])):
        for choice in choices:
            if _folded(choice) in wanted:
                return choice
    raise InvalidInput(f"{path}: {quoted(value)} is not one of {', '.join(choices)}.")


def _string(value: Any, schema: Schema, path: str) -> str:
    if isinstance(value, list) and all(type(line) in (str, int) for line in value):
        return "\n".join(map(str, value))
    if type(value) is float and value.is_integer():
        value = int(value)
    if type(value) not in (str, int, float):
        raise _wrong(path, "text", value)
    return str(value)


def _integer(value: Any, schema: Schema, path: str) -> int:
    if isinstance(value, dict) and len(value) == 1 and _folded(*value) in _KEY_GROUPS[0]:
        (value,) = value.values()
    number = as_id(value) or _number(value, schema, path)
    if number != int(number):
        raise _wrong(path, "a whole number", value)
    return int(number)


def _number(value: Any, schema: Schema, path: str) -> float:
    number = _parsed(value) if isinstance(value, str) else value
    if type(number) not in (int, float) or not abs(number) <= limits.LARGEST_ID:
        raise _wrong(path, "a number", value)
    return number  # type: ignore[no-any-return]


def _boolean(value: Any, schema: Schema, path: str) -> bool:
    if (truth := _TRUTHS.get(str(value).strip().lower())) is None:
        raise _wrong(path, "true or false", value)
    return truth


def _wrong(path: str, wanted: str, value: object) -> InvalidInput:
    return InvalidInput(f"{path} must be {wanted}, not {quoted(value)}.")


_MENDERS: Mapping[str, Callable[[Any, Schema, str], Any]] = {
    "object": _object,
    "array": _array,
    "string": _string,
    "integer": _integer,
    "number": _number,
    "boolean": _boolean,
}
