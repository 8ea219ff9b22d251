"""Changing the boxes in a person's own file, and no other byte."""

import re
from collections.abc import Mapping

from punchlist.formats.decoding import encoding_of

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
_INSIDE_BOX = re.compile(r"(?<=\[)(?<!\x1b\[).*?(?=\\?\])")  # Not a colour code's bracket.


def with_ticks(data: bytes, ticks: Mapping[int, bool]) -> bytes:
    """The file with the box on each of these lines ticked or emptied."""
    encoding = encoding_of(data)
    parts = _LINE_END.split(data.decode(encoding))
    for line, ticked in ticks.items():
        at = 2 * (line - 1)
        parts[at] = _INSIDE_BOX.sub("x" if ticked else " ", parts[at], count=1)
    return "".join(parts).encode(encoding)
