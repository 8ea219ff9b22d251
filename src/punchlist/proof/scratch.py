"""A throwaway checkout in which a check runs on any snapshot."""

import os
from collections.abc import Mapping
from pathlib import Path

from punchlist.proof import environment
from punchlist.proof.ignored_files import IgnoredFiles
from punchlist.proof.snapshots import Repository, TreeSnapshot

_SUBMODULE_MODE = "160000"
_SHA1_DIGITS = 40


class ScratchCopy:
    """It is a repository too, for checks that ask git for a version or for the top folder."""

    def __init__(
        self, place: str, repository: Repository, now: TreeSnapshot, variables: Mapping[str, str]
    ) -> None:
        """`place` is an empty folder. `now` tells what else the person's folder holds."""
        self.root = os.path.join(place, "work", os.path.basename(repository.root))
        self.environment = environment.for_scratch(variables, repository.root, self.root)
        self.environment["TMPDIR"] = place
        os.makedirs(self.root)
        self._git = repository.plain_git.at(self.root)
        hashes = "sha1" if len(now.tree) == _SHA1_DIGITS else "sha256"
        self._git("init", "--quiet", "--template=", f"--object-format={hashes}")
        alternates = Path(self.root, ".git", "objects", "info", "alternates")
        alternates.write_bytes(os.fsencode("\n".join(repository.object_folders)))
        if now.status.commit:
            self._git("update-ref", "HEAD", now.status.commit)
        self._git("read-tree", "--reset", "-u", now.tree)
        submodules = [
            entry.partition("\t")[2]
            for entry in self._git.paths("ls-files", "--stage")
            if entry.startswith(_SUBMODULE_MODE)
        ]
        ignored = IgnoredFiles(repository.root, self.root)
        ignored.bring(now.status.left_out, submodules)
        ignored.bring_packages_from_above()
        self._brought = now.status.left_out

    def show(self, tree: str) -> None:
        """Files that differ get the present time, so that a build tool sees that they changed."""
        self._git("read-tree", "--reset", "-u", tree)
        unignored = self._git.paths("ls-files", "--others", "--exclude-standard")
        brought = tuple(f"{path}/" for path in self._brought)
        for path in unignored:  # What the last run left.
            if not f"{path}/".startswith(brought) and not path.endswith("/"):
                os.unlink(os.path.join(self.root, path))
