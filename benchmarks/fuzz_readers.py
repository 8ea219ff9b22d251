"""Feed each reader damaged files: `python -m benchmarks.fuzz_readers [SECONDS [FORMAT...]]`.

The readers run side by side. A failure prints the seed that `tests.formats.fuzzing.trial` repeats.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import time
import traceback
from itertools import count

from tests.formats.fuzzing import SEEDS, trial

_HANG_CPU_SECONDS = 10


def _hung(*_):
    raise TimeoutError(f"one file took {_HANG_CPU_SECONDS} CPU-seconds")


def fuzz(format, seconds):
    signal.signal(signal.SIGPROF, _hung)
    end, taken, slowest, failures = time.monotonic() + seconds, 0, 0.0, {}
    for seed in count():
        if time.monotonic() > end:
            break
        began = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, _HANG_CPU_SECONDS)
        try:
            taken += trial(format, seed)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{os.path.basename(frame.filename)}:{frame.lineno}"
            failures.setdefault(where, f"  seed {seed}, {where}: {error!a:.200}")
        slowest = max(slowest, time.process_time() - began)
    signal.setitimer(signal.ITIMER_PROF, 0)
    summary = (
        f"{format:<11}{seed:>8,} files, {taken:>7,} taken, {time.process_time():4.0f} CPU-s, "
        f"slowest {slowest:.2f} s, {len(failures)} failures"
    )
    print(summary, *failures.values(), sep="\n", flush=True)
    return len(failures)


def main():
    seconds = float(sys.argv[1]) if sys.argv[1:] else 600
    formats = sys.argv[2:] or list(SEEDS)
    with tempfile.TemporaryDirectory() as home:
        os.environ.clear()
        os.environ["HOME"] = home
        os.chdir(home)
        with multiprocessing.get_context("fork").Pool(len(formats)) as pool:
            return int(any(pool.starmap(fuzz, [(format, seconds) for format in formats], 1)))


if __name__ == "__main__":
    sys.exit(main())
