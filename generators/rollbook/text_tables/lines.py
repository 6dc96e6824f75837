"""Text copied from a PDF: each row starts with its range, and runs on over any number of lines."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.tables.cells import literal
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import dice_in, is_die_header, is_key, names_a_roll, settle_dice, spans_of

_TYPESETTING = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\f": "", "\xa0": " "})
_KEY = (
    r"[-−<>≤≥]?\d{1,6}(?: ?[-‐‑‒–—−] ?\d{1,6}| to \d{1,6}|(?:, ?\d{1,2})+)?"
    r"(?:\+|[-–](?= )| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under))?"
)
_ROW = re.compile(rf"\(?({_KEY})(?:( ?[.…]{{2,}}|[.:)]|\s?[|\t]| [-–—=](?= )|\s(?=\s)|$)\s*(?<![.:](?=\d))|\s)(.*)")
# Where a dash follows each range, "2 - 3 wolves" is the row 2.
_DASHED_ROW = re.compile(rf"({_KEY})( [-–—] )(.*)")
# Some PDF readers copy a whole table as one line, and some books print it so.
_RUN_ON = re.compile(r" (?=\d{1,3}(?:[-–]\d{1,3})?[.:)]? [A-Z])|[,;:] (?=\d{1,3}(?:[-–]\d{1,3})?[.:)]? \w)")
_BULLET = re.compile(r"^[-*•·◦▪–] +")
# After these, a hyphen at the end of a line belongs to the word.
_HYPHENATED = re.compile(r"(?:\d|\b(?:well|half|self|ill|non|one|two|three|four|six|long|high|low))-$", re.I)
_MOST_TITLE_LINES = 3
_MOST_AHEAD = 8
_LONGEST_ROW = 20_000


class _Start(NamedTuple):
    """A line that starts with a number, and so may start a row."""

    at: int
    key: str
    low: int
    high: int
    text: str
    # Set off by a sign or a capital, unlike "10 feet wide".
    clear: bool


def read_lines(text: str, name: str = "") -> list[Found]:
    lines = [line.strip() for line in text.translate(_TYPESETTING).split("\n")]
    starts = _starts(lines)
    readings = _falling(starts), _runs(lines, starts), _falling([start for start in starts if start.clear])
    runs = max(readings, key=lambda runs: sum(map(len, runs)))
    if not runs and sum(map(bool, lines)) <= _MOST_TITLE_LINES and (broken := _RUN_ON.sub("\n", text)) != text:
        return [found for found in read_lines(broken, name) if "range" in found.rows[0]] or _list(lines, name)
    if not runs:
        return _list(lines, name)
    tops = [0, *(_top(lines, before[-1].at, run[0].at) for before, run in pairwise(runs))]
    return [_table(lines, run, top, end) for run, top, end in zip(runs, tops, [*tops[1:], len(lines)], strict=True)]


def _starts(lines: list[str]) -> list[_Start]:
    is_dashed = sum(bool(re.match(r"\d+ [-–—] \D", line)) for line in lines) > 1
    return [
        start
        for at, (above, line) in enumerate(pairwise(["", *lines]))
        # Not the end of "(see page 3)".
        if not (above.count("(") > above.count(")") and re.match(r"\d+\)", line))
        if (start := _start(at, line, is_dashed))
    ]


def _start(at: int, line: str, is_dashed: bool = False) -> _Start | None:
    row = (is_dashed and _DASHED_ROW.fullmatch(line)) or _ROW.fullmatch(line)
    if not row or not is_key(row[1]):
        return None
    ends = [end for span in spans_of(row[1]) for end in span if end is not None] or [0]
    clear = bool(row[3]) and (row[2] is not None or not (row[3][0].islower() or row[3][0].isdigit()))
    return _Start(at, row[1], min(ends), max(ends), row[3], clear)


def _carries_on(before: _Start, start: _Start) -> bool:
    """By one, or from 16 to 21 as d66 does."""
    return start.low == before.high + 1 or (before.high > 10 and before.high % 10 == 6 and start.low == before.high + 5)


def _falling(starts: list[_Start]) -> list[list[_Start]]:
    """Tables that are printed from the highest roll down, if all of them are."""
    runs: list[list[_Start]] = []
    for start in starts:
        if runs and _carries_on(start, runs[-1][-1]):
            runs[-1].append(start)
        else:
            runs.append([start])
    return runs if all(len(run) > 1 for run in runs) else []


def _runs(lines: list[str], starts: list[_Start]) -> list[list[_Start]]:
    """The lines that do start rows, table by table."""
    runs: list[list[_Start]] = []
    top: int | None = None
    for index, start in enumerate(starts):
        ahead = starts[index + 1 : index + _MOST_AHEAD]
        leads = any(_carries_on(start, each) for each in ahead[:3])
        last = runs[-1][-1] if runs else None
        header = next(
            filter(None, map(_header_dice, lines[max(last.at + 1 if last else 0, start.at - 3) : start.at])), ""
        )
        if last and _carries_on(last, start) and last.high != top:
            rival = next((each for each in ahead if each.clear or (not last.clear and _carries_on(start, each))), None)
            if start.clear or not rival or rival.low != start.low:
                runs[-1].append(start)
        elif not last or (
            start.low <= last.high and (header or (start.low == 1 and leads and not lines[start.at - 1]))
        ):
            if leads or (start.clear and (header or start.low == 1) and ahead):
                runs.append([start])
                top = dice.parse(header).bounds()[1] if header else None
        elif any(_carries_on(last, each) for each in ahead) or not start.text:
            continue
        elif (leads and (start.clear or not last.clear)) or (
            start.clear and (last.high != top or start.low == top + 1)
        ):
            # A gap or an overlap, for the table's checks to report.
            runs[-1].append(start)
    return [run for run in runs if len(run) > 1]


def _header_dice(line: str) -> str:
    """The dice of a line such as "d6 Weather" or "Weather (2d6)"; not of a row's last words, "takes d6 damage."."""
    words = line.split()
    if not words or line[-1] == "." or not (names_a_roll(words[0].rstrip(":")) or is_die_header(words[-1])):
        return ""
    is_prose = len(words) > 1 and words[is_die_header(words[0])][0].islower()
    return "" if is_prose else dice_in(line)


