"""Each part's rows, as Markdown."""

import statistics

from benchmarks.common import table
from benchmarks.rivals.work import OPERATIONS, PRIZES, WORKERS
from benchmarks.tokens import count


def rounded(number):
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}" if number < 1 else f"{number:.1f}"


def _latencies(rows, sizes, cell):
    def cells(by_size):
        for operation in OPERATIONS:
            for seconds, floor in by_size:
                yield cell(seconds[operation], floor) if operation in seconds else "–"

    header = ["", *(f"{operation}, {size:,}" for operation in OPERATIONS for size in sizes)]
    table(header, [(name, *cells(by_size)) for name, by_size in rows])


def _floor_ms(rows):
    return rounded(1000 * statistics.median(floor for _, by_size in rows for _, floor in by_size))


def commands(rows, sizes):
    print(
        'A whole process, by tasks in the list, against `python -c "import sqlite3, json"` '
        f"({_floor_ms(rows)} ms):\n"
    )
    _latencies(rows, sizes, lambda seconds, floor: f"{rounded(seconds / floor)}×")


def calls(rows, sizes):
    print(f"One tool call, in ms. A bare durable SQLite commit took {_floor_ms(rows)} ms:\n")
    _latencies(rows, sizes, lambda seconds, _: rounded(1000 * seconds))


def tokens(rows, _):
    counts = iter(count([text for _, preamble, said in rows for text in (preamble, *said)]))

    def cells(said):
        preamble, *job = (next(counts) for _ in range(1 + len(said)))
        return f"{preamble:,}" if preamble else "none supplied", len(job) // 2, f"{sum(job):,}"

    print("Tokens, in o200k_base:\n")
    table(
        ["", "with every request", "the job's calls", "the job"],
        [(name, *cells(said)) for name, _, said in rows],
    )


def race(rows, _):
    print(f"{WORKERS} workers race for {PRIZES} tasks:\n")
    table(
        ["", "promises an atomic claim", "tasks that several workers won"],
        [(name, "yes" if promises else "no", twice) for name, promises, twice in rows],
    )


TABLES = {part.__name__: part for part in (commands, calls, tokens, race)}
