"""A process that finishes one prompt, keeps its history, and is killed during the next."""

import os
import pickle
import signal
import sys
from pathlib import Path

from examples.frameworks.scripted import Script, tasks
from tests.frameworks.drivers import DRIVERS
from tests.frameworks.reading import plan


def die():
    os.kill(os.getpid(), signal.SIGKILL)


name = sys.argv[1]
own = DRIVERS[name](Script(plan("Build", "Test", "Publish", pause=True), "Shall I?"))
own.run("chat", "Plan the release")
Path("history").write_bytes(pickle.dumps(own.histories))
DRIVERS[name](Script(tasks(start=[1]), tasks(done=[1]), die), task_list="chat").run("lost", "Go")
