"""Writes this version's folder afresh. Run it just before a release, and never after."""

import os
import shutil
from pathlib import Path

import punchlist
from tests.postgres_server import Server
from tests.promises.releases import (
    FOLDER,
    dumps,
    keep,
    keep_files,
    keep_records,
    night,
    reading,
    retrying,
    story,
)
from tests.promises.sandbox import empty_project
from tests.server.serving import Served


def write_store(release, name, location, root):
    story.bring_from_elsewhere(location)
    os.environ["PUNCHLIST_DB"] = location
    with Served(root, db=location) as served:
        (told := story.Story(served)).tell()
        retries = [{"retry": call, "answer": retrying.make(call, served)} for call in told.calls]
    del os.environ["PUNCHLIST_DB"]
    keep_store(release, name, location, root, retries)


def keep_store(release, name, location, root, retries=()):
    keep_records(release / f"{name}.jsonl", [*reading.read_back(location), *retries], root)
    keep(release / f"{name}.sql", dumps.dump(location), root)


def is_kept_as_a_file(path):
    # What `setup` keeps to restore a file byte for byte is tied to that file's real path.
    is_a_receipt = path.parent.name == "setup"
    is_the_store = ".db" in path.name or path.suffix == ".lck"
    is_the_agents_work = night.REPOSITORY in path.parts or "worktrees" in path.parts
    return path.is_file() and not (is_a_receipt or is_the_store or is_the_agents_work)


def write(release):
    with empty_project() as project:
        root = project.parent
        write_store(release, "sqlite", str(project / ".punchlist/punchlist.db"), root)
        story.leave_files()
        keep_store(release, "global", str(root / "home/.local/share/punchlist/punchlist.db"), root)
        keep_files(release, root, filter(is_kept_as_a_file, root.glob("*/**/*")))
    with Server() as server, empty_project() as project:
        write_store(release, "postgres", server.url(), project.parent)


with empty_project() as scratch:  # So that a failure leaves the folder as it was.
    write(scratch)
    target = FOLDER / punchlist.__version__
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(scratch, target)
print(f"Wrote {target.relative_to(Path.cwd())}.")
