"""Timing two things in turn, so that both meet the same state of the machine."""

import os
import subprocess
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    cores: float
    """Processor time over clock time."""
    megabytes: float
    """The peak of the largest process."""


def run_process(*command) -> Run:
    # Python keeps its bytecode, as it does for users. Nothing else is cached between runs.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    kilobytes = usage.ru_maxrss / (1024 if os.uname().sysname == "Darwin" else 1)
    return Run(seconds, (usage.ru_utime + usage.ru_stime) / seconds, kilobytes / 1024)


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Pair(NamedTuple):
    ours: float
    theirs: float
    speedup: float
    """The median of each round's ratio."""


def in_turn(ours: Callable[[int], object], theirs: Callable[[int], object], rounds: int) -> Pair:
    """Time the two alternately. Each is called with the number of the round."""
    times = [(timed(partial(ours, number)), timed(partial(theirs, number))) for number in range(rounds)]
    own_times, other_times = zip(*times, strict=True)
    return Pair(median(own_times), median(other_times), median(other / own for own, other in times))


def commands_in_turn(ours, theirs, rounds: int) -> Pair:
    for command in (ours, theirs):  # both get their bytecode compiled
        run_process(*command)
    return in_turn(lambda _: run_process(*ours), lambda _: run_process(*theirs), rounds)


def beside(pair: Pair, name: str) -> str:
    return f"{pair.ours:.2f} s; {name}, {pair.theirs:.2f} s: {pair.speedup:.2f}x as fast"


def report(work: str, result: str, target: str, met: bool) -> None:
    print(f"| {work} | {result} | {target} | {'met' if met else 'MISSED'} |", flush=True)
