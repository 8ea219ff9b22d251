"""The work that every rival is given. Each piece checks the store afterwards."""

import itertools
import sqlite3
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

from benchmarks.common import whole_process
from benchmarks.rivals.rival import Failed, Tools
from benchmarks.tokens import ITEMS

OPERATIONS = ("add", "complete", "find ready")
RUNS, ENOUGH_SECONDS = 21, 2.5
WORKERS, PRIZES, RACE_SECONDS = 8, 40, 120


def chains_of_ten(size):
    """Each runs backwards, so that a rival that ignored dependencies would name the wrong task."""
    return {n: n + 1 if n % 10 else None for n in range(1, size + 1)}


def require(rival, titles, status):
    found = rival.statuses()
    if wrong := {title: found.get(title) for title in titles if found.get(title) != status}:
        raise Failed(f"{rival.name} should have these {status}: {wrong}")


def process_floor(python, folder):
    while True:
        yield whole_process([python, "-c", "import sqlite3, json"], folder)[0]


def commit_floor(folder):
    with closing(sqlite3.connect(folder / "floor.db", isolation_level=None)) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (x)")
        for done in itertools.count():
            began = time.perf_counter()
            bare.execute("INSERT INTO t VALUES ('A new task')")
            if done > 1200:  # Past the first checkpoint, so that the WAL no longer grows.
                yield time.perf_counter() - began


def latencies(rival, route, size, floor):
    """Median seconds by operation, and of the `floor`, which is timed between the calls."""
    rival.seed(chains_of_ten(size))
    seconds, floors = {}, []
    # A slow call is a stall where calls are quick. Elsewhere some take many seconds each time.
    fewest_runs = 3 if size <= 100 and issubclass(route, Tools) else 1

    def repeat(operation, call, arguments):
        taken, answers = [], {}
        for argument in arguments[:RUNS]:
            floors.extend(next(floor) for _ in range(1 if taken else 3))
            answers[argument] = call(argument)
            taken.append(client.seconds)
            if sum(taken) > ENOUGH_SECONDS and len(taken) >= fewest_runs:
                break
        seconds[operation] = statistics.median(taken)
        return answers

    with closing(route(rival)) as client:
        if client.finds_ready:
            if isinstance(client, Tools):
                client.find_ready()  # A server may load its store on the first call.
            found = set(repeat("find ready", lambda _: client.find_ready(), range(RUNS)).values())
            if not all(number and number % 10 == 0 for number in found):
                raise Failed(f"{rival.name} took these for ready: {found}")
        require(rival, repeat("add", client.add, [f"New {n}" for n in range(RUNS)]), "pending")
        in_turn = [head - step for head in range(10, size + 1, 10) for step in range(10)]
        completed = repeat("complete", client.complete, in_turn)
        require(rival, [f"Task {number}" for number in completed], "completed")
    return seconds, statistics.median(floors)


def job(rival, route):
    """The preamble, and the calls and replies that take eight items through in turn."""
    rival.seed({})
    with closing(route(rival)) as client:
        client.plan(ITEMS)
        for number, item in enumerate(ITEMS, 1):
            require(rival, [item], "in_progress")
            client.move_on(number, number + 1 if number < len(ITEMS) else None)
        require(rival, ITEMS, "completed")
        return client.preamble(), client.said


def race(rival):
    """How many tasks more than one worker was told it had."""
    rival.seed(dict.fromkeys(range(1, PRIZES + 1)))

    def take_all(client, worker):
        won, deadline = set(), time.monotonic() + RACE_SECONDS
        while time.monotonic() < deadline:
            with suppress(Failed):
                if not (number := client.claim(f"worker-{worker}")):
                    return won
                won.add(number)
        raise Failed(f"{rival.name}'s race never ended")

    with ExitStack() as stack, ThreadPoolExecutor(WORKERS) as pool:
        clients = list(
            pool.map(lambda _: stack.enter_context(closing(rival.racer(rival))), range(WORKERS))
        )
        winners = Counter(n for won in pool.map(take_all, clients, range(WORKERS)) for n in won)
    require(rival, [f"Task {number}" for number in range(1, PRIZES + 1)], "in_progress")
    if len(winners) < PRIZES:
        raise Failed(f"{rival.name} told nobody of some tasks that it started")
    return sum(count > 1 for count in winners.values())
