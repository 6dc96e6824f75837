"""How long cards take to lay out. 500 must take under 3 s, and four times as many under six times as long.

The limits are on the CPU time of the page's thread, which other programs disturb least.
"""

import sys
import time
from itertools import cycle, islice

import rollbook_site
from rollbook.render.cards import face_html
from rollbook_site.browser import chromium
from rollbook_site.cards.decks import Job, Ready
from rollbook_site.cards.pdf import Options, Printer

COUNTS = (500, 2000)
LIMIT_SECONDS = 3
WORST_GROWTH = 6
ROWS_ON_A_CARD = 19
REPEATS = 2


def timed(printer, game, faces):
    """The best of a few, from HTML to pages laid out for printing. No face is a copy, so each is measured."""
    job = Job("", "", "cards", [list(map(str, range(len(faces))))])
    devtools = printer.page.context.new_cdp_session(printer.page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clocks():
        metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
        return metrics["ThreadTime"], time.perf_counter()

    times = []
    for _ in range(REPEATS):
        before = clocks()
        summary = printer.lay_out(game, job, lambda at: faces[int(at)], Options())
        printer.page.evaluate("document.body.offsetHeight")
        times.append([end - start for start, end in zip(before, clocks(), strict=True)])
    devtools.detach()
    return *min(times), int(summary.split()[0])


def one_table(game, cards):
    rows = "".join(f"<tr><th>{at}</th><td>Find number {at}</td></tr>" for at in range(cards * ROWS_ON_A_CARD))
    table = f"<table><thead><tr><th>Roll</th><th>Find</th></tr></thead><tbody>{rows}</tbody></table>"
    return [face_html(game, "", "table", "Finds", table, kind="Table")]


def main():
    games = [Ready(game) for game in rollbook_site.load().games.values()]
    game = games[0].game
    every = [ready.face(ref) for ready in games for deck in ready.decks for ref in deck.refs]
    tables = [face for face in every if 'data-emblem="table"' in face]
    cases = {
        "bundled decks": lambda count: list(islice(cycle(every), count)),
        "tables alone": lambda count: list(islice(cycle(tables), count)),
        "one long table": lambda count: one_table(game, count),
    }
    missed = []
    with chromium() as browser:
        printer = Printer(browser)
        printer.page.emulate_media(media="print")
        for name, faces in cases.items():
            each = {}
            for count in COUNTS:
                seconds, elapsed, cards = timed(printer, game, faces(count))
                each[count] = seconds / cards
                print(f"{name:<15} {cards:>5} cards {seconds:6.2f} s of CPU {elapsed:6.2f} s elapsed", flush=True)
            if 500 * each[500] > LIMIT_SECONDS or 4 * each[2000] > WORST_GROWTH * each[500]:
                missed.append(name)
    return f"Too slow: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