def _top(lines: list[str], last_row: int, first_row: int) -> int:
    """Where a later table's title or header starts."""
    at = first_row
    while at > last_row + 1 and not lines[at - 1]:
        at -= 1
    gap = next((each for each in range(at - 1, last_row, -1) if not lines[each]), None)
    if gap is not None:
        return gap
    header = next((each for each in range(at - 1, last_row, -1) if _header_dice(lines[each])), first_row)
    above = lines[header - 1]
    return header - (header - 1 > last_row and above[:1].isupper() and above[-1] not in ".!?")


def _table(lines: list[str], run: list[_Start], top: int, end: int) -> Found:
    above = [line for line in lines[top : run[0].at] if line]
    found = Found(run[0].at + 1)
    header = next((line for line in reversed(above[-_MOST_TITLE_LINES:]) if _header_dice(line)), "")
    names = [_without_dice(line) for line in above[-_MOST_TITLE_LINES:] if line[-1] not in ".!?"]
    found.title, found.declared = next(filter(None, names), ""), bool(header)
    if about := [line for line in above[-_MOST_TITLE_LINES:] if line[-1] in ".!?" and line[0].isupper()]:
        found.head["about"] = literal(" ".join(about))
    if run[-1].at - run[0].at < len(run) and not any(start.text for start in run):
        _by_columns(found, run, [line for line in lines[run[-1].at + 1 : end] if line])
    else:
        _by_rows(found, run, lines, end, header)
    _unfold(found, run[-1], dice_in(header))
    lowest = min(start.low for start in run)
    for row in found.rows:
        row["cells"] = [literal(row["cells"][0])]
        # "6-" is 6 or less; but in "1- Fog, 2- Rain" the dash only sets the text off.
        if row["range"].rstrip("-–") != str(lowest) or lowest == 1:
            row["range"] = row["range"].rstrip("-–")
    settle_dice(found, header, *above)
    return found


