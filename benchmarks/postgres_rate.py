"""Claim-and-complete on PostgreSQL with eight workers, against a bare `SKIP LOCKED` loop."""

import multiprocessing
import time

import psycopg

import punchlist
from benchmarks.common import fill, medians, table
from tests.postgres_server import Server

WORKERS, TASKS, ROUNDS = 8, 2_000, 3
CLAIM = """
    UPDATE bare SET status = 'in_progress', owner = %s WHERE id = (
        SELECT id FROM bare WHERE status = 'pending' ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING id"""


def bare_worker(url, name, owner, barrier):
    with psycopg.connect(url, autocommit=True) as connection:
        barrier.wait()
        while row := connection.execute(CLAIM, (owner,)).fetchone():
            connection.execute("UPDATE bare SET status = 'completed' WHERE id = %s", row)
        barrier.wait()


def our_worker(url, name, owner, barrier):
    with punchlist.connect(url) as store:
        plan = store.task_list(name)
        plan.info()
        barrier.wait()
        while task := plan.claim(owner=owner):
            plan.complete(task.id, owner=owner)
        barrier.wait()


def rate(worker, url, names):
    barrier = multiprocessing.Barrier(WORKERS + 1, timeout=300)
    workers = [
        multiprocessing.Process(target=worker, args=(url, names[n % len(names)], f"w{n}", barrier))
        for n in range(WORKERS)
    ]
    for process in workers:
        process.start()
    barrier.wait()
    began = time.perf_counter()
    barrier.wait()
    seconds = time.perf_counter() - began
    for process in workers:
        process.join()
    return TASKS / seconds


def one_round(server, name):
    server.execute(f"""
        DROP TABLE IF EXISTS bare;
        CREATE TABLE bare (id int PRIMARY KEY, status text, owner text);
        CREATE INDEX ON bare (id) WHERE status = 'pending';
        INSERT INTO bare SELECT generate_series(1, {TASKS}), 'pending';
        ANALYZE bare""")
    bare = rate(bare_worker, server.url(), [name])
    apart = [f"{name}-{n}" for n in range(WORKERS)]
    return bare, our_rate(server.url(), [name]), our_rate(server.url(), apart)


def our_rate(url, names):
    with punchlist.connect(url) as store:
        for name in names:
            fill(store.task_list(name), TASKS // len(names), lambda n: {})
    measured = rate(our_worker, url, names)
    with punchlist.connect(url) as store:
        assert sum(store.task_list(name).info().counts.completed for name in names) == TASKS
    return measured


def main():
    with Server(durable=True) as server:
        rates = medians([one_round(server, f"round-{n}") for n in range(ROUNDS)])
    loops = ("bare SKIP LOCKED", "punchlist, one list", "punchlist, a list each")
    rows = [(loop, f"{r:.0f}", f"{r / rates[0]:.2f}") for loop, r in zip(loops, rates, strict=True)]
    table(["eight workers", "tasks/s", "against the bare loop"], rows)


if __name__ == "__main__":
    main()
