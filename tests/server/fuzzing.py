"""Running schemathesis against one of our own servers."""

import subprocess
import sys
from pathlib import Path

from tests.server.serving import TOKEN

_CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "ignored_auth",
)
# Random names and ids would nearly all end at 404, so most requests go to tasks that exist.
_SETTINGS = f"""
[dictionaries]
lists = {{ values = ["main"] }}
spare = {{ values = ["spare"] }}
ids = {{ values = {list(range(1, 21))} }}

[parameters]
"path.list" = {{ dictionary = "lists", probability = 0.9 }}
"path.id" = {{ dictionary = "ids", probability = 0.9 }}

# These would soon leave no tasks for the rest.
[[operations]]
include-operation-id = ["remove_task", "clear_list", "set_goal"]
parameters = {{ "path.list" = {{ dictionary = "spare", probability = 0.9 }} }}
"""


def fuzz(served, *options):
    for plan in map(served.store.task_list, ("main", "spare")):
        for number in range(1, 21):
            plan.add(f"Task {number}", after=[number - 1] if number % 5 == 0 else [])
    (served.project / "schemathesis.toml").write_text(_SETTINGS)
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{served.url}/api/openapi.json"),
        *("--header", f"Authorization: Bearer {TOKEN}", "--checks", ",".join(_CHECKS)),
        *("--exclude-path", "/api/events"),  # Its answer never ends.
        *("--request-timeout", "120", "--suppress-health-check", "all", "--no-color", *options),
    ]
    return subprocess.run(
        command, cwd=served.project, env=served.env, capture_output=True, encoding="utf-8"
    )
