"""Measure whichever rivals are installed, and print the tables."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.common import REPOSITORY, clean_install, scratch, table
from benchmarks.rivals.install import CACHE
from benchmarks.rivals.measuring import RIVALS
from benchmarks.rivals.rival import Missing
from benchmarks.rivals.tables import TABLES


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rivals", description=__doc__)
    parser.add_argument("rivals", nargs="*", metavar="RIVAL", help=", ".join(RIVALS))
    parser.add_argument("--sizes", nargs="+", type=int, default=[100, 10_000], metavar="N")
    parser.add_argument("--only", nargs="+", choices=TABLES, default=list(TABLES), help="tables")
    args = parser.parse_args()
    if unknown := set(args.rivals) - set(RIVALS):
        parser.error(f"no such rival: {', '.join(sorted(unknown))}")
    if any(size < 10 or size % 10 for size in args.sizes):
        parser.error("--sizes are multiples of ten, since the tasks come in chains of ten")
    return args


def installed(names):
    """The versions of those that are. The others are named as skipped."""
    versions = {}
    for name in names:
        try:
            versions[name] = RIVALS[name].version()
        except Missing as missing:
            print(f"Skipped {RIVALS[name].name}, which is not installed: `{missing}`\n")
    return versions


def measure_offline(**asked):
    with scratch() as folder:
        found = filter(None, map(shutil.which, ("node", "task")))
        path = [clean_install(folder), *(Path(program).parent for program in found), os.defpath]
        (folder / "home").mkdir()
        unshare = [shutil.which("unshare") or "unshare", "--map-root-user", "--net"]
        done = subprocess.run(
            [*unshare, sys.executable, "-m", "benchmarks.rivals.measuring"],
            cwd=folder,
            env={
                "HOME": str(folder / "home"),
                "PATH": os.pathsep.join(map(str, path)),
                "PYTHONPATH": str(REPOSITORY),
                "XDG_CACHE_HOME": str(CACHE.parent),
            },
            input=json.dumps(asked).encode(),
            stdout=subprocess.PIPE,
        )
    if done.returncode:
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def main():
    args = arguments()
    versions = installed(dict.fromkeys(["punchlist", *(args.rivals or RIVALS)]))
    table(
        ["", "version", "keeps its tasks in"],
        [(RIVALS[name].name, version, RIVALS[name].stores) for name, version in versions.items()],
    )
    measured = measure_offline(rivals=list(versions), sizes=args.sizes, parts=args.only)
    for part, rows in measured.items():
        TABLES[part](rows, args.sizes)


if __name__ == "__main__":
    main()
