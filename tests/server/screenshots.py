"""Make the manual's pictures of the board, from an example list.

    python -m tests.server.screenshots [FOLDER]

With a folder, every view is saved there, to look over after a change to the board.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.server.browsing import DESKTOP, PHONE, chromium
from tests.server.serving import Served
from tests.support import REPOSITORY

LIST = "rate-limits"
IN_THE_MANUAL = {
    "board": (DESKTOP, "light", {}),
    "board-graph": (DESKTOP, "dark", {"view": "graph", "task": 3}),
}
OTHERS = {
    "task": (DESKTOP, "light", {"task": 4}),
    "dark": (DESKTOP, "dark", {}),
    "graph": (DESKTOP, "light", {"view": "graph"}),
    "history": (DESKTOP, "light", {"view": "history"}),
    "editor": (DESKTOP, "light", {"task": 4}, "e"),
    "keys": (DESKTOP, "dark", {}, "?"),
    "refusal": (DESKTOP, "light", {"task": 4}, "d"),
    "phone": (PHONE, "light", {}),
    "phone-task": (PHONE, "dark", {"task": 3}),
    "phone-lists": (PHONE, "light", {}, "L"),
    "phone-editor": (PHONE, "light", {}, "n"),
    "phone-graph": (PHONE, "dark", {"view": "graph"}),
}


def example(served):
    for name, tasks in (("flaky-tests", 5), ("upgrade-python", 3)):
        other = served.store.task_list(name)
        for number in range(tasks):
            other.add(f"Step {number}")
        for number in (1, 2, 3):
            other.complete(number)

    (served.project / "test_bucket.sh").write_text("echo 'bucket: 14 passed'")
    (served.project / "test_http.sh").write_text("echo 'expected 429, got 200'; exit 1")
    plan = served.store.task_list(LIST)
    plan.set_goal("Limit each API key to 600 requests a minute, without slowing the others")
    plan.add("Measure today's traffic for each key")
    plan.add("Choose the algorithm", after=[1])
    plan.add(
        "Write the token bucket",
        after=[2],
        acceptance="A burst of 600 passes, and the next request is refused.",
        run="echo 'wrote limiter/bucket.py'; sh test_bucket.sh",
        check="sh test_bucket.sh",
    )
    plan.add("Answer 429 with Retry-After", after=[3], check="sh test_http.sh", priority="high")
    plan.add("Share the buckets between servers", after=[3])
    plan.add("Keep the counters in Redis", parent=5)
    plan.add("Fall back to local counters when Redis is down", parent=5)
    plan.add("Agree the limit for partner keys", after=[1])
    plan.add("Load-test at twice the peak", after=[4, 5])
    plan.add("Document the limits and headers", after=[4, 8], priority="low")
    plan.add("Turn it on for a tenth of the keys", after=[9, 10])
    plan.add("Chart refusals on the dashboard", after=[3])
    plan.complete(1, evidence="The busiest key peaks at 410 a minute.")
    plan.complete(2, evidence="A token bucket, since clients send in bursts.")
    served.punchlist("start", 3, "--background", "--list", LIST)
    with served.events() as events:
        next(data for _, data in events if data["name"] == LIST and data["verified"])
    plan.wait(8, "Sales has yet to answer")
    with served.api(LIST) as api:
        api.post("/tasks/4/start", json={"owner": "worker-1"}).raise_for_status()
        api.post("/tasks/6/start", json={"owner": "worker-2"}).raise_for_status()
        api.post("/tasks/4/complete", json={"owner": "worker-1"})
    plan.note(4, "Retry-After takes whole seconds, so round up.")


def save(browser, served, path, device, scheme, place, key=None):
    with browser.new_context(**device, color_scheme=scheme, locale="en-GB") as context:
        page = context.new_page()
        page.goto(served.board(list=LIST, **place))
        expect(page.locator("main :is(.card, .events li)").first).to_be_visible(timeout=60_000)
        page.wait_for_timeout(2000)  # The other columns and the panel arrive separately.
        if key:
            page.keyboard.press(key)
            page.wait_for_timeout(2000)
        page.screenshot(path=path)
    print(path)


def main(folder=None):
    views = {**IN_THE_MANUAL, **OTHERS} if folder else IN_THE_MANUAL
    target = Path(folder) if folder else REPOSITORY / "docs" / "images"
    with tempfile.TemporaryDirectory() as scratch, Served(Path(scratch)) as served:
        example(served)
        with chromium(scratch) as browser:
            for name, view in views.items():
                save(browser, served, target / f"{name}.png", *view)


if __name__ == "__main__":
    main(*sys.argv[1:])
