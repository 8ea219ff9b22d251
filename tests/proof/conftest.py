import os
import shutil
import tempfile
from pathlib import Path

import pytest

import punchlist
from tests.proof.support import Session
from tests.support import IN_CI, REPOSITORY, Model

# Read before each test empties the environment.
_PATH = os.pathsep.join([str(REPOSITORY / "build/runners/node_modules/.bin"), os.environ["PATH"]])
# rustup keeps its toolchains beside `.cargo/bin`, which may be in another HOME than this one.
_CARGO = Path(shutil.which("cargo") or "cargo")
_RUSTUP_HOME = os.environ.get("RUSTUP_HOME", str(_CARGO.parent.parent.parent / ".rustup"))


@pytest.fixture(autouse=True)
def scratch_place(project, monkeypatch, request):
    """Where scratch copies are made."""
    if "postgres" in request.node.name:  # The server outlives this test, and so must its folder.
        request.getfixturevalue("postgres_server")
    place = project.parent / "tmp"
    place.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(place))
    monkeypatch.setenv("TMPDIR", str(place))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    settings = project.parent / "home/.config/punchlist/config.toml"
    settings.parent.mkdir(parents=True)
    settings.write_text("proof_timeout = 600")  # So that a busy machine changes no grade.
    return place


@pytest.fixture
def session(project):
    (project / ".punchlist").mkdir()  # So that no store above it is found.
    with punchlist.connect() as store:
        yield Session(store.task_list(), Model(store))


@pytest.fixture
def needs(monkeypatch, tmp_path_factory):
    """Puts a program on the PATH, or skips the test."""

    def need(program):
        found = shutil.which(program, path=_PATH)
        if not found:
            (pytest.fail if IN_CI else pytest.skip)(f"{program} is not installed")
        monkeypatch.setenv("PATH", os.pathsep.join([os.environ["PATH"], os.path.dirname(found)]))
        monkeypatch.setenv("RUSTUP_HOME", _RUSTUP_HOME)
        monkeypatch.setenv("GOCACHE", str(tmp_path_factory.getbasetemp() / "go-cache"))

    return need
