"""A real terminal: a tmux server of its own, with one session."""

import os
import shlex
import subprocess
import tempfile

from tests.support import eventually


class Terminal:
    def __init__(self, command, width=80, height=24, *, env=None, cwd=None):
        self._folder = tempfile.TemporaryDirectory(prefix="tmux")
        self._env = {**(os.environ if env is None else env), "SHELL": "/bin/sh", "LANG": "C.UTF-8"}
        self._cwd = cwd
        if not isinstance(command, str):
            command = "exec " + shlex.join(map(str, command))
        self.tmux(
            *("start-server", ";", "set", "-g", "status", "off", ";"),
            *("set", "-g", "escape-time", 0, ";", "set", "-g", "remain-on-exit", "on", ";"),
            *("set", "-g", "default-terminal", "tmux-256color", ";"),
            *("new-session", "-d", "-x", width, "-y", height, command),
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.tmux("kill-server")
        self._folder.cleanup()

    def tmux(self, *words):
        socket = os.path.join(self._folder.name, "socket")
        return subprocess.run(
            ["tmux", "-u", "-f", os.devnull, "-S", socket, *map(str, words)],
            env=self._env,
            cwd=self._cwd,
            check=True,
            capture_output=True,
            encoding="utf-8",
        ).stdout

    def fact(self, name):
        return self.tmux("display-message", "-p", f"#{{{name}}}").strip()

    def screen(self, *, colours=False):
        return self.tmux("capture-pane", "-p", *["-e", "-N"] * colours)

    def shows(self, *texts):
        """Wait until all of them are on the screen, and return it."""

        def holding_all():
            screen = self.screen()
            return all(text in screen for text in texts) and screen

        try:
            return eventually(holding_all)
        except AssertionError:
            raise AssertionError(f"{texts} never showed in:\n{self.screen()}") from None

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)
