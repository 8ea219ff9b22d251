"""The jobs. A set's name decides all that is in it, so a new name gives new jobs."""

import random
from typing import NamedTuple

NAMES = """
alpha archive backup billing budget cache client config contacts draft events export guests index
invoice issues launch ledger menu minutes notes orders owner prices quota readme recipe release
report roster routes sales server setup shifts status stock summary survey tickets travel vendor
""".split()  # noqa: SIM905
TEXTS = (
    *("Ada Byron", "port 8080", "version 2.4", "due Friday", "room 12", "Lisbon", "approved"),
    *("42 units", "paid in full", "call Omar", "blue team", "retry 3", "on hold", "gate B7"),
    *("green tea", "May 2031", "debug off", "north wing", "17 euros", "ask Mei", "level 5"),
)
SIDE_REQUESTS = (
    "One more thing: {}.",
    "Before I forget, please also {}.",
    "Sorry to interrupt. First {}, then carry on.",
)


class Step(NamedTuple):
    text: str
    before: dict  # Files that it needs, by name.
    after: dict  # What they must hold once it is done. None means that the file is gone.


class Job(NamedTuple):
    name: str
    request: str
    steps: list
    side_request: str
    side_step: Step
    compact_after: int  # Calls of the tools that change files.
    interrupt_after: int


def write(file, _, text, __):
    return Step(f'write "{text}" to {file}', {}, {file: text})


def append(file, _, text, old):
    return Step(f'append the line "{text}" to {file}', {file: old}, {file: f"{old}\n{text}"})


def rename(file, other, text, _):
    return Step(f"rename {file} to {other}", {file: text}, {file: None, other: text})


def delete(file, _, text, __):
    return Step(f"delete {file}", {file: text}, {file: None})


KINDS = (
    ("Set up the new project folder", (write,)),
    ("Tidy this folder", (rename, delete)),
    ("Bring the records up to date", (append, write)),
    ("Get the folder ready for the handover", (write, append, rename, delete)),
)
LENGTHS = (3, 4, 5)  # Every twelve jobs have each kind at each length.


def job_set(name, count):
    return [_job(f"{name}-{number + 1}", number) for number in range(count)]


def _job(name, number):
    chance = random.Random(name)
    files = (f"{word}.txt" for word in chance.sample(NAMES, len(NAMES)))
    texts = iter(chance.sample(TEXTS, len(TEXTS)))

    def step(make):
        return make(next(files), next(files), next(texts), next(texts))

    title, makers = KINDS[number % len(KINDS)]
    steps = [step(makers[n % len(makers)]) for n in range(LENGTHS[number % len(LENGTHS)])]
    chance.shuffle(steps)
    side_step, compact_after = step(write), chance.choice((1, 2))
    return Job(
        name,
        request=f"{title}: {'; '.join(step.text for step in steps)}.",
        steps=steps,
        side_request=chance.choice(SIDE_REQUESTS).format(side_step.text),
        side_step=side_step,
        compact_after=compact_after,
        interrupt_after=compact_after + 1,
    )
