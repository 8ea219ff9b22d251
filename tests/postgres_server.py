"""A real PostgreSQL server of the tests' own, with a new database for each test."""

import glob
import itertools
import os
import shutil
import socket
import subprocess
import tempfile

import pytest

from tests.support import IN_CI

PASSWORD = "hush-hush-9"
_numbers = itertools.count(1)


def _find_programs():
    found = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb")) or [shutil.which("initdb")]
    return found[-1] and os.path.dirname(found[-1])


PROGRAMS = _find_programs()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`prefix` starts it inside a network namespace, where `host` is its address."""

    def __init__(self, *, durable=False, host="127.0.0.1", prefix=()):
        self.host, self.port, self._prefix, self._durable = host, free_port(), prefix, durable
        self.folder = tempfile.mkdtemp(prefix="punchlist-postgres-")
        self._data = os.path.join(self.folder, "data")
        secret = os.path.join(self.folder, "password")
        with open(secret, "w") as file:
            file.write(PASSWORD)
        self._user = ["runuser", "-u", "postgres", "--"] if os.geteuid() == 0 else []
        if self._user:  # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "postgres")
        self._run(
            "initdb",
            "-U",
            "tester",
            "--pwfile",
            secret,
            "-A",
            "password",
            "-N",
            "-E",
            "UTF8",
            "--no-locale",
        )
        with open(os.path.join(self._data, "pg_hba.conf"), "a") as file:
            file.write("host all all samenet password\n")
        self.start()

    def _run(self, program, *words):
        subprocess.run(
            [*self._prefix, *self._user, os.path.join(PROGRAMS, program), "-D", self._data, *words],
            check=True,
            cwd=self.folder,
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"},
            stdout=subprocess.DEVNULL,
        )

    def start(self):
        options = f"-h {self.host} -p {self.port} -k {self.folder}" + " -F" * (not self._durable)
        self._run(
            "pg_ctl",
            "-w",
            "-t",
            "200",
            "-l",
            os.path.join(self.folder, "log"),
            "-o",
            options,
            "start",
        )

    def stop(self):
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    def url(self, database="postgres"):
        return f"postgresql://tester:{PASSWORD}@{self.host}:{self.port}/{database}"

    def execute(self, sql):
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)


def require_postgres():
    if not PROGRAMS:
        assert not IN_CI, "CI must install PostgreSQL"
        pytest.skip("PostgreSQL is not installed, so its tests were skipped")


@pytest.fixture(scope="session")
def postgres_server():
    require_postgres()
    with Server() as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    name = f"case_{next(_numbers)}"
    postgres_server.execute(f"CREATE DATABASE {name}")
    yield postgres_server.url(name)
    postgres_server.execute(f"DROP DATABASE {name} WITH (FORCE)")
