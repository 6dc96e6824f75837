"""Aftermath's heaviest taps, in CPU time on CPython: an adventure, an attack's live odds, and a turn of a fight."""

import time

import rollbook_site
from rollbook.render import form_html

RUNS = 200


def report(title, run, runs=RUNS):
    run(0)
    times = []
    for seed in range(runs):
        start = time.process_time()
        run(seed)
        times.append(1000 * (time.process_time() - start))
    times.sort()
    print(f"{title:44}{times[runs // 2]:8.1f}{times[runs * 19 // 20]:8.1f}{times[-1]:8.1f}", flush=True)


def main():
    book = rollbook_site.load()
    game = book.games["aftermath"]
    print(f"{'ms':44}{'median':>8}{'95%':>8}{'worst':>8}")
    report("an adventure", lambda seed: book.roll("aftermath/adventure", seed=seed))
    report("a foe from any template", lambda seed: book.roll("aftermath/foe", seed=seed))
    fight = book.roll("aftermath/fight", samples="sgt-yoko,kenaniah,zafar", bestiary="hunter-killer:12,robotron:7")
    report("12 Rabble attack", lambda seed: book.act(fight, "attack", who="Hunter Killers", seed=seed))
    for shots in (1, 2, 4):
        inputs = {"weapon": "assault-rifle", "agility": 2, "ranged": 4, "armour": 2, "lifeblood": 13, "shots": shots}
        report(f"live odds, shots: {shots}", lambda _, inputs=inputs: form_html(game, "attack", inputs), 20)


if __name__ == "__main__":
    main()
