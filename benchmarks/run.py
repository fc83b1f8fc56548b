"""The benchmarks behind docs/performance.md. Run them with `make bench`, or some with ONLY="export start"."""

import argparse
import os
import platform
import sys
import tempfile
from functools import partial
from itertools import permutations, product
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.measure import beside, commands_in_turn, in_turn, measured, report, run_process, timed
from benchmarks.others import EARLIER_VERSION, earlier_release, protograf, this_version
from benchmarks.player import computer_time, hint_time, tap_times, timed_player
from benchmarks.studio import preview_times
from kameleo_cards import load, publish
from kameleo_cards.catalogue.source import bundled_decks
from kameleo_cards.puzzles.solving.disguises import versions
from kameleo_cards.puzzles.solving.levels import Level
from kameleo_cards.puzzles.solving.solver import analyse
from kameleo_cards.puzzles.solving.twins import twin_key
from kameleo_cards.rules.grid import LETTERS, Grid, Shape, columns_of
from kameleo_cards.support.workers import all_cores
from kameleo_cards.wording.short_explanation import explain_grid
from kameleo_cards.wording.words import DEFAULT_LANGUAGE, words_in
from tests import oracle
from tests.paper import darkness

HERE = Path(__file__).parent
PROGRAM = Path(sys.executable).with_name("kameleo-cards")
SEEDS = 12


def export(uv):
    ours = (this_version(uv), "export", "-o", "ours.pdf")
    pair = commands_in_turn(ours, (earlier_release(uv), "export", "-o", "earlier.pdf"), rounds=21)
    report("`export` of the classic deck", beside(pair, EARLIER_VERSION), "no slower", pair.speedup >= 1)
    pair = commands_in_turn(ours, (protograf(uv), HERE / "protograf_deck.py"), rounds=5)
    report("the same", beside(pair, "protograf"), "7x", pair.speedup >= 7)
    size, earlier, other = (
        Path(f"{name}.pdf").stat().st_size / 1000 for name in ("ours", "earlier", "protograf")
    )
    result = f"{size:.0f} kB; {EARLIER_VERSION}, {earlier:.0f} kB; protograf, {other:.0f} kB"
    report("that PDF", result, "200 kB", size <= 200)


def latin_squares():
    """They keep the most positions open. No two of these are twins."""
    rows = ["".join(letters) for letters in permutations(LETTERS)]
    squares = [
        Grid(square)
        for square in product([LETTERS], rows, rows, rows)
        if all(len(set(column)) == len(LETTERS) for column in columns_of(square))
    ]
    return list({twin_key(grid): grid for grid in squares}.values())


def costly(uv):
    distinct = latin_squares()
    twins = [disguise.grid(distinct[0]) for disguise in versions(distinct[0])[:24]]
    for name, grids in (("distinct Latin squares", distinct), ("twins of one Latin square", twins)):
        Path("latin.yaml").write_text("cards:\n" + "".join(f"  - grid: {grid}\n" for grid in grids))
        validate = "validate", "latin.yaml"
        pair = commands_in_turn((this_version(uv), *validate), (earlier_release(uv), *validate), rounds=15)
        work = f"`validate` of {len(grids)} {name}"
        report(work, beside(pair, EARLIER_VERSION), "no slower", pair.speedup >= 1)
    worst = max(median(timed(partial(analyse, grid)) for _ in range(5)) for grid in distinct)
    report("grading the costliest of them", f"{1000 * worst:.0f} ms", "76 ms", worst <= 0.076)


def grading(_):
    grade_random_grids(Shape(3, 4), rounds=41)
    grade_random_grids(Shape(4, 4), rounds=9)


def grade_random_grids(shape, rounds):
    grids = [oracle.random_grid(Random(seed), *shape) for seed in range(rounds)]
    pair = in_turn(lambda seed: analyse(grids[seed]), lambda seed: oracle.grade(grids[seed]), rounds)
    result = f"{1000 * pair.ours:.1f} ms beside the plain search's {1000 * pair.theirs:,.0f} ms"
    report(f"grading a random {shape}", f"{result}: {pair.speedup:.0f}x faster", "25x", pair.speedup >= 25)


