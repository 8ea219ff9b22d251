"""The settings that `ui` offers. Choosing one moves it on to its next value."""

from typing import Any

from rich.text import Text

from punchlist.core.errors import Refused
from punchlist.core.text import inert
from punchlist.lists.backing import Binding
from punchlist.lists.settings import SETTINGS
from punchlist.views.ui.changes import Done

_OFFERED = (
    ("Storage", "scope"),
    ("Auto-clear", "auto_clear"),
    ("Style", "style"),
    ("Strict", "strict"),
    ("Require evidence", "require_evidence"),
)


def rows(binding: Binding) -> list[Text]:
    return [
        Text.assemble(
            f"{caption}: ",
            (_shown(binding.settings[name]), "bold"),
            (f"\n  {SETTINGS[name].help}", "dim"),
        )
        for caption, name in _OFFERED
    ]


def cycle(binding: Binding, number: int) -> Done:
    from punchlist.lists.configuring import change_setting

    (caption, name), settings = _OFFERED[number], binding.backing.settings
    value, source = settings.explained()[name]
    if source.startswith("PUNCHLIST_"):
        raise Refused(f"{source} is set, and wins over the settings file. Unset it first.")
    ring: list[Any] = list(SETTINGS[name].choices or (False, True))
    value = ring[(ring.index(value) + 1) % len(ring)] if value in ring else ring[0]
    path = change_setting(settings, binding.actor, name, value)
    return Done(f"{caption} is {_shown(value)}, in {inert(path)}")


def _shown(value: Any) -> str:
    return {None: "unset", True: "on", False: "off"}.get(value, value)
