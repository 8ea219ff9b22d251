"""Claim-and-complete on PostgreSQL with eight workers, against a bare `SKIP LOCKED` loop."""

import multiprocessing
import statistics
import time

import psycopg

import punchlist
from benchmarks.common import fill, table
from tests.postgres_server import Server

WORKERS, TASKS, ROUNDS = 8, 4_000, 3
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


def rate(worker, url, name):
    barrier = multiprocessing.Barrier(WORKERS + 1, timeout=300)
    workers = [
        multiprocessing.Process(target=worker, args=(url, name, f"w{n}", barrier))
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
    with punchlist.connect(server.url()) as store:
        fill(store.task_list(name), TASKS, lambda n: {})
    rates = rate(bare_worker, server.url(), name), rate(our_worker, server.url(), name)
    with punchlist.connect(server.url()) as store:
        assert store.task_list(name).info().counts.completed == TASKS
    return rates


def main():
    with Server(durable=True) as server:
        rounds = [one_round(server, f"round-{n}") for n in range(ROUNDS)]
    rows = [(f"{bare:.0f}", f"{ours:.0f}", f"{ours / bare:.2f}") for bare, ours in rounds]
    table(["bare loop, tasks/s", "punchlist, tasks/s", "ratio"], rows)
    print(f"Median ratio: {statistics.median(ours / bare for bare, ours in rounds):.2f}")


if __name__ == "__main__":
    main()