def write_catalogues(*counts):
    """COUNT.yaml for each count: distinct solvable random grids, one 4x4 to every two 3x4s."""
    chance = Random(1)
    entries = {}
    while len(entries) < max(counts):
        found = analyse(oracle.random_grid(chance, 3 if len(entries) % 3 else 4, 4))
        if found.solution:
            rows = "".join(f"      - {' '.join(row)}\n" for row in found.grid.rows)
            solution = f"{{start: {found.solution.start}, eat: [{', '.join(map(str, found.solution.eat))}]}}"
            entries[twin_key(found.grid)] = (
                f"  - level: {found.level}\n    grid:\n{rows}    solution: {solution}\n"
            )
    for count in counts:
        Path(f"{count}.yaml").write_text("cards:\n" + "".join(list(entries.values())[:count]))


def scale(_):
    counts = 60, 600, 6000
    write_catalogues(*counts)
    for command in ("validate", "export"):
        rounds = [{count: measured(PROGRAM, command, f"{count}.yaml") for count in counts} for _ in range(3)]
        for count in counts[1:]:
            runs = [by_count[count] for by_count in rounds]
            ratio = median(by_count[count].seconds / by_count[60].seconds for by_count in rounds)
            peak = max(run.megabytes for run in runs)
            result = (
                f"{median(run.seconds for run in runs):.1f} s, {ratio:.1f}x the time of 60; "
                f"{median(run.cores for run in runs):.1f} cores busy; {peak:.0f} MB"
            )
            met = ratio <= count / 60 and peak < 200
            report(f"`{command}` of {count:,} cards", result, f"{count // 60}x; 200 MB", met)


def start(_):
    for arguments in (["--version"], ["solve", "ABC/FBF/CBA"]):
        pair = commands_in_turn((PROGRAM, *arguments), (sys.executable, HERE / "empty_typer.py"), rounds=21)
        result = (
            f"{pair.ours:.2f} s beside an empty Typer command's {pair.theirs:.2f} s: {1 / pair.speedup:.2f}x"
        )
        report(f"`{' '.join(arguments)}`", result, "under 1x", pair.speedup > 1)


def generate(uv):
    def making(program, name):
        return lambda seed: run_process(program, "generate", "--seed", seed, "-o", f"{name}{seed}.yaml")

    pair = in_turn(making(this_version(uv), "ours"), making(earlier_release(uv), "earlier"), rounds=SEEDS)
    report("`generate`, 60 cards", beside(pair, EARLIER_VERSION), "no slower", pair.speedup >= 1)
    for level in (Level.EASY, Level.MEDIUM, Level.HARD):
        ours, earlier = (
            quantiles(
                float(card.odds)
                for seed in range(SEEDS)
                for card in load(f"{name}{seed}.yaml").cards
                if card.level is level
            )
            for name in ("ours", "earlier")
        )
        shown = [", ".join(f"{odds:.1f}" for odds in quartiles) for quartiles in (ours, earlier)]
        alike = all(0.8 < own / other < 1.25 for own, other in zip(ours, earlier, strict=True))
        report(
            f"quartiles of its {level} odds", f"; {EARLIER_VERSION}, ".join(shown), "within a fifth", alike
        )


def slowest_to_explain():
    """The bundled card that takes longest in this process, as (deck, id)."""
    words = words_in(DEFAULT_LANGUAGE)

    def seconds_for(card):
        analysis = analyse(card.grid, card.given_start)
        return timed(partial(explain_grid, analysis, card.solution, words, card.chapter))

    seconds = {(name, card.id): seconds_for(card) for name in bundled_decks() for card in load(name).cards}
    return max(seconds, key=seconds.get)


