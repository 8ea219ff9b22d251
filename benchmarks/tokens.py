"""What the `tasks` tool costs a model, in o200k_base tokens (npm's `gpt-tokenizer`).

Every request carries the tool's name, description and schema, counted as compact JSON, and any
instructions. The job is the calls and replies that plan eight items and finish each.
"""

import json
import subprocess
import tempfile

import punchlist
from benchmarks.common import table
from punchlist.lists.sessions import model_context
from punchlist.lists.store import open_store_of
from punchlist.tools.contract import Caller
from punchlist.tools.toolbox import Toolbox

ITEMS = [
    "Read the existing auth module",
    "Write failing tests for token refresh",
    "Implement token refresh",
    "Handle expired refresh tokens",
    "Update the API documentation",
    "Run the full test suite",
    "Fix lint and type errors",
    "Open the pull request",
]
COUNT = """
const { encode } = require("gpt-tokenizer/encoding/o200k_base");
const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map((text) => encode(text).length)));
"""


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def count(texts):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["npm", "install", "--silent", "--prefix", folder, "gpt-tokenizer@3"], check=True
        )
        return json.loads(
            subprocess.check_output(
                ["node", "-e", COUNT], input=compact(texts).encode(), cwd=folder
            )
        )


def main():
    toolbox = Toolbox()
    tools = [
        {"name": t.name, "description": t.description, "inputSchema": t.schema}
        for t in toolbox.tools.values()
    ]
    definitions = compact(tools) + toolbox.instructions
    calls = [{"add": [{"content": item} for item in ITEMS]}, *({"done": [n]} for n in range(1, 9))]
    with punchlist.connect(":memory:") as store:
        caller = Caller(model_context(open_store_of(store)))
        replies = [toolbox.call(caller, "tasks", call).text for call in calls]
    job = [*(f"tasks{compact(call)}" for call in calls), *replies]
    definition_tokens, *job_tokens = count([definitions, *job])
    rows = [
        ("with every request: the tool's definition", definition_tokens),
        (f"a job of {len(calls)} calls and their replies", sum(job_tokens)),
    ]
    table(["", "tokens"], rows)


if __name__ == "__main__":
    main()
