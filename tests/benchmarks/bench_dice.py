"""Rolling beside d20, and exact odds beside icepool. Times are CPU time, the best of several tries."""

import resource
import shutil
import subprocess
import sys
import time

import d20

import rollbook
from rollbook.dice import parse

TRIES = 3
ICEPOOL = "from icepool import Pool, d4, d6, d8, d10, d12, d20, d100, highest"

# Ours, the target, and each good way to ask icepool, of which the quickest counts.
# icepool explodes 9 deep, its default, or less: so it is given the smaller job.
ODDS = [
    ("100d6", 20, ["100 @ d6"]),
    ("200d20", 20, ["200 @ d20"]),
    ("30d6+30d8", 2, ["30 @ d6 + 30 @ d8"]),
    ("40d6ro1", 2, ["40 @ d6.reroll([1], depth=1)"]),
    ("4d6kh3", 2, ["d6.highest(4, 3)"]),
    ("20d10kh5", 2, ["d10.highest(20, 5)", "d10.pool(20).highest(5).sum()"]),
    ("50d20kh10", 2, ["d20.highest(50, 10)", "d20.pool(50).highest(10).sum()"]),
    ("10d100kh1", 2, ["d100.highest(10, 1)"]),
    ("5d100kl3", 2, ["d100.lowest(5, 3)"]),
    ("30d6dl1", 2, ["d6.highest(30, 29)"]),
    ("15d10dl5dh5", 2, ["d10.middle(15, 5)", "d10.pool(15)[5:10].sum()"]),
    ("30d10>=8", 2, ["30 @ (d10 >= 8)"]),
    ("200d6>=5", 2, ["200 @ (d6 >= 5)"]),
    ("20d10kh8>=7", 2, ["(d10 >= 7).highest(20, 8)"]),
    ("3d6!", 2, ["3 @ d6.explode()"]),
    ("10d6!", 2, ["10 @ d6.explode()"]),
    ("20d10!10>=8", 2, ["20 @ d10.explode().map(lambda t: t // 10 + (t % 10 >= 8))"]),
    ("8d10!!kh4", 2, ["d10.explode().highest(8, 4)"]),
    ("6d6!kh3", 2, ["d6.explode_to_pool(6, depth=3).highest(3).sum()"]),
    ("{d6!,d8!}kh1", 2, ["highest(d6.explode(), d8.explode())"]),
    ("{d4!,d6!,d8!,d10!,d12!}kh3", 2, ["Pool([d.explode() for d in (d4, d6, d8, d10, d12)]).highest(3).sum()"]),
    ("d6!+d8!+d10!", 2, ["d6.explode() + d8.explode() + d10.explode()"]),
    ("2d6!-2d6!", 2, ["2 @ d6.explode() - 2 @ d6.explode()"]),
    ("{d6,d8,d10}kh1", 2, ["highest(d6, d8, d10)"]),
    ("{d4,d6,d8,d10,d12,d20}kh3", 2, ["Pool([d4, d6, d8, d10, d12, d20]).highest(3).sum()"]),
    ("{d6,d6,d6,d8,d8,d8,d12,d12}kl4", 2, ["Pool({d6: 3, d8: 3, d12: 2}).lowest(4).sum()"]),
    ("{2d6,3d4,d12,d8+2}kh2", 2, ["Pool([2 @ d6, 3 @ d4, d12, d8 + 2]).highest(2).sum()"]),
    ("d100xd100", 2, ["d100 * d100"]),
]
ROLLS = [
    ("d20", "1d20"),
    ("d20+5", "1d20+5"),
    ("3d6", "3d6"),
    ("4d6kh3", "4d6kh3"),
    ("(2d6+1)*10+d8", "(2d6+1)*10+1d8"),
    ("4d6ro1", "4d6ro1"),
    ("6d6!", "6d6e6"),
    ("{d6,d8,d10}kh1", "(1d6,1d8,1d10)kh1"),
    ("100d6", "100d6"),
]


def row(work, ours, theirs, target, unit, scale):
    verdict = "" if target is None else f"{target:>4}x  {'met' if theirs >= ours * target else 'MISSED'}"
    print(f"{work:<44}{ours * scale:>10.2f}{theirs * scale:>10.2f} {unit}{theirs / ours:>9.1f}x{verdict}")


def heading(work, peer):
    print(f"\n{work:<44}{'Rollbook':>10}{peer:>10}{'ratio':>13} target")


def in_fresh_process(setup, work):
    program = f"import time; {setup}; start = time.process_time(); {work}; print(time.process_time() - start)"
    return min(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(TRIES))


def bench_odds():
    heading("Exact odds, imports aside", "icepool")
    for text, target, spellings in ODDS:
        ours = in_fresh_process("import rollbook, rollbook.dice.odds", f"rollbook.odds({text!r}).weights")
        theirs = min(in_fresh_process(ICEPOOL, f"({each}).quantities()") for each in spellings)
        row(text, ours, theirs, target if theirs > 0.001 else None, "ms", 1e3)


def per_roll(roll, texts):
    start = time.process_time()
    for text in texts:
        roll(text)
    return (time.process_time() - start) / len(texts)


def bench_rolls():
    heading("A roll", "d20")
    for text, peer_text in ROLLS:
        cases = {
            "repeated": [""] * 1000,
            # More spellings than either library's cache holds, so each is parsed anew.
            "first time": [f"+{number}" for number in range(parse.cache_info().maxsize + 100)],
        }
        for case, endings in cases.items():
            ours, theirs = ([start + ending for ending in endings] for start in (text, peer_text))
            tries = [(per_roll(rollbook.roll, ours), per_roll(d20.roll, theirs)) for _ in range(TRIES)]
            row(f"{text}, {case}", *map(min, zip(*tries, strict=True)), 3, "µs", 1e6)


def whole_process(command):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = used()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return used() - start


def bench_command():
    heading("The whole process", "d20")
    installed = shutil.which("rollbook")
    ours = [*([installed] if installed else [sys.executable, "-m", "rollbook_site"]), "roll", "3d6"]
    theirs = [sys.executable, "-c", "import d20; d20.roll('3d6')"]
    tries = [(whole_process(ours), whole_process(theirs)) for _ in range(TRIES)]
    row("rollbook roll 3d6", *map(min, zip(*tries, strict=True)), 1, "ms", 1e3)


if __name__ == "__main__":
    bench_odds()
    bench_rolls()
    bench_command()