def waiting(uv):
    deck, card = slowest_to_explain()
    for work, most in ((f"explain {deck} --card {card}", 1), ("lessons", 5), ("publish --for web", 5)):
        seconds = median(measured(this_version(uv), *work.split()).seconds for _ in range(7))
        report(f"`{work}`", f"{seconds:.2f} s", f"{most} s", seconds <= most)
    seconds = median(preview_times(PROGRAM, "classic"))
    report("a studio preview", f"{1000 * seconds:.0f} ms", "300 ms", seconds <= 0.3)


def tenfold(_):
    write_catalogues(60, 600)
    for work in (
        "worksheets {}.yaml",
        "convert {0}.yaml -o {0}.xlsx --force",
        "validate {}.xlsx",
        "export {}.yaml --theme reef",
        "publish {}.yaml --for web",
    ):
        compare_tenfold(work, 60)
    write_courses(72, 720)
    compare_tenfold("lessons course-{}.yaml", 72)


def compare_tenfold(work, count):
    usual, large = (measured(PROGRAM, *work.format(cards).split()) for cards in (count, 10 * count))
    ratio = large.seconds / usual.seconds
    result = f"{large.seconds:.1f} s, {ratio:.1f}x the time of {count} cards; {large.megabytes:.0f} MB"
    report(f"`{work.format(10 * count)}`", result, "10x; 200 MB", ratio <= 10 and large.megabytes < 200)


def write_courses(*counts):
    """course-COUNT.yaml for each count: the course's cards, and then turned and renamed versions of them."""
    cards = load("course").cards
    entries = []
    for number in range(max(counts) // len(cards)):
        for card in cards:
            disguise = versions(card.grid)[number]
            start = ""
            if card.given_start:
                start = f", given_start: {disguise.stop(card.given_start, card.grid.shape)}"
            entries.append(f"  - {{grid: {disguise.grid(card.grid)}{start}}}\n")
    for count in counts:
        Path(f"course-{count}.yaml").write_text("cards:\n" + "".join(entries[:count]))


def ink(_):
    for command in ("export", "kit"):
        run_process(PROGRAM, command, "-o", "full.pdf")
        run_process(PROGRAM, command, "-o", "low.pdf", "--low-ink")
        full, low = (darkness(Path(name).read_bytes(), dpi=300) for name in ("full.pdf", "low.pdf"))
        result = f"{low:.1%} beside {full:.1%}: {low / full:.2f} of the ink"
        report(f"`{command} --low-ink`", result, "0.5", low <= full / 2)


COSTLIEST_DUEL = "AFFB/CBAC/BACF/FCBA"
"""The costliest that a short search found."""


def player(_):
    classic = load("classic")
    folder = publish(classic, "classic-web", target="web")
    size = (folder / "index.html").stat().st_size / 1000
    report("the classic deck's page", f"{size:.0f} kB", "600 kB", size <= 600)
    with timed_player(folder) as page:
        times = [seconds for card in classic.cards[::10] for seconds in tap_times(page, card)]
    result = f"{1000 * median(times):.0f} ms; the slowest of {len(times)}, {1000 * max(times):.0f} ms"
    report("a tap answered", result, "50 ms", median(times) <= 0.05)
    grids = [*latin_squares(), COSTLIEST_DUEL]
    Path("costly.yaml").write_text("cards:\n" + "".join(f"  - grid: {grid}\n" for grid in grids))
    deck = load("costly.yaml")
    with timed_player(publish(deck, "costly-web", target="web")) as page:
        for work, measure in (("a hint", hint_time), ("the perfect computer's move", computer_time)):
            costliest = max(deck.cards, key=partial(measure, page))
            seconds = median(measure(page, costliest) for _ in range(5))
            report(f"{work} on {costliest.grid}", f"{1000 * seconds:.0f} ms", "200 ms", seconds <= 0.2)


BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (export, costly, grading, generate, start, waiting, scale, tenfold, ink, player)
}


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
