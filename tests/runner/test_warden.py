"""The process that ends a supervisor's children."""

import os
import signal
import subprocess

from punchlist.process.tree import Tree, marked
from punchlist.process.warden import Warden, clock


def test_a_warden_that_was_killed_is_replaced():
    mark = os.urandom(8).hex()
    warden = Warden("unused", 1, os.environ)
    warden._process.kill()
    warden._process.wait()
    child = subprocess.Popen(["sleep", "60"], env=marked(os.environ, mark), start_new_session=True)
    try:
        warden.watch(Tree(mark), clock())
        assert child.wait(30) == -signal.SIGTERM
    finally:
        child.kill()
        warden.close()
