"""Timing two things in turn, so that both meet the same state of the machine."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Run(NamedTuple):
    seconds: float
    cores: float
    """Processor time over clock time."""
    megabytes: float
    """The peak of the largest process."""


def _environment() -> dict[str, str]:
    """Python keeps its bytecode, as it does for users. Nothing else is cached between runs."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def run_process(*command) -> None:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(list(map(str, command)), env=_environment(), check=True, **quiet)


def measured(*command) -> Run:
    probe = [sys.executable, Path(__file__).with_name("probe.py"), *map(str, command)]
    seconds, busy, megabytes = map(float, subprocess.check_output(probe, env=_environment()).split())
    return Run(seconds, busy / seconds, megabytes)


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
