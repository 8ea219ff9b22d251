"""Reads the structure that a model sent as text: JSON, a near relation of it, or a checklist.

Text that is cut short or has lost its brackets stays unreadable, since a guess could drop tasks.
"""

import json
import re
from typing import Any

from punchlist.tools.repair_words import is_status_mark, is_status_name

UNREADABLE = object()

# A quote that never closes takes the rest of the text, so that no stretch is scanned twice.
_TOKEN = r"""(?s)"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|\w++(?:\s*+:)?|,\s*+[\]}]"""
_ESCAPE = r"""(?s)\\(?:x[0-9a-fA-F]{2}|U000[0-9a-fA-F]{5}|u[0-9a-fA-F]{4}|.)|\""""
_CONSTANTS = {"True": "true", "False": "false", "None": "null", "undefined": "null"}
_BULLET = r"(?:[-*+•]|\d{1,9}[.)])(?:\s+|(?=\[)|$)"
_LINE_BREAK = r"[\r\n]+|(?:\\r)?\\n(?=(?:\s|\\t){0,40}(?:[-*+•#\[\d☐☑✅✓✔]|\\[rn]|$))"


def parsed(text: str) -> Any:
    """JSON, or a Python or JavaScript literal, perhaps fenced or encoded twice."""
    text = _unfenced(text)
    value = _json(text)
    if value is UNREADABLE and text.startswith(("[", "{")):
        strict = re.sub(_TOKEN, _json_token, _straightened(_without_closing_tags(text)))
        value = _json(strict)
        if value is UNREADABLE and text.startswith("{"):
            value = _json("[" + re.sub(r"}[ \t\r]*\n\s*{", "},{", strict) + "]")  # In a row.
    if value is UNREADABLE and re.match(r'[\[{\s]+\\[n"]', text):
        value = _json(f'"{text}"')  # Escaped twice, but quoted once.
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        inner = parsed(value)
        return value if inner is UNREADABLE and text.startswith('"') else inner
    return value


def _unfenced(text: str) -> str:
    return re.sub(r"\A```\w*|```\Z", "", text.strip().lstrip("\ufeff")).strip()


def _without_closing_tags(text: str) -> str:
    """A call's own markup, such as `</parameter>`, can run on into its last argument."""
    return text[:-200] + re.sub(r"(?:\s*</[\w:-]+>)+\Z", "", text[-200:])


def _straightened(text: str) -> str:
    """Curly quotes can only be the syntax where there are no straight ones."""
    return text if '"' in text or "'" in text else text.replace("“", '"').replace("”", '"')


def _json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return UNREADABLE


def _json_token(match: re.Match[str]) -> str:
    token = match[0]
    if token[0] in "\"'":
        closed = len(token) > 1 and token[-1] == token[0]
        return '"' + re.sub(_ESCAPE, _json_escape, token[1:-1]) + '"' if closed else '"'
    if token[0] == ",":
        return token[-1]
    if token[-1] == ":":
        return f'"{token[:-1].strip()}":'
    return _CONSTANTS.get(token, token)


def _json_escape(match: re.Match[str]) -> str:
    escape = match[0]
    if len(escape) > 2:
        return json.dumps(chr(int(escape[2:], 16)))[1:-1]
    if escape[-1] in "\"'":
        return json.dumps(escape[-1])[1:-1]
    return escape if escape[1] in "\\/bfnrt" else "\\" + escape


def ticked(line: str) -> tuple[str, str] | None:
    """The mark and the text of a line such as `- [x] Ship it`."""
    line = re.sub(rf"\A{_BULLET}", "", line.strip())
    if (named := re.match(r"\[([\w -]{4,11})\]\s", line)) and is_status_name(named[1]):
        return named[1], line[named.end() :].strip()
    mark = re.match(r"\[.?\ufe0f?\](?!\()|[^\w\s]\ufe0f?(?=\s)", line)
    return (mark[0], line[mark.end() :].strip()) if mark and is_status_mark(mark[0]) else None


def checklist(text: str) -> list[str] | None:
    """The items of a list in which every line, headings aside, has a bullet or a box."""
    lines = [line.strip() for line in re.split(_LINE_BREAK, _unfenced(text))]
    if len(lines) == 1 and len(re.findall(r"(?<!\S)\[[ xX]\]\s", lines[0])) > 1:
        return None  # Several items that lost their line ends, or one that speaks of boxes.
    items = []
    for line in filter(None, lines):
        if ticked(line):
            items.append(line)
        elif bullet := re.match(_BULLET, line):
            items.append(line[bullet.end() :])
        elif not re.match(r"#+\s|[\w ]+:$", line):
            return None
    return items or None


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def is_prose(value: object) -> bool:
    """One line of words, with no trace of JSON or of a checklist."""
    if not isinstance(value, str) or re.search(r"""\n|[][{}]|["']\s*:""", value.strip()):
        return False
    return checklist(value) is None and parsed(value) is UNREADABLE
