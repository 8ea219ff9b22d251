"""What only a server can do to us: lose connections, and hold passwords."""

import os
import signal
import socket
import threading
from contextlib import closing, suppress

import psycopg
import pytest

import punchlist
from punchlist.lists.store import open_store_of
from tests.postgres_server import PASSWORD, Server, free_port, require_postgres


class FlakyLine:
    """A relay to the server that can drop the connection as a commit passes through it."""

    def __init__(self, port):
        self.port, self.drop, self.dropped = port, None, 0
        self.listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                client = self.listener.accept()[0]
                server = socket.create_connection(("127.0.0.1", self.port))
                doomed = threading.Event()
                for ends in ((client, server, True), (server, client, False)):
                    threading.Thread(target=self.relay, args=(*ends, doomed), daemon=True).start()

    def relay(self, source, target, outward, doomed):
        with source, suppress(OSError):
            while data := source.recv(65536):
                if outward and self.drop and b"COMMIT\0" in data:
                    drop, self.drop, self.dropped = self.drop, None, self.dropped + 1
                    if drop == "the commit":
                        break
                    doomed.set()
                if not outward and doomed.is_set():
                    break
                target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.listener.close()


@pytest.mark.parametrize("lost", ["the commit", "its answer"])
def test_a_write_whose_connection_drops_happens_exactly_once(postgres_server, postgres_url, lost):
    with closing(FlakyLine(postgres_server.port)) as line:
        url = postgres_url.replace(str(postgres_server.port), str(line.listener.getsockname()[1]))
        with punchlist.connect(url) as store:
            plan = store.task_list()
            plan.add("first")
            line.drop = lost
            assert plan.add("the fateful task").id == 2
            assert (line.dropped, len(plan.tasks())) == (1, 2)


def test_what_was_acknowledged_survives_a_crash_of_the_server():
    require_postgres()
    with Server() as server:
        server.execute(
            "CREATE ROLE worker LOGIN PASSWORD 'w'; GRANT ALL ON DATABASE postgres TO worker"
        )
        with psycopg.connect(server.url(), autocommit=True) as admin:
            sql = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'"
            (wal_writer,) = admin.execute(sql).fetchone()
        url = server.url().replace(f"tester:{PASSWORD}", "worker:w")
        with punchlist.connect(url) as store:
            store.task_list().add("first")
            os.kill(wal_writer, signal.SIGSTOP)  # Or it would soon write what a commit had left.
            store.task_list().add("second")
            os.kill(wal_writer, signal.SIGKILL)  # The server starts afresh from what is on disk.
            with suppress(psycopg.Error):
                server.execute("SELECT pg_sleep(60)")
            assert [task.content for task in store.task_list().tasks()] == ["first", "second"]


def test_a_list_that_was_deleted_elsewhere_starts_afresh(postgres_url):
    with punchlist.connect(postgres_url) as store, punchlist.connect(postgres_url) as elsewhere:
        plan = store.task_list()
        plan.add("old")
        elsewhere.delete_list("main")
        with pytest.raises(punchlist.NotFound):
            plan.complete(1)
        elsewhere.task_list().add("new")
        elsewhere.task_list().add("newer")
        assert plan.claim(owner="me").content == "new"
        elsewhere.task_list().add("newest")
        assert plan.complete(3).content == "newest"


def test_a_connection_that_died_while_idle_is_replaced(postgres_server, postgres_url):
    with punchlist.connect(postgres_url) as store:
        plan = store.task_list()
        for call in (lambda: plan.add("a"), plan.tasks, lambda: plan.add("b")):
            postgres_server.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE application_name = 'punchlist'"
            )
            call()
        assert len(plan.tasks()) == 2


def test_a_waiter_hears_of_another_connections_change(location, store):
    store.task_list().add("a")
    database = open_store_of(store).database
    while database.wait_for_change(0.2):
        pass
    with punchlist.connect(location) as other:
        other.task_list().add("b")
    assert database.wait_for_change(60)


def test_a_role_that_may_only_read_can(postgres_server, postgres_url):
    with punchlist.connect(postgres_url) as store:
        store.task_list().add("a")
    direct = postgres_url.replace(str(postgres_server.port), str(postgres_server.direct_port))
    reader = f"{direct}?options=-c%20role%3Dpg_read_all_data"
    with punchlist.connect(reader) as store:
        assert store.task_list().next().content == "a"
        with pytest.raises(punchlist.StoreError, match="refuses this role"):
            store.task_list().add("b")


