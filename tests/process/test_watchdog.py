"""The process that ends a supervisor's children."""

import os
import signal
import subprocess

from punchlist.process.clock import clock
from punchlist.process.tree import ProcessTree, marked
from punchlist.process.watchdog import Watchdog


def test_a_watchdog_that_was_killed_is_replaced():
    mark = os.urandom(8).hex()
    watchdog = Watchdog("unused", 1, os.environ)
    watchdog._process.kill()
    watchdog._process.wait()
    child = subprocess.Popen(["sleep", "60"], env=marked(os.environ, mark), start_new_session=True)
    try:
        watchdog.watch(ProcessTree(mark), clock())
        assert child.wait(30) == -signal.SIGTERM
    finally:
        child.kill()
        watchdog.close()
