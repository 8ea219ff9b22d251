"""Bytes to text."""

import codecs
import json
import re

from punchlist.core.errors import InvalidInput

LINE_END = r"\r{0,2}\n|\r"  # A file that was converted twice has two carriage returns.
# These codecs leave the mark in the text, so a file that is written back keeps its byte order.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # Before UTF-16's mark, which it starts with.
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Unicode, and the code pages that Windows saves in. Among all that chardet knows, a short
# Windows-1252 plan is often taken for an old DOS or Mac file.
_PLAN_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255"),
    *("ascii", "cp932", "cp949", "gb18030", "big5hkscs"),
)


def unicode_encoding(data: bytes) -> str:
    """The codec for a file that is Unicode by definition, such as settings or JSON."""
    return _marked(data) or json.detect_encoding(data)


def plan_encoding(data: bytes) -> str:
    """The codec for a plan, which any editor may have saved."""
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_PLAN_ENCODINGS, compat_names=False
    )
    return _marked(data) or found["encoding"] or "cp1252"  # Colour codes pass for binary data.


def _marked(data: bytes) -> str | None:
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def require_encoding(name: str) -> str:
    """A codec that a person named."""
    try:
        "".encode(name).decode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise InvalidInput(f"{name!r} is not an encoding. Try utf-8 or cp1252.") from None


def decode(data: bytes, source: str, encoding: str | None = None) -> str:
    """The text, with `\\n` line ends and no byte-order mark. By default it is Unicode."""
    encoding = encoding or unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        read = data[: getattr(error, "start", 0)].decode(encoding, errors="ignore")
        line = read.count("\n") + 1
        raise InvalidInput(
            f"{source}, line {line}: this is not text in {encoding}. Save it as UTF-8."
        ) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InvalidInput(f"{source}, line {line}: this is binary data, not text: it holds a NUL.")
    if "\r" in text:
        text = re.sub(LINE_END, "\n", text)
    return text.lstrip("\ufeff").rstrip("\x1a")
