"""Every phase of schemathesis against a server on loopback. Its options may follow."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.server.fuzzing import fuzz
from tests.server.serving import Served


def main():
    with tempfile.TemporaryDirectory() as folder, Served(Path(folder)) as served:
        done = fuzz(served, *(sys.argv[1:] or ["--max-examples", "100"]))
        print(done.stdout + done.stderr)
        lists = [served.store.task_list(info.name) for info in served.store.lists()]
        print("Changes made:", dict(Counter(e.action for plan in lists for e in plan.log())))
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
