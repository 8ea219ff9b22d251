"""Every key of `ui`. The bindings, the bar at the bottom and the help all come from this table."""

from typing import NamedTuple

from textual.binding import Binding, BindingType

from punchlist.views.lines import Line, Span, width_of


class Key(NamedTuple):
    shown: str
    names: str  # As Textual spells them.
    action: str
    word: str  # For the bar; a key without one is only in the help.
    meaning: str


KEYS = (
    Key("a", "a", "add", "add", "add a task"),
    Key("!", "exclamation_mark", "needs", "needs you", "go to something that needs you"),
    Key("R", "R", "answer", "reply", "answer the task's question, or send it back with a note"),
    Key("e", "e", "edit", "edit", "edit the task"),
    Key("s", "s", "start", "start", "start it"),
    Key("d", "d", "complete", "done", "run its check and complete it"),
    Key("p", "p", "approve", "approve", "read its commands and let them run"),
    Key("x", "x,delete", "delete", "delete", "delete it"),
    Key("u", "u", "undo", "undo", "undo your last change"),
    Key("l", "l", "lists", "lists", "open another list, or a new one"),
    Key("/", "slash", "find", "find", "find tasks by their words, or go to an id"),
    Key("C", "C", "clear", "clear", "clear completed tasks, or all"),
    Key("o", "o", "settings", "settings", "settings: storage, auto-clear and more"),
    Key(
        "tab",
        "tab,right",
        "next_tab(1)",
        "pane",
        "details, history, output, log, review; also 1 to 5",
    ),
    Key("enter", "enter", "zoom", "zoom", "give that pane the whole screen, and back"),
    Key("n", "n", "note", "note", "leave a note on the task"),
    Key("w", "w", "wait", "wait", "set it aside, with a reason"),
    Key("c", "c", "cancel", "cancel", "cancel it"),
    Key("r", "r", "reopen", "reopen", "make it pending again"),
    Key("b", "b", "run", "run", "run it in the background"),
    Key("y", "y", "accept", "", "accept it, despite a doubt or an objection"),
    Key("v", "v", "read_whole", "", "read its review or its output whole"),
    Key("B", "B", "stop", "", "stop its process and cancel it"),
    Key("A", "A", "add_subtask", "", "add a subtask to it"),
    Key("D", "D", "complete_with_evidence", "", "complete it, with evidence"),
    Key("t", "t", "goal", "", "set the list's goal"),
    Key("f", "f", "open_only", "", "hide finished tasks, or show them"),
    Key("j", "j,down", "step(1)", "", "down; also the arrow, the wheel or a click"),
    Key("k", "k,up", "step(-1)", "", "up"),
    Key("pgdn", "pagedown,space", "page(1)", "", "a page down"),
    Key("pgup", "pageup", "page(-1)", "", "a page up"),
    Key("g", "g,home", "end(-1)", "", "the first task"),
    Key("G", "G,end", "end(1)", "", "the last task"),
    Key(".", "full_stop", "active", "", "the active task"),
    Key("J", "J,shift+down", "scroll_side(1)", "", "scroll the pane down"),
    Key("K", "K,shift+up", "scroll_side(-1)", "", "scroll the pane up"),
    Key("esc", "escape", "back", "", "leave the zoom, or show every task again"),
    Key("?", "question_mark", "help", "keys", "show these keys"),
    Key("q", "q,ctrl+c", "leave", "quit", "quit"),
)
_ALWAYS_SHOWN = 2  # The last ones, which lead to all the others and out.


def bindings() -> list[BindingType]:
    """They have priority, so that what is typed straight after one goes to its dialog."""
    pairs = [(key.names, key.action) for key in KEYS]
    pairs += [("shift+tab,left", "next_tab(-1)"), *((str(n + 1), f"tab({n})") for n in range(5))]
    return [Binding(names, action, priority=True) for names, action in pairs]


def bar(width: int, height: int) -> list[Line]:
    """As many keys as fit."""
    keys = [key for key in KEYS if key.word]
    while len(lines := _flowed(keys, width)) > height and len(keys) > _ALWAYS_SHOWN:
        del keys[-_ALWAYS_SHOWN - 1]
    return lines


def _flowed(keys: list[Key], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    for key in keys:
        entry = [Span(key.shown, "bold cyan"), Span(f" {key.word}", "dim")]
        if lines[-1] and width_of([*lines[-1], *entry]) > width:
            lines.append([])
        lines[-1] += [*entry, Span("  ")]
    return [line[:-1] for line in lines]
