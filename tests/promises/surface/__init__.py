"""The public surface: how each part is found, and where it is recorded."""

from pathlib import Path

from tests.promises.surface import commands, names, output, python, schemas

RECORDED = Path(__file__).with_name("recorded")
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