def test_doctor_knows_a_role_that_cannot_write(postgres_server, postgres_url, cli):
    direct = postgres_url.replace(str(postgres_server.port), str(postgres_server.direct_port))
    reader = f"{direct}?options=-c%20role%3Dpg_read_all_data"
    for state in ("the first write creates it", "can be written"):
        said = cli.run("doctor", "--db", reader)
        assert said.returncode == 1 and "refuses this role" in said.stdout
        assert state not in said.stdout and state in cli("doctor", "--db", direct)
        cli("add", "a", "--db", direct)


def test_doctor_says_once_that_the_server_is_away(cli):
    said = cli.run("doctor", "--db", f"postgresql://127.0.0.1:{free_port()}/tasks").stdout
    assert said.count("can't be reached") == 1 and "1 problem" in said


def test_reading_creates_no_schema(postgres_url):
    with punchlist.connect(postgres_url) as store:
        assert store.task_list().tasks() == store.lists() == []
    with psycopg.connect(postgres_url) as connection:
        assert not connection.execute(
            "SELECT 1 FROM pg_namespace WHERE nspname = 'punchlist'"
        ).fetchall()


def test_leases_follow_the_servers_clock(postgres_url, monkeypatch):
    with punchlist.connect(postgres_url) as store:
        plan = store.task_list()
        plan.add("a")
        plan.claim(owner="worker", lease=3600)
    monkeypatch.setattr("time.time", lambda: 1e10)
    with punchlist.connect(postgres_url) as store:
        assert store.task_list().claim(owner="a machine whose clock is wrong") is None


def test_no_output_holds_the_password(cli, postgres_server, postgres_url):
    urls = [
        postgres_url + "_missing",
        postgres_url.replace("tester", "nobody"),
        postgres_url.replace(str(postgres_server.port), str(free_port())),
        postgres_url.replace(PASSWORD, f"{PASSWORD}%zz"),
        postgres_url.replace(PASSWORD, f"a@{PASSWORD}"),
        postgres_url.replace(PASSWORD, f"{PASSWORD}/a"),
        postgres_url.replace("postgresql:", "mysql:"),
        postgres_url.replace("//", "/"),
        f"host=127.0.0.1 port={free_port()} dbname=d password={PASSWORD}",
        f"host=127.0.0.1 password='{PASSWORD}",
        f"Host=127.0.0.1;Database=d;Password={PASSWORD}",
    ]
    for url in urls:
        assert "hush" not in cli("list", "--db", url, code=1, env={"PUNCHLIST_DEBUG": "1"})
    assert not os.listdir()
    cli("add", "a")
    assert "hush" not in cli("copy", postgres_url)


def test_copy_moves_everything_in_both_directions(cli, postgres_url):
    cli("goal", "Ship it")
    cli("add", "a", "--check", "true")
    cli("add", "b", "--after", 1, "--operation-id", "once")
    cli("call", "tasks", '{"add": ["the agent\'s"]}', "--session", "s")
    cli("use", "main")
    cli("note", 2, "naïve 日本")
    cli("copy", postgres_url)
    cli("copy", postgres_url, "back.db")
    assert "already holds lists" in cli("copy", postgres_url, code=1)
    for words in (
        ["list", "--all"],
        ["log"],
        ["lists"],
        ["list", "--session", "s"],
        ["log", "--at", 2],
    ):
        original = cli.json(*words)
        assert (
            original
            == cli.json(*words, "--db", postgres_url)
            == cli.json(*words, "--db", "back.db")
        )
    assert (
        cli.json("add", "b", "--after", 1, "--operation-id", "once", "--db", "back.db")["id"] == 2
    )
    assert cli.json("done", 1, "--db", postgres_url)["verified"]


def test_a_copy_taken_while_others_write_is_consistent(cli, location, plan):
    stop = threading.Event()

    def write():
        while not stop.wait(0.001):
            plan.add("one more")

    plan.add("first")
    writer = threading.Thread(target=write)
    writer.start()
    try:
        cli("copy", location, "backup.db")
    finally:
        stop.set()
        writer.join()
    with punchlist.connect("backup.db") as backup:
        copied = backup.task_list()
        assert len(copied.tasks()) == len(copied.log()) == copied.info().counts.total > 1


def test_a_statement_that_fails_among_others_is_reported_once_and_spoils_nothing(
    postgres_url, caplog
):
    with punchlist.connect(postgres_url) as store:
        store.task_list().add("a")
        database = open_store_of(store).database
        with pytest.raises(punchlist.StoreError, match="by zero"), database.write() as tx:
            tx.execute("DELETE FROM tasks")
            for divisor in range(500):
                tx.execute("SELECT 1 / ?", (divisor,))
        assert store.task_list().add("b", after=[1]).blocked_by == (1,)
    assert caplog.records == []
