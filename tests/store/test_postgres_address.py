"""An address is passed on whole, but for its secrets."""

import json
import os
from pathlib import Path

import pytest
from psycopg.conninfo import conninfo_to_dict

import punchlist
from tests.postgres_server import PASSWORD, free_port


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://me:secret@db.example:6432/tasks?sslmode=verify-full&sslrootcert=system",
        "postgres://me@[2001:db8::1]:5433/tasks",
        "postgresql://me:secret@a:1,b:2/tasks?target_session_attrs=read-write",
        "postgresql://a,b/tasks",
        "postgresql://%2Fvar%2Frun%2Fpostgresql/tasks",
        "postgresql:///tasks?host=/var/run/my%20db&password=secret",
        "postgresql://?service=fleet",
        "postgresql://me%40corp:secret@db/a%2Fb%3Fc?options=-c%20work_mem%3D8MB",
        "postgresql://",
        "service=fleet",
        "hostaddr=192.0.2.1 port = 5433 user=me password='a secret' sslpassword=secret",
        "application_name='a+b & c' host=db dbname=naïve",
    ],
)
def test_a_location_means_the_same_to_libpq_less_the_secrets(address):
    location = punchlist.connect(address).location
    expected = {k: v for k, v in conninfo_to_dict(address).items() if "password" not in k}
    assert conninfo_to_dict(location) == expected
    assert punchlist.connect(location).location == location


def test_a_plain_url_reads_as_it_was_written():
    url = "postgresql://me@db:5433/tasks?sslmode=require"
    assert punchlist.connect(url).location == url


def test_a_certificate_is_found_from_any_folder(project):
    Path("ca.pem").touch()
    location = punchlist.connect("host=db sslrootcert=ca.pem").location
    assert conninfo_to_dict(location)["sslrootcert"] == str(project / "ca.pem")


def test_an_address_with_no_scheme_is_refused_and_its_password_goes_nowhere(project, cli):
    said = cli("add", "a", "--db", "fleet:hunter2@127.0.0.1:5432/tasks", code=1)
    assert "needs postgresql://" in said and "hunter2" not in said
    assert list(project.iterdir()) == []


def test_a_path_with_an_equals_sign_is_still_a_path(project):
    assert punchlist.connect("runs/user=ann.db").location == str(project / "runs/user=ann.db")


@pytest.mark.parametrize(
    "form",
    [
        "host={socket} port={port} user=tester dbname={database} password={password}",
        "postgresql://tester:{password}@127.0.0.1:{closed},127.0.0.1:{port}/{database}",
        "postgresql://?service=fleet&password={password}",
    ],
)
def test_a_runners_child_reaches_the_store_without_its_password(
    cli, postgres_server, postgres_url, form
):
    port, database = postgres_server.port, postgres_url.rpartition("/")[2]
    home = Path(os.environ["HOME"])
    (home / ".pgpass").write_text(f"*:*:*:*:{PASSWORD}\n")
    (home / ".pgpass").chmod(0o600)
    (home / ".pg_service.conf").write_text(
        f"[fleet]\nhost=127.0.0.1\nport={port}\nuser=tester\ndbname={database}\n"
    )
    known = {"socket": postgres_server.folder, "closed": free_port(), "password": PASSWORD}
    env = {"PUNCHLIST_DB": form.format(port=port, database=database, **known)}
    cli("add", "a", "--run", "punchlist list --list main --json > listed; env > seen", env=env)
    cli("add", "b", "--check", "env >> seen", "--list", "other", env=env)
    cli("run", "--list", "main", env=env)
    cli("done", 1, "--list", "other", env=env)
    assert [task["content"] for task in json.loads(Path("listed").read_text())] == ["a"]
    assert PASSWORD not in Path("seen").read_text()
