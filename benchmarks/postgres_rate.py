"""Claim-and-complete on PostgreSQL with eight workers, against a bare `SKIP LOCKED` loop."""

import multiprocessing
import time

import psutil
import psycopg

import punchlist
from benchmarks.common import fill, medians, table
from tests.postgres_server import Server

WORKERS, TASKS, ROUNDS = 8, 2_000, 5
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


def busy_seconds():
    """Of the whole machine, so that the server's and the kernel's share count."""
    times = psutil.cpu_times()
    return times.user + times.system + getattr(times, "softirq", 0)


def rate(worker, url, names):
    """Tasks a second, and the CPU seconds that each took."""
    barrier = multiprocessing.Barrier(WORKERS + 1, timeout=300)
    workers = [
        multiprocessing.Process(target=worker, args=(url, names[n % len(names)], f"w{n}", barrier))
        for n in range(WORKERS)
    ]
    for process in workers:
        process.start()
    barrier.wait()
    began, busy = time.perf_counter(), busy_seconds()
    barrier.wait()
    seconds, busy = time.perf_counter() - began, busy_seconds() - busy
    for process in workers:
        process.join()
    return TASKS / seconds, busy / TASKS


def one_round(server, name):
    server.execute(f"""
        DROP TABLE IF EXISTS bare;
        CREATE TABLE bare (id int PRIMARY KEY, status text, owner text);
        CREATE INDEX ON bare (id) WHERE status = 'pending';
        INSERT INTO bare SELECT generate_series(1, {TASKS}), 'pending';
        ANALYZE bare""")
    bare = rate(bare_worker, server.url(), [name])
    apart = [f"{name}-{n}" for n in range(WORKERS)]
    found = bare, our_rate(server.url(), [name]), our_rate(server.url(), apart)
    return [(speed, speed / bare[0], cpu) for speed, cpu in found]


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
        rounds = [one_round(server, f"round-{n}") for n in range(ROUNDS)]
    loops = ("bare SKIP LOCKED", "punchlist, one list", "punchlist, a list each")
    found = map(medians, zip(*rounds, strict=True))
    rows = [
        (loop, f"{speed:.0f}", f"{ratio:.2f}", f"{cpu * 1000:.1f} ms")
        for loop, (speed, ratio, cpu) in zip(loops, found, strict=True)
    ]
    table(["eight workers", "tasks/s", "against the bare loop", "CPU a task"], rows)


if __name__ == "__main__":
    main()
