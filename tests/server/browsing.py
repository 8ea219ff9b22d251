"""The Chromium on PATH, kept off the network, and a shape of list to show in it."""

import random
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# Looked up on import, because each test replaces PATH.
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
DESKTOP = {"viewport": {"width": 1440, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "has_touch": True}
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium(home):
    with sync_playwright() as playwright:
        environment = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS, env=environment)
        try:
            yield browser
        finally:
            browser.close()


def tangled(number):
    """For `fill`: each task comes after two of the ten before it."""
    near = range(max(1, number - 10), number)
    return {"after": tuple(sorted(random.Random(number).sample(near, min(2, len(near)))))}
