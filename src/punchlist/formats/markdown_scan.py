"""Finding the boxes in a Markdown file, with what stands under each.

Nesting follows indentation as people type it. CommonMark would read a subtask two spaces under
`1. [ ]` as a sibling, and one indented too far as code.
"""

import re
from collections.abc import Iterator

from punchlist.core.model import Status

MARKS: dict[str, Status] = {
    "": "pending",
    **dict.fromkeys("xX✓✔", "completed"),
    **dict.fromkeys("-~/>", "in_progress"),
}
FIELDS = ("run", "check", "after", "acceptance", "priority", "status", "reason", "id")

_BULLET = r"(?:[-*+•–]|(?P<number>\d{1,9})[.)])"
BOX = re.compile(
    rf"(?:{_BULLET}\s*)?\[\s?(?P<mark>[{re.escape(''.join(MARKS))}]?)\s?\]"
    r"(?![(\[:])(?P<optional>\\?\*(?=\s))?(?P<text>.*)"
)
_FIELD = re.compile(
    rf"[-*+•–]\s+[*_]{{0,2}}(?P<name>{'|'.join(FIELDS)})[*_]{{0,2}}\s?:(?:\*\*|__)?(?P<value>.*)",
    re.IGNORECASE,
)
_FENCE = re.compile(rf"(?:{_BULLET}\s+)?(?P<fence>`{{3,}}(?!.*`)|~{{3,}})")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_ENDS_A_PARAGRAPH = re.compile(rf"{_BULLET}\s|[-*_=]{{3,}}$|[#<|]")
_QUOTE = re.compile(r"(?:\s{0,3}>\s?)+")


class Field:
    def __init__(self, name: str, value: str, line: int, written: str) -> None:
        self.name, self.value, self.line, self.written = name, value, line, written


class Box:
    """A task as it was typed."""

    def __init__(self, line: int, indent: int, found: re.Match[str]) -> None:
        self.line, self.indent = line, indent
        self.text = found["text"].strip()
        self.status = MARKS[found["mark"]]
        self.number: str | None = found["number"]
        self.optional = bool(found["optional"])
        self.headings: list[str] = []
        self.parent: Box | None = None
        self.fields: list[Field] = []
        self.body: list[str] = []


def is_syntax(text: str) -> bool:
    """Whether a line of a description would be read as something else."""
    bare = text.lstrip("\\")
    return bool(BOX.match(bare) or _FIELD.match(bare) or _FENCE.match(bare) or bare[:4] == "<!--")


class Scanner:
    def __init__(self, text: str) -> None:
        self.boxes: list[Box] = []
        self.title: str | None = None
        self.warnings: list[str] = []
        self._lines = text.split("\n")
        self._at = 0  # How many lines have been read, which is also the last one's number.
        self._quoted = False
        self._open: list[Box] = []
        self._headings: list[tuple[int, str]] = []
        follows_text = False
        while self._at < len(self._lines):
            indent, line = self._take()
            if line:
                self._read(indent, line, follows_text)
            elif self._open:
                self._open[-1].body.append("")
            follows_text = bool(line)

    def _peek(self) -> tuple[int, str]:
        raw = self._lines[self._at].rstrip().lstrip("\ufeff")
        if self._quoted and (quote := _QUOTE.match(raw)):
            raw = raw[quote.end() :]
        line = raw.lstrip()
        return len(raw[: len(raw) - len(line)].expandtabs(4)), line

    def _take(self) -> tuple[int, str]:
        self._quoted = self._lines[self._at].startswith(">")
        found = self._peek()
        self._at += 1
        return found

    def _read(self, indent: int, line: str, follows_text: bool) -> None:
        box, fence = BOX.match(line), _FENCE.match(line)
        wrapped = follows_text and not (
            box or fence or self._quoted or _ENDS_A_PARAGRAPH.match(line)
        )
        # One stray space doesn't nest a task.
        while self._open and not wrapped and indent <= self._open[-1].indent + bool(box):
            self._open.pop()
        owner = self._open[-1] if self._open else None
        if box:
            self._add(Box(self._at, indent, box), owner)
        elif line.startswith("<!--"):
            self._skip_comment(line)
        elif fence:
            block = [" " * indent + line, *self._fenced(fence["fence"], owner)]
            if owner:
                owner.body += block
        elif owner and (field := _FIELD.match(line)):
            value = field["value"].strip() or self._block_value(owner)
            owner.fields.append(Field(field["name"], value, self._at, line))
        elif owner:
            unescaped = line[1:] if line[0] == "\\" and is_syntax(line) else line
            owner.body.append(" " * max(indent, owner.indent + 2) + unescaped)
        elif heading := _HEADING.match(line):
            self._enter(len(heading[1]), heading[2].rstrip("# ") or heading[2])

    def _add(self, box: Box, parent: Box | None) -> None:
        if not box.text:
            self.warnings.append(f"Line {box.line}: a box with no text was skipped.")
            return
        box.parent, box.headings = parent, [text for _, text in self._headings]
        self.boxes.append(box)
        self._open.append(box)

    def _enter(self, level: int, text: str) -> None:
        if level == 1 and self.title is None and not self.boxes:
            self.title = text
            return
        self._headings = [*(above for above in self._headings if above[0] < level), (level, text)]

    def _skip_comment(self, line: str) -> None:
        began = self._at
        while "-->" not in line:
            if self._at == len(self._lines):
                self.warnings.append(
                    f"Line {began}: a comment is never closed, and hides the rest."
                )
                return
            line = self._take()[1]

    def _fenced(self, fence: str, owner: Box | None) -> Iterator[str]:
        """The lines of a code block, with its closing fence. One left open ends with its task."""
        began = self._at
        while self._at < len(self._lines):
            indent, line = self._peek()
            if owner and indent <= owner.indent and BOX.match(line):
                return
            self._at += 1
            yield " " * indent + line
            if line.startswith(fence) and not line.strip(fence[0]):
                return
        self.warnings.append(f"Line {began}: a code fence is never closed, and hides the rest.")

    def _block_value(self, owner: Box) -> str:
        """A field with nothing after its colon takes the code block that follows."""
        while self._at < len(self._lines) and not self._peek()[1]:
            self._at += 1
        indent, line = self._peek() if self._at < len(self._lines) else (0, "")
        if indent <= owner.indent or not (fence := _FENCE.match(line)):
            return ""
        self._at += 1
        block = list(self._fenced(fence["fence"], owner))
        if block and block[-1].lstrip().startswith(fence["fence"]):
            block.pop()
        return "\n".join(code.removeprefix(" " * indent) for code in block)
