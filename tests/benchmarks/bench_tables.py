"""A roll on a small and on a huge table, and every bundled tool from Python and the command line."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rollbook_site
from rollbook.errors import RollbookError

SLOWEST_SHOWN = 8


def median_ms(work, tries):
    times = []
    for number in range(tries):
        start = time.perf_counter()
        work(number)
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000


def table_sizes():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "long")
        game.mkdir()
        tables = (
            f"  t{size}:\n    rows:\n" + "".join(f"      - Row {n}\n" for n in range(size)) for size in (10, 10_000)
        )
        (game / "tables.yml").write_text("tables:\n" + "".join(tables))
        book = rollbook_site.load(folder)
        small, huge = (median_ms(lambda _, t=t: book.roll(f"long/{t}"), 5000) for t in ("t10", "t10000"))
    print(f"10 rows {small * 1000:.0f} µs, 10,000 rows {huge * 1000:.0f} µs: {huge / small:.2f}x (target: at most 2x)")


def tools():
    book, rolls, odds = rollbook_site.load(), {}, {}
    for game in book.games.values():
        for name, tool in game.tools.items():
            what = f"{game.id}/{name}"
            try:
                rolls[what] = median_ms(lambda seed, what=what: book.roll(what, seed=seed), 21)
                for field in tool.odds:
                    odds[f"{what} {field}"] = median_ms(lambda _, w=what, f=field: book.odds(w, field=f), 1)
            except RollbookError:
                continue  # It needs a saved result.
    for title, times in (("rolls", rolls), ("first odds", odds)):
        print(f"\nPython, {len(times)} {title}: median {statistics.median(times.values()):.2f} ms. The slowest:")
        for what in sorted(times, key=times.get, reverse=True)[:SLOWEST_SHOWN]:
            print(f"  {times[what]:8.2f} ms  {what}")


def commands():
    print("\nThe whole process:")
    lines = ["roll 3d6", "odds 100d6", "list", "roll aftermath/world", "roll aftermath/character"]
    lines += ["odds aftermath/world --field technology", "odds wreck-age/attack dice=6 target=4 power=10 defence=6"]
    for line in lines:
        command = [sys.executable, "-m", "rollbook_site", *line.split()]
        took = median_ms(lambda _, command=command: subprocess.run(command, check=True, capture_output=True), 5)
        print(f"  {took:8.0f} ms  rollbook {line}")


if __name__ == "__main__":
    table_sizes()
    tools()
    commands()
