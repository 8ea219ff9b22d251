"""The public surface: how each part is found, and where it is recorded."""

from pathlib import Path

import punchlist
from tests.promises.surface import commands, facts, names, output, python, schemas

RECORDED = Path(__file__).with_name("recorded") / punchlist.__version__
EARLIER = sorted(folder for folder in RECORDED.parent.iterdir() if folder != RECORDED)
PARTS = {
    "python": python.package,
    "frameworks": python.frameworks,
    "commands": commands.commands,
    "output": output.output,
    "tools": schemas.tools,
    "routes": schemas.routes,
    "settings": names.settings,
    "errors": names.errors,
}


def broken_promises(part, found):
    """What this part breaks of any earlier release's."""
    return [
        f"since {release.name}: {change}"
        for release in EARLIER
        for change in facts.compare(facts.read(release / f"{part}.yaml"), found)
        if change.breaks
    ]
