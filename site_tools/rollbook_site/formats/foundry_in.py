"""Foundry VTT's RollTables, v11 to v13."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.tables.cells import literal
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import is_dice
from rollbook_site.formats.html_text import paragraphs
from rollbook_site.formats.sweep import Row, sweep

_ENRICHED = re.compile(
    r"(?:\[\[(?P<roll>(?:[^\[\]]|\[[^\[\]]*\])+)\]\]|[@&](?P<kind>[A-Za-z]{1,20})\[(?P<target>[^\[\]]+)\])"
    r"(?:\{(?P<label>[^{}]*)\})?"
)
_MODIFIER = re.compile(r"(?<=[\d}f])(rr|r|x|k(?![hl])|d(?![hlf%\d])|cs)([<>]=?|=)?(\d*)")
# To Foundry, d66 is one die of 66 sides.
_WHOLE_DICE = {"66": "((d6-1)*11+d11)", "666": "((d6-1)*111+d111)"}


def is_roll_table(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("results"), list) and "name" in data


def notation(formula: str) -> str:
    """A Foundry formula in Rollbook's notation."""

    def modifier(found: re.Match[str]) -> str:
        name, test, number = found[1], found[2] or "", found[3]
        if test in ("<", ">") and number:
            test, number = f"{test}=", str(int(number) + (1 if test == ">" else -1))
        if name == "cs":
            return f"{test or '='}{number}"
        test = test.removeprefix("=")
        if name == "x":
            return f"!({test}{number})" if test else f"!{number}"
        return {"r": "ro", "rr": "rr", "k": "kh", "d": "dl"}[name] + test + (number or "1")

    text = re.sub(r"\s+|\[[^\[\]]*\]", "", formula.casefold())
    if "@" in text or ("/" in text and "floor(" not in text):
        raise RollbookError(f"the formula '{formula[:60]}' needs an actor, or gives fractions. Make it plain dice.")
    text = re.sub(r"(d\d+)d(?=\d)", r"\1dl", _MODIFIER.sub(modifier, text.replace("floor(", "(")))
    text = re.sub(r"(\d{0,3})d(666?)(?!\d)", lambda m: f"({'+'.join([_WHOLE_DICE[m[2]]] * int(m[1] or 1))})", text)
    dice.parse(text)
    return text


def read_roll_table(table: Mapping[str, Any], line: int = 1) -> Found:
    found, own = Found(line, str(table["name"])), _own(table)
    found.id = str(own.get("id", ""))
    exported_as = str(((table.get("_stats") or {}).get("exportSource") or {}).get("uuid") or "")
    found.aliases = [*filter(None, [table.get("_id"), exported_as.rpartition(".")[2]]), f"name:{found.title}"]
    results = [result for result in table["results"] if _range_of(result)]
    if left_out := len(table["results"]) - len(results):
        found.notes.append((line, f"{left_out} of its results have no range, and were left out."))
    if not results:
        return found
    formula = str(table.get("formula") or "").strip() or f"1d{max(int(result['range'][1]) for result in results)}"
    found.head = {
        "about": literal(_cell(table.get("description") or "", {}, as_text=True)),
        "dice": own["dice"] if own.get("formula") == formula else notation(formula),
        # Foundry rolls only what stands in [[ ]].
        "inline": False,
    } | dict(own.get("table", {}))
    found.head.pop("deck", None)
    found.head |= {"deck": True} if table.get("replacement") is False else {}
    # An export gives a row with several ranges a result for each.
    firsts: dict[Any, int] = {}
    entries = [firsts.setdefault((_own(r).get("part", [at])[0], _markup(r)), at) for at, r in enumerate(results)]
    ranges = [(int(r["range"][0]), int(r["range"][1]), entry) for r, entry in zip(results, entries, strict=True)]
    sweep(found, ranges, lambda together: _row([results[at] for at in together]))
    return found


def _own(document: Mapping[str, Any]) -> Mapping[str, Any]:
    """What Rollbook's export put there."""
    return (document.get("flags") or {}).get("rollbook") or {}


