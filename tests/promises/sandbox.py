"""What `tests/conftest.py` gives each test, for the commands that record a release."""

import os
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.support import PATH


@contextmanager
def empty_project():
    """Work in a new project, with an emptied environment and a HOME beside it."""
    with TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        for name in ("home", "project"):
            (root / name).mkdir()
        variables = {"HOME": str(root / "home"), "PATH": PATH}
        with patch.dict(os.environ, variables, clear=True), chdir(root / "project"):
            yield root / "project"
