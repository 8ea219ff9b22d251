"""Bytes to text, however the file was saved."""

import codecs
import re

from punchlist.core.errors import InvalidInput

LINE_END = r"\r{0,2}\n|\r"  # A file that was converted twice has two carriage returns.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # Before UTF-16's mark, which it starts with.
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WINDOWS = "cp1252"


def encoding_of(data: bytes) -> str:
    """The codec that reads the bytes. A byte-order mark stays in the text that it gives."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:1000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        # Valid accents beside the bad bytes mean damaged UTF-8, not an older encoding.
        return _WINDOWS if data.decode(errors="ignore").isascii() else "utf-8"
    return "utf-8"


def decode(data: bytes, source: str) -> str:
    """The text, with `\\n` line ends and no byte-order mark."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        raise InvalidInput(f"{source}, line {line}: this is not text. Save it as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InvalidInput(f"{source}, line {line}: this is binary data, not text: it holds a NUL.")
    if "\r" in text:
        text = re.sub(LINE_END, "\n", text)
    return text.lstrip("\ufeff").rstrip("\x1a")
