"""The command that a project's tests are run with, as far as its files tell."""

import json
import os
import re
from contextlib import suppress

_RECIPES = {"Makefile": "make", "makefile": "make", "GNUmakefile": "make", "justfile": "just"}
_PACKAGE_MANAGERS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn", "bun.lock": "bun run"}
_PYTEST_STARTERS = {
    "uv.lock": "uv run pytest",
    "poetry.lock": "poetry run pytest",
    ".venv/bin/pytest": ".venv/bin/pytest",
}
_MANIFESTS = {
    "Cargo.toml": "cargo test",
    "go.mod": "go test ./...",
    "gradlew": "./gradlew test",
    "pom.xml": "mvn test",
    "mix.exs": "mix test",
}


def find_test_command(root: str) -> str | None:
    def text(name: str) -> str:
        with suppress(OSError), open(os.path.join(root, name), "rb") as file:
            return file.read(1 << 20).decode("utf-8-sig", errors="replace")
        return ""

    def exists(name: str) -> bool:
        return os.path.exists(os.path.join(root, name))

    def first(by_file: dict[str, str]) -> str | None:
        return next((command for name, command in by_file.items() if exists(name)), None)

    for name, program in _RECIPES.items():
        if re.search(r"^test\s*:(?!=)", text(name), re.MULTILINE):
            return f"{program} test"
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        if "no test specified" not in json.loads(text("package.json"))["scripts"]["test"]:
            return f"{first(_PACKAGE_MANAGERS) or 'npm'} test"
    configured = any("pytest" in text(name) for name in ("pyproject.toml", "setup.cfg", "tox.ini"))
    if configured or any(map(exists, ("pytest.ini", "conftest.py", "tests/conftest.py"))):
        return first(_PYTEST_STARTERS) or "pytest"
    return first(_MANIFESTS)
