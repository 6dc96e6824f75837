"""What is prose in a page's Markdown, and what is code, a link or markup that must stay as it is."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

FENCE = re.compile(r"[\s>]*(`{3,}(?!.*`)|~{3,})")
# A list item, admonition, tab, definition or footnote: what is indented below it is prose.
CONTAINER = re.compile(r"(?:[-*+:]|\d+[.)]|!!!|\?\?\?\+?|===[+!]*|\[\^[^\]]+\]:)\s")
TAB_WIDTH = 4

_WITHIN_PARAGRAPH = r"(?:[^\n]|\n(?![ \t]*\n))"
INLINE_CODE = (
    rf"(?<![\\`])(?P<ticks>`+)(?!`){_WITHIN_PARAGRAPH}+?(?<!`)(?P=ticks)(?!`)"
    r"|<!--(?s:.*?)(?:-->|\Z)"
    r"|<(?P<raw>code|pre|script|style|textarea)\b(?s:.*?)(?:</(?P=raw)>|\Z)"
)
_BRACKETS = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
NOT_PROSE = re.compile(
    "|".join(
        [
            INLINE_CODE,
            r"<(?P<element>a|abbr|button|h[1-6]|kbd|select|summary|svg)\b(?s:.*?)</(?P=element)>",
            r"<span [^<>]*\bdata-[^<>]*>[^<]*</span>",
            r"</?[A-Za-z][^<>]*>",
            r"^[ \t>]*(?:#|-+8<-|!!!|\?\?\?|===|\*?\[[^\]^]+\]:).*",  # A heading, box title, snippet or definition.
            r"^.+\n(?:=+|-+)[ \t]*$",
            rf"{_BRACKETS}(?:\((?:[^()\n]|\([^()\n]*\))*\)|\[[^\[\]]*\])?",
            r"\$\$[^$]+\$\$",
            r"\{\{[^{}]*\}\}|\{(?::| *[#.]| *[\w-]+=)[^{}\n]*\}",  # Another plugin's template, or attributes.
            r"\b(?:https?://|www\.)\S+",
            r"\n[ \t]*\n",  # Each paragraph explains its terms afresh.
            r"&#?\w+;|\\.|(?<!\w):[a-z][\w-]*:",
        ]
    ),
    re.MULTILINE,
)

# What Markdown would act on, even within inline HTML. A star between numbers is a product.
_ACTIVE = re.compile(r"[\\`_\[\]{}|~^\n\ue000-\uf8ff]|\*(?![\d(])|(?<![\d)])\*")
_ACTIVE_IN_HTML = re.compile(r"[\\`*_\[\]{}|~^\n\ue000-\uf8ff]")
# Line breaks and emphasis, which no dice expression runs across.
_DIVIDERS = re.compile(r"\n|\b_|_\b|(?<! )\*(?![\d(])|(?<![\d) ])\*|(?<= )\*(?! )")


def as_text(text: str) -> str:
    """Markdown that shows exactly this text."""
    return _ACTIVE.sub(_entity, text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def as_html(html: str) -> str:
    """Markdown that gives exactly this HTML."""
    return _ACTIVE_IN_HTML.sub(_entity, html)


def without_markup(prose: str) -> str:
    """The same words in the same places, with nothing that could be read as arithmetic."""
    return _DIVIDERS.sub("|", prose)


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def stretches(markdown: str) -> Iterator[tuple[str, bool]]:
    """Cut Markdown into stretches of whole lines, each with whether it is a block of code."""
    lines: list[str] = []
    in_code, fence, after_gap, prose_depth = False, "", True, 0
    for line in markdown.splitlines(keepends=True):
        words = line.strip()
        if fence:
            is_code = True
            if words.lstrip("> ").startswith(fence) and not words.strip(f"> {fence[0]}"):
                fence = ""
        elif opening := FENCE.match(line):
            is_code, fence = True, opening[1]
        elif words:
            spaced = line.expandtabs(TAB_WIDTH)
            depth = (len(spaced) - len(spaced.lstrip())) // TAB_WIDTH
            is_code = depth > prose_depth and (after_gap or in_code)
            if not is_code and CONTAINER.match(words):
                prose_depth = depth + 1
            elif not is_code and after_gap:
                prose_depth = depth
        else:
            is_code = in_code
        if is_code != in_code and lines:
            yield "".join(lines), in_code
            lines = []
        lines.append(line)
        in_code, after_gap = is_code, not words or words[0] == "#"
    if lines:
        yield "".join(lines), in_code


def change_prose(markdown: str, change: Callable[[str], str]) -> str:
    """Change each run of prose in Markdown that holds no block of code."""
    parts, end = [], 0
    for kept in NOT_PROSE.finditer(markdown):
        parts += [change(markdown[end : kept.start()]), kept[0]]
        end = kept.end()
    return "".join([*parts, change(markdown[end:])])
