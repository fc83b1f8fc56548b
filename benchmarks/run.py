"""The benchmarks behind docs/performance.md. Run them with `make bench`, or some with ONLY="export start"."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.measure import in_turn, report, run_process
from kameleo_cards.puzzles.goals import Odds
from kameleo_cards.puzzles.levels import Level
from kameleo_cards.puzzles.search import Pattern, Search, run_search
from kameleo_cards.puzzles.solver import analyse, analyse_unless_easier
from kameleo_cards.puzzles.twins import twin_key
from kameleo_cards.rules.grid import Shape
from kameleo_cards.support.workers import all_cores
from tests import oracle
from tests.paper import darkness

HERE = Path(__file__).parent
PROGRAM = Path(sys.executable).with_name("kameleo-cards")
PROTOGRAF = "protograf==0.6.0"


def export(uv):
    environment = HERE.parent / ".tools" / "protograf"
    python = environment / "bin" / "python"
    if not python.exists():
        subprocess.run([uv, "venv", "--quiet", "--python", "3.13", environment], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, PROTOGRAF], check=True)
    commands = ((PROGRAM, "export", "-o", "ours.pdf"), (python, HERE / "protograf_deck.py"))
    for command in commands:  # both get their bytecode compiled
        run_process(*command)
    pair = in_turn(*(lambda _, command=command: run_process(*command) for command in commands), rounds=7)
    result = f"{pair.ours:.2f} s beside protograf's {pair.theirs:.2f} s: {pair.speedup:.1f}x faster"
    report("`export` of the classic deck", result, "5x, aiming for 10x", pair.speedup >= 5)
    ours, theirs = (Path(name).stat().st_size / 1000 for name in ("ours.pdf", "protograf.pdf"))
    report("that PDF", f"{ours:.0f} kB beside protograf's {theirs:.0f} kB", "300 kB", ours <= 300)


def grading(_):
    for shape, rounds in (((3, 4), 41), ((4, 4), 9)):
        grids = [oracle.random_grid(Random(seed), *shape) for seed in range(rounds)]
        pair = in_turn(
            lambda n, grids=grids: analyse(grids[n]), lambda n, grids=grids: oracle.grade(grids[n]), rounds
        )
        result = f"{1000 * pair.ours:.1f} ms beside the plain search's {1000 * pair.theirs:,.0f} ms"
        report(
            f"grading a random {Shape(*shape)}",
            f"{result}: {pair.speedup:.0f}x faster",
            "25x",
            pair.speedup >= 25,
        )


def search(_):
    def guided(seed):
        chance = Random(seed)
        while not run_search(
            Search(Pattern(Shape(3, 4), 0), Odds(Level.HARD, 25), 360, chance.getrandbits(64))
        ).found:
            pass

    def sampled(seed):
        """With the same solver, and the same right to give up on an easy grid."""
        chance = Random(seed)
        while not ((found := analyse_unless_easier(oracle.random_grid(chance, 3, 4), 25.0)) and found.odds):
            pass

    pair = in_turn(guided, sampled, rounds=61)
    result = f"{1000 * pair.ours:.0f} ms beside random sampling's {1000 * pair.theirs:,.0f} ms"
    report("finding a hard full 3x4", f"{result}: {pair.speedup:.0f}x faster", "20x", pair.speedup >= 20)


def write_catalogue(count):
    """Distinct solvable random grids, one 4x4 to every two 3x4s, in the long form that `generate` writes."""
    chance, entries = Random(1), {}
    while len(entries) < count:
        found = analyse(oracle.random_grid(chance, 3 + (len(entries) % 3 == 0), 4))
        if found.solution:
            rows = "".join(f"      - {' '.join(row)}\n" for row in found.grid.rows)
            solution = f"{{start: {found.solution.start}, eat: [{', '.join(map(str, found.solution.eat))}]}}"
            entries[twin_key(found.grid)] = (
                f"  - level: {found.level}\n    grid:\n{rows}    solution: {solution}\n"
            )
    return list(entries.values())


def scale(_):
    entries, counts = write_catalogue(6000), (60, 600, 6000)
    for count in counts:
        Path(f"{count}.yaml").write_text("cards:\n" + "".join(entries[:count]))
    for command in ("validate", "export"):
        rounds = [[run_process(PROGRAM, command, f"{count}.yaml") for count in counts] for _ in range(3)]
        for index, count in list(enumerate(counts))[1:]:
            runs = [runs[index] for runs in rounds]
            ratio = median(runs[index].seconds / runs[0].seconds for runs in rounds)
            peak = max(run.megabytes for run in runs)
            result = (
                f"{median(run.seconds for run in runs):.1f} s, {ratio:.1f}x the time of 60; "
                f"{median(run.cores for run in runs):.1f} cores busy; {peak:.0f} MB"
            )
            report(
                f"`{command}` of {count:,} cards",
                result,
                f"{count // 60}x; 200 MB",
                ratio <= count / 60 and peak < 200,
            )


def start(_):
    for arguments in (["--version"], ["solve", "ABC/FBF/CBA"]):
        pair = in_turn(
            lambda _, arguments=arguments: run_process(PROGRAM, *arguments),
            lambda _: run_process(sys.executable, HERE / "empty_typer.py"),
            rounds=21,
        )
        result = (
            f"{pair.ours:.2f} s beside an empty Typer command's {pair.theirs:.2f} s: {1 / pair.speedup:.2f}x"
        )
        report(f"`{' '.join(arguments)}`", result, "1.5x", 1 / pair.speedup <= 1.5)


def generate(_):
    runs = [run_process(PROGRAM, "generate", "--seed", seed, "--force") for seed in range(3)]
    seconds = median(run.seconds for run in runs)
    report("`generate`, 60 cards", f"{seconds:.0f} s", "about 30 s", seconds <= 30)


def ink(_):
    for command in ("export", "kit"):
        run_process(PROGRAM, command, "-o", "full.pdf")
        run_process(PROGRAM, command, "-o", "low.pdf", "--low-ink")
        full, low = (darkness(Path(name).read_bytes(), dpi=300) for name in ("full.pdf", "low.pdf"))
        report(
            f"`{command} --low-ink`",
            f"{low:.1%} beside {full:.1%}: {low / full:.2f} of the ink",
            "0.5",
            low <= full / 2,
        )


BENCHMARKS = {work.__name__: work for work in (export, grading, search, scale, start, generate, ink)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--uv", default="uv")
    parser.add_argument("names", nargs="*", help=", ".join(BENCHMARKS))
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {unknown.pop()}: choose from {', '.join(BENCHMARKS)}")
    uv = Path(options.uv).resolve() if Path(options.uv).exists() else options.uv
    print(
        f"{platform.system()} {platform.machine()}, {all_cores()} cores, Python {platform.python_version()}\n"
    )
    print("| work | median | target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["KAMELEO_CARDS_CONFIG"] = folder  # no saved printer
        for name in options.names or BENCHMARKS:
            BENCHMARKS[name](uv)


if __name__ == "__main__":
    main()
