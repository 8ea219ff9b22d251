"""Records this version's public surface. A part with a break is left as it was."""

import argparse

from tests.promises.sandbox import empty_project
from tests.promises.surface import PARTS, RECORDED, broken_promises, facts

parser = argparse.ArgumentParser(prog="python -m tests.promises.surface", description=__doc__)
parser.add_argument(
    "--unreleased", action="store_true", help="record breaks too, of what no release has had"
)
records_breaks, refused = parser.parse_args().unreleased, False

for part, find in PARTS.items():
    file = RECORDED / f"{part}.yaml"
    with empty_project():
        found = dict(find())
    changes = facts.compare(facts.read(file), found) if file.exists() else []
    broken = broken_promises(part, found)
    for change in (*changes, *broken):
        print(f"{part}: {change}")
    if not broken and (records_breaks or not any(change.breaks for change in changes)):
        RECORDED.mkdir(exist_ok=True)
        facts.write(file, found)
    else:
        refused = True
raise SystemExit("A promise is broken, so that part was not recorded." if refused else 0)
