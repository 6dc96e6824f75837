"""Names in the book's four styles."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.tools import Ask, Roll, Sheet, tool

_SHORTEST_STUMP = 3
_LONGEST_STUMP = 5


class Wanted(NamedTuple):
    style: str
    how_many: int
    modern: str


def _parts(roll: Roll, style: str, used: set[str]) -> list[str]:
    """A word from each of the style's lists. None is used twice until its list runs out."""
    lists = enumerate(roll.game.rules["names"][style], 1)
    parts = [roll.pick(f"part-{n}", [word for word in words if word not in used] or words) for n, words in lists]
    used.update(parts)
    return parts


def _stump(word: str) -> str:
    """The first syllable or so: up to the consonant that follows a vowel."""
    ends = range(_SHORTEST_STUMP, min(len(word), _LONGEST_STUMP) + 1)
    return word[: next((n for n in ends if word[n - 1] not in "aeiouy" and word[n - 2] in "aeiouy"), _LONGEST_STUMP)]


def _drifted(roll: Roll, modern: list[str]) -> str:
    first, last = modern[0].lower(), modern[-1].lower()
    shifts = roll.game.rules["names"]["shifts"]
    worn = [first.replace(old, new, 1) for old, new in shifts.items() if old in first]
    worn += [f"{first[:n]}'{first[n + 1 :]}" for n in range(1, len(first) - 2) if first[n] in "aeiou"][:1]
    if len(modern) > 1:
        worn += [_stump(first).removesuffix(last[0]) + last, _stump(first) + _stump(last), _stump(first) + last[-3:]]
    return roll.pick("drift", [name.capitalize() for name in worn or [_stump(first)]])


def roll_name(roll: Roll, style: str, modern: str = "", used: set[str] | None = None) -> str:
    names, used = roll.game.rules["names"], set() if used is None else used
    if style not in ("drift", "serial"):
        return "-".join(_parts(roll, style, used))
    words = modern.split() or _parts(roll, "modern", used)
    if style == "drift":
        return _drifted(roll, words)
    return "".join(names["digits"].get(letter, letter) for letter in words[0].upper())


def ask_style(ask: Ask, name: str, label: str) -> str:
    return ask.choice(name, label, ask.game.rules["names"]["styles"], blank="Any")


def ask_names(ask: Ask) -> Wanted:
    style = ask_style(ask, "style", "Style")
    count = ask.number("count", "How many", 1, low=1, high=50)
    modern = ask.text("modern", "A modern name to wear down", help="Try your own.")
    if modern and style not in ("", "drift", "serial"):
        ask.problem("Only lingual drift starts from a modern name. Choose that style, or clear the name.")
    return Wanted(style or ("drift" if modern else ""), count, modern)


@tool("name", "Names", ask=ask_names, about="For a hero, or for whoever the heroes have just met.", source="p. 57")
def name(roll: Roll, wanted: Wanted) -> Sheet:
    styles = roll.game.rules["names"]["styles"]
    names, shown, used = [], [], set[str]()
    for number in range(1, wanted.how_many + 1):
        one = roll.scope(f"name-{number}")
        style = wanted.style or one.pick("style", {key: styles[key] for key in styles if key != "serial"})
        names.append(roll_name(one, style, wanted.modern, used))
        shown.append(blocks.field(styles[style], names[-1], path=one.path()))
    return Sheet(", ".join(names), ", ".join(names), shown)
