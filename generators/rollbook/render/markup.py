"""Elements, with every attribute escaped."""

import json
from functools import lru_cache
from html import escape


def text(value: object) -> str:
    return escape(str(value), quote=False)


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def opening(name: str, css: str = "", /, **attributes: object) -> str:
    """False and None leave an attribute out; True gives it no value; a mapping or a list goes in as JSON."""
    parts = [name, f'class="{escape(css)}"'] if css else [name]
    for key, value in attributes.items():
        if value is True:
            parts.append(key.replace("_", "-"))
        elif value is not None and value is not False:
            written = as_json(value) if isinstance(value, dict | list) else str(value)
            parts.append(f'{key.replace("_", "-")}="{escape(written)}"')
    return f"<{' '.join(parts)}>"


# Most elements of a result have a class and nothing more.
_plain_opening = lru_cache(maxsize=256)(opening)


def element(name: str, css: str = "", inner: str = "", /, **attributes: object) -> str:
    """`inner` is HTML already."""
    return f"{opening(name, css, **attributes) if attributes else _plain_opening(name, css)}{inner}</{name}>"


def optional(name: str, css: str, inner: str) -> str:
    return element(name, css, inner) if inner else ""