def _range_of(result: Mapping[str, Any]) -> bool:
    ends: Sequence[Any] = result.get("range") or []
    return len(ends) == 2 and None not in ends and int(ends[0]) <= int(ends[1])


def _markup(result: Mapping[str, Any]) -> str:
    return str(result.get("text") or result.get("description") or "")


def _document(result: Mapping[str, Any]) -> str:
    """The UUID of what a result points at."""
    if result.get("type") in (0, "text", None):
        return ""
    collection = result.get("documentCollection") or result.get("collection") or ""
    target = result.get("documentId") or result.get("resultId") or ""
    prefix = "Compendium." if result.get("type") in (2, "pack") else ""
    return str(result.get("documentUuid") or (f"{prefix}{collection}.{target}" if collection else ""))


def _row(results: Sequence[Mapping[str, Any]]) -> Row:
    row: Row = {}
    texts: list[str] = []
    links: dict[str, str] = {}
    drawn: Counter[tuple[str, str]] = Counter()
    calls = []
    for result in results:
        own, uuid, markup = _own(result), _document(result), _markup(result)
        if "call" in own:
            calls += [dict(own["call"])] if own["call"] else []
        elif own.get("shown") == markup and len(results) == 1 + sum("call" in _own(each) for each in results):
            row = dict(own["row"])
        else:
            name = "" if result.get("text") else " ".join(str(result.get("name") or "").split())
            words = _cell(markup, links)
            texts.append(": ".join(filter(None, [literal(name), "" if words == name else words])))
            if uuid:
                drawn[uuid, name or words] += 1
    calls += [_call(uuid, label, count) for (uuid, label), count in drawn.items()]
    calls += [_call(uuid, label, 1) | {"mention": True} for label, uuid in links.items()]
    counts = Counter(filter(None, texts))
    text = "; ".join(f"{words} ×{count}" if count > 1 else words for words, count in counts.items())
    return {"cells": [text]} | row | ({"then": calls} if calls else {})


def _call(uuid: str, label: str, count: int) -> dict[str, Any]:
    """Whether it is a table is known once all files are read. A compendium's link may not say."""
    by_name = [f"name:{label}"] if "table" in uuid.casefold() else []
    names = [uuid.rpartition(".")[2], *by_name]
    return {"table": names, "repeats": True, "link": [label, uuid]} | ({"count": str(count)} if count > 1 else {})


def _cell(html: str, links: dict[str, str], as_text: bool = False) -> str:
    """Gathers the links in it, by label."""
    text, pieces, done = " ".join(paragraphs(html)), [], 0
    escape = str if as_text else literal
    for found in _ENRICHED.finditer(text):
        label, rolled = found["label"], found["roll"]
        if found["kind"]:
            label = label or re.split(r"[.|]", found["target"])[-1 if found["kind"] in ("UUID", "Compendium") else 0]
            if found[0][0] == "@":
                links[label] = found["target"] if found["kind"] == "UUID" else f"{found['kind']}.{found['target']}"
            piece = escape(label)
        elif rolled.startswith("/"):
            piece = escape(label or _command(rolled))
        else:
            formula = _rollable(rolled)
            piece = f"[[{formula}]]" if formula and not as_text else escape(formula or found[0])
        pieces += [escape(text[done : found.start()]), piece]
        done = found.end()
    return "".join(pieces) + escape(text[done:])


def _rollable(formula: str) -> str:
    try:
        return text if is_dice(text := notation(formula.partition("#")[0])) else ""
    except RollbookError:
        return ""


def _command(rolled: str) -> str:
    """The words on a button such as [[/r d8]] or [[/save con 15]]."""
    name, _, rest = rolled[1:].partition(" ")
    rest = rest.partition("#")[0].strip()
    if name in ("save", "check", "skill") and (target := re.search(r"(?:dc=)?(\d+)", rest)):
        return f"DC {target[1]} {re.sub(r'[a-z]+=', '', rest.replace(target[0], '')).strip().title()}"
    return rest or name
