"""JSON text to values: one document or many, with the line on which each object starts."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from punchlist.core.errors import InvalidInput

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_TO_NEXT_BRACE = re.compile(rf'(?:[^"{{}}]++|{_STRING})*+([{{}}])')
_COMMENTS = re.compile(rf"({_STRING})|{_COMMENT}")
# A string, which is left alone; a trailing comma; or a bare word, with its colon if it is a key.
_SLIPS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])|([A-Za-z_$][\w$]*+)(\s*+:)?")
_BLANK = re.compile(r"[\s\ufeff]*+")
_CODE_FENCES = re.compile(r"\A[ \t]*+```\w*+|```\s*+\Z")
_CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")


class Document(NamedTuple):
    value: Any
    line: int
    lines: dict[int, int]  # By the `id` of each object, where the document has several lines.


def documents(text: str) -> Iterator[Document]:
    """Each value in JSON or JSON Lines.

    Comments, trailing commas, bare keys and a code fence round it all are forgiven.
    """
    objects: list[dict[str, Any]] = []

    def collected(value: dict[str, Any]) -> dict[str, Any]:
        objects.append(value)
        return value

    decode = json.JSONDecoder(object_hook=collected, parse_constant=str).raw_decode
    at, line, relaxed = 0, 1, False
    while (start := _past_blanks(text, at)) < len(text):
        line += text.count("\n", at, start)
        objects.clear()
        try:
            value, at = decode(text, start)
        except json.JSONDecodeError as error:
            if relaxed:
                raise _unreadable(text, start, line, error) from None
            text, at, relaxed = _relaxed(text[start:]), 0, True
            continue
        except (RecursionError, ValueError):
            problem = "it nests too deeply, or has a number that is too long"
            raise InvalidInput(f"line {line}: {problem}.", "too_large") from None
        breaks = text.count("\n", start, at)
        opened = _lines_of_objects(text, start, line) if breaks else iter(())
        yield Document(value, line, dict(zip(map(id, objects), opened, strict=False)))
        line += breaks


def _past_blanks(text: str, at: int) -> int:
    blank = _BLANK.match(text, at)
    return blank.end() if blank else at


def _lines_of_objects(text: str, at: int, line: int) -> Iterator[int]:
    """In the order in which the objects close, as the decoder reports them."""
    opened = []
    while found := _TO_NEXT_BRACE.match(text, at):
        line += text.count("\n", at, found.end())
        at = found.end()
        if found[1] == "{":
            opened.append(line)
        else:
            yield opened.pop()


def _relaxed(text: str) -> str:
    """Strict JSON with the same lines."""
    text = _CODE_FENCES.sub("", text)
    text = _COMMENTS.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)
    return _SLIPS.sub(
        lambda found: f'"{found[2]}"{found[3]}' if found[3] else found[1] or found[2] or "", text
    )


def _unreadable(text: str, start: int, line: int, error: json.JSONDecodeError) -> InvalidInput:
    read, rest = text[start : error.pos], text[error.pos :]
    code = None if "\n" in text[start:].rstrip() else "cut_short"  # Only the last line is at fault.
    if rest.startswith(_CONFLICT_MARKS):
        problem = "a merge conflict is still marked here. Resolve it"
    elif not rest.strip() or (read.endswith("\n") and "\n" not in read.rstrip() and rest[0] == "{"):
        read, problem = read.rstrip(), "the JSON breaks off here"
    else:
        problem = f"this is not JSON ({error.msg.removesuffix(' at').lower()})"
    return InvalidInput(f"line {line + read.count(chr(10))}: {problem}.", code)


def json_line(value: Any) -> str:
    """One line, also for readers that end a line at Unicode's other separators."""
    line = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", line) + "\n"
