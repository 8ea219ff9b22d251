"""Taking over a terminal to draw on, and giving it back as it was."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

# The alternate screen, no cursor and no wrapping: a terminal that measures an emoji its own way
# then spoils one line, not the whole picture.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"


def can_be_drawn_on() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def size() -> os.terminal_size:
    """A pipe, or a terminal that doesn't say, counts as 80 by 24."""
    columns, lines = os.get_terminal_size() if sys.stdout.isatty() else (0, 0)
    return os.terminal_size((columns or 80, lines or 24))


class Screen:
    """The whole terminal, redrawn only where it differs, so that it never flickers."""

    def __init__(self) -> None:
        self._shown: Sequence[str] = ()
        self._size: os.terminal_size | None = None
        self._modes: list[Any] | None = None

    def __enter__(self) -> Self:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._suspend)
        self._take()
        return self

    def __exit__(self, *exception: object) -> None:
        with suppress(OSError):  # The terminal may be gone.
            self._give_back()

    def show(self, lines: Sequence[str]) -> None:
        output = ""
        if (now := size()) != self._size:
            self._size, self._shown, output = now, (), "\x1b[2J"
        lines = [*lines, *[""] * (len(self._shown) - len(lines))][: now.lines]
        for row, line in enumerate(lines):
            if row >= len(self._shown) or line != self._shown[row]:
                output += f"\x1b[{row + 1};1H\x1b[2K{line}"
        self._shown = lines
        if output:
            _write(output)

    def typed(self) -> bytes:
        """What was typed since the last call."""
        if self._modes is None:
            return b""
        import select

        typed = select.select([sys.stdin], [], [], 0)[0]
        return os.read(sys.stdin.fileno(), 1024) if typed else b""

    def _take(self) -> None:
        if sys.platform != "win32" and sys.stdin and sys.stdin.isatty():
            import termios
            import tty

            self._modes = termios.tcgetattr(sys.stdin)
            tty.setcbreak(sys.stdin, termios.TCSANOW)
        self._size = None
        _write(_ENTER)

    def _give_back(self) -> None:
        _write(_LEAVE)
        if sys.platform != "win32" and self._modes:
            import termios

            termios.tcsetattr(sys.stdin, termios.TCSANOW, self._modes)

    def _suspend(self, *signal_and_frame: object) -> None:
        self._give_back()
        if sys.platform != "win32":
            os.kill(os.getpid(), signal.SIGSTOP)
        self._take()


def _write(text: str) -> None:
    # Unbuffered, since a signal's handler may write while the program is in the middle of it.
    data = text.encode(sys.stdout.encoding, "replace")
    while data:
        data = data[os.write(sys.stdout.fileno(), data) :]
