"""A snapshot of 10,000 files, against `git status` in the same repository."""

import os
import subprocess
import time

from benchmarks.common import medians, scratch, table
from punchlist.lists.checks import snapshot_git
from punchlist.proof.snapshots import Repository

FILES, ROUNDS = 10_000, 15


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def measure(folder):
    environment = {"HOME": str(folder), "PATH": os.environ["PATH"]}

    def git(*words):
        identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.invalid"]
        command = ["git", "-c", "gc.auto=0", *identity, *words]
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

    def write(number, text):
        path = folder / f"package{number % 200}" / f"module{number}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"# {number}\n" + f"value = {text!r}\n" * 200)

    def snapshot():
        client = snapshot_git(str(folder)).with_variables(**environment)
        repository = Repository(client, str(objects))
        now = repository.snapshot()
        repository.keep([now.tree], hurry_from=now.status.commit)

    for number in range(FILES):
        write(number, "first")
    git("init")
    git("add", ".")
    git("commit", "--message", "Begin")
    time.sleep(1.1)  # Files as new as the index are read again each time, by both.
    git("status")
    objects = folder / ".punchlist" / "objects"
    (objects / "pack").mkdir(parents=True)
    (folder / ".punchlist" / ".gitignore").write_text("*\n")
    samples = []
    for turn in range(ROUNDS):
        for number in (*range(10), *range(FILES, FILES + 5)):
            write(number, f"turn {turn}")
        samples.append((seconds(lambda: git("status")), seconds(snapshot)))
    return medians(samples)


if __name__ == "__main__":
    with scratch() as place:
        status, taken = measure(place)
    row = (f"{FILES:,} files, 10 edited and 5 new", f"{status * 1000:.0f}", f"{taken * 1000:.0f}")
    table(("", "git status, ms", "snapshot, ms", "ratio"), [(*row, f"{taken / status:.1f}×")])