def _by_columns(found: Found, run: list[_Start], texts: list[str]) -> None:
    """Some PDF readers copy all the ranges, and then all the texts."""
    for start, text in zip(run, [*texts, *[""] * len(run)], strict=False):
        found.add(start.at + 1, [text], start.key)
    if len(texts) != len(run):
        cause = f"{len(run)} ranges stand above {len(texts)} lines of text, as if copied column by column."
        found.faults.append((found.line, f"{cause} Give each row one line, or put each text after its range."))


def _by_rows(found: Found, run: list[_Start], lines: list[str], end: int, header: str) -> None:
    for start, stop in zip(run, [*(each.at for each in run[1:]), end], strict=True):
        words = start.text
        for at in range(start.at + 1, stop):
            if words and not lines[at] and start is run[-1] and any(lines[at:stop]):
                found.notes.append((at + 2, "the text below the last row was left out."))
                break
            if lines[at].isdecimal() and words and (words[-1] in ".!?" or {"", header} & {*lines[at - 1 : at + 2]}):
                found.notes.append((at + 1, f"'{lines[at]}' looks like a page number, and was left out."))
            elif lines[at] != header:
                words = _joined(words, lines[at])
        found.add(start.at + 1, [" ".join(words.replace("\xad", "").split())], start.key)


def _without_dice(line: str) -> str:
    words = [word for word in line.split() if not is_die_header(word) and not names_a_roll(word.strip("():"))]
    half = len(words) // 2
    return " ".join(words[:half] if words[:half] == words[half:] else words).strip("#*: ")


def _joined(words: str, line: str) -> str:
    if len(words) > _LONGEST_ROW:
        raise RollbookError(f"the row '{words[:30]}…' runs past {_LONGEST_ROW:,} characters. Copy the table alone.")
    if words.endswith("\xad") or _HYPHENATED.search(words[-8:]):
        return words + line
    if words.endswith("-") and words[-2:-1].isalpha():
        return words[:-1] + line if line[:1].islower() else words + line
    return f"{words} {line}" if words and line else words or line


def _unfold(found: Found, last: _Start, die: str) -> None:
    """Columns side by side come out of a PDF as "1 Fog 4 Rain": each row's text holds the next column's row."""
    top, first = dice.parse(die).bounds()[1] if die else None, 0
    while last.high != top:
        rows, tails = found.rows[first:], []
        for row in rows:
            text = row["cells"][0]
            tail = next(
                (
                    start
                    for number in re.finditer(r"(?<= )\d", text)
                    if (start := _start(number.start(), text[number.start() :][:400])) and _carries_on(last, start)
                    if start.clear or (die and start.text)
                ),
                None,
            )
            if not tail:
                break
            tails.append(last := tail)
        if not tails or len(tails) < len(rows) - 1 or (len(tails) < 2 and not die):
            return
        count = len(found.rows)
        for row, line, tail in zip(rows, found.lines[first:], tails, strict=False):
            text = row["cells"][0]
            row["cells"] = [text[: tail.at].rstrip(" ,;")]
            found.add(line, [tail.text + text[tail.at + 400 :]], tail.key)
        first = count


def _list(lines: list[str], name: str) -> list[Found]:
    """With no numbers, each line is a row; or each bullet, if there are any."""
    found, header = Found(), ""
    numbered = [(at + 1, line) for at, line in enumerate(lines) if line]
    bulleted = sum(bool(_BULLET.match(line)) for _, line in numbered) > 1
    for number, line in numbered:
        if not found.rows and (_header_dice(line) or line[-1] == ":" or (bulleted and not _BULLET.match(line))):
            header, found.title = header or _header_dice(line), found.title or _without_dice(line)
        elif bulleted and not _BULLET.match(line):
            found.rows[-1]["cells"] = [_joined(found.rows[-1]["cells"][0], literal(line))]
        else:
            found.add(number, [literal(_BULLET.sub("", line))])
    settle_dice(found, header, name)
    found.doubt = "" if found.head.get("dice") else "it is a list that names no dice"
    return [found] if len(found.rows) > 1 else []
