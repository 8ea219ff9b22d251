"""Each real host reaches `punchlist serve` with the settings that the manual gives."""

import json
import re
import subprocess
import tomllib

import pytest

from tests.real_hosts.script import call
from tests.server.serving import TOKEN
from tests.support import PUNCHLIST, REPOSITORY

pytestmark = pytest.mark.hosts
BEARER = f"Bearer {TOKEN}"


def claude(box, url):
    header = ["--header", f"Authorization: {BEARER}"]
    box.run("claude", "mcp", "add", "--transport", "http", "punchlist", url, *header)
    return ["--allowedTools", "mcp__punchlist"]


def codex(box, url):
    manual = (REPOSITORY / "docs/server.md").read_text("utf-8")
    (settings,) = re.findall(r"(?s)```toml\n(.*?)```", manual)
    server = tomllib.loads(settings)["mcp_servers"]["punchlist"] | {"url": url}
    return [f"--config=mcp_servers.punchlist.{key}={json.dumps(to)}" for key, to in server.items()]


def gemini(box, url):
    header = ["--header", f"Authorization: {BEARER}"]
    box.run("gemini", "mcp", "add", "--transport", "http", "punchlist", url, *header)
    return ["--yolo"]


def opencode(box, url):
    server = {"type": "remote", "url": url, "headers": {"Authorization": BEARER}}
    box.write("opencode.json", {"mcp": {"punchlist": server}})
    return []


@pytest.mark.parametrize("connect", [claude, codex, gemini, opencode])
def test_a_host_plans_and_completes_over_http(sandbox, connect):
    box = sandbox(connect.__name__)
    box.env["PUNCHLIST_TOKEN"] = TOKEN
    server = box.start(PUNCHLIST, "serve", "--port", 0, "--json", stdout=subprocess.PIPE)
    flags = connect(box, json.loads(server.stdout.readline())["url"] + "/mcp?session=laptop")
    box.model.script(
        call("tasks", goal="Count apples", add=[{"content": "Count"}]),
        call("tasks", done=[1]),
        "Done.",
    )

    box.ask("Count the apples", *flags)

    (task,) = json.loads(box.punchlist("list", "--json", "--list", "count-apples"))
    assert (task["status"], task["owner"]) == ("completed", "laptop")
    assert "1/1 done" in box.model.turns[-1].results[-1]
