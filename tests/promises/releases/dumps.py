"""A store as SQL text, and back, by the databases' own means and none of punchlist's."""

import os
import re
import sqlite3
import subprocess
from contextlib import closing

from tests.postgres_server import PROGRAMS

# These name the machine or the file that a store was written on.
_MACHINE = re.compile(r"'[0-9a-f-]{36}/pid:[^']*'")
_INODES = re.compile(r"(?<='home',)'\d+/\d+'")


def dump(location):
    text = _dump_postgres(location) if "://" in location else _dump_sqlite(location)
    return _MACHINE.sub("'another machine'", text)


def _dump_sqlite(path):
    with closing(sqlite3.connect(path)) as connection:
        pragmas = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("journal_mode", "application_id", "user_version")
        ]
        return _INODES.sub("'{{inodes}}'", "\n".join([*pragmas, *connection.iterdump(), ""]))


def _dump_postgres(url):
    command = [os.path.join(PROGRAMS, "pg_dump"), "--inserts", "--no-owner", url]
    text = subprocess.check_output(command, encoding="utf-8")
    # Comments, psql's commands and session settings differ from one PostgreSQL to the next.
    return re.sub(r"\n{2,}(?=[A-Z]+ |\Z)", "\n", re.sub(r"(?m)^(--|\\|SET ).*", "", text)).lstrip()


def restore(text, location, *, as_a_copy=False):
    """As if punchlist had been upgraded around it, unless it is to be taken for a copied file."""
    if "://" in location:
        import psycopg

        with psycopg.connect(location) as connection:
            connection.execute(text.encode())
        return
    os.makedirs(folder := os.path.dirname(location), exist_ok=True)
    with open(location, "x"):
        inodes = "0/0" if as_a_copy else f"{os.stat(folder).st_ino}/{os.stat(location).st_ino}"
    with closing(sqlite3.connect(location)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + text.replace("{{inodes}}", inodes))
