"""Many real processes on one store."""

import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import punchlist
from tests.support import Model

PRELUDE = """
import itertools, sys, punchlist
plan, name = punchlist.connect(sys.argv[1]).task_list(), sys.argv[2]
print("ready", flush=True)
sys.stdin.readline()
"""


def racing(location, code, count):
    """Processes that all begin `code` at the same moment."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    workers = [
        subprocess.Popen([sys.executable, "-c", PRELUDE + code, location, f"w{n}"], **pipes)
        for n in range(count)
    ]
    for worker in workers:
        assert worker.stdout.readline() == "ready\n"
    for worker in workers:
        worker.stdin.close()
    return workers


def answers(workers):
    lines = [
        line for worker in workers for line in worker.stdout.readlines() if line.endswith("\n")
    ]
    for worker in workers:
        worker.wait()
        worker.stdout.close()
    return [json.loads(line) for line in lines]


def test_eight_processes_adding_from_no_store_keep_every_task(location):
    workers = racing(location, "for n in range(50): print(plan.add(f'{name} {n}').id)", 8)
    assert sorted(answers(workers)) == list(range(1, 401))
    with punchlist.connect(location) as store:
        assert len({task.content for task in store.task_list().tasks()}) == 400


def test_eight_racing_workers_claim_each_task_exactly_once(location, plan, model):
    model(add=[f"task {n}" for n in range(200)], pause=True)
    code = "while task := plan.claim(owner=name): print(plan.complete(task.id, owner=name).id)"
    assert sorted(answers(racing(location, code, 8))) == list(range(1, 201))
    assert {(task.status, task.attempt) for task in plan.tasks()} == {("completed", 1)}


def test_writers_killed_at_random_lose_nothing_acknowledged(location, plan):
    code = """
for n in itertools.count():
    task = plan.add(f'{name} {n}')
    print(plan.complete(task.id).id, flush=True)
"""
    chance, acknowledged = random.Random(7), []
    for _ in range(3):
        workers = racing(location, code, 4)
        for worker in workers:
            acknowledged.append(int(worker.stdout.readline()))
            time.sleep(chance.uniform(0, 0.03))
            worker.kill()
        acknowledged += answers(workers)
    tasks, info = plan.tasks(), plan.info()
    assert set(acknowledged) <= {task.id for task in tasks if task.status == "completed"}
    assert [task.id for task in tasks] == list(range(1, info.counts.total + 1))
    assert info.revision == len(plan.log()) == info.counts.total + info.counts.completed


def test_threads_share_a_store(plan):
    with ThreadPoolExecutor(8) as pool:
        ids = list(pool.map(lambda n: plan.add(f"task {n}").id, range(100)))
    assert sorted(ids) == list(range(1, 101))


def test_one_sessions_parallel_first_calls_share_one_list(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: Model(store, f"s{n % 2}")(add=["Same words"]), range(8)))
    assert sorted((info.name, info.counts.total) for info in store.lists()) == [
        ("same-words", 4),
        ("same-words-2", 4),
    ]
