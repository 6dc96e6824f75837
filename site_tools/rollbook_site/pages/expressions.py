"""The expressions within a page's {{ }}: what counts as one, and a sandbox to work it out in."""

from __future__ import annotations

import operator
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, Undefined
from jinja2.environment import TemplateExpression
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from rollbook.errors import RollbookError, suggest

FILTERS = ("abs", "capitalize", "first", "int", "join", "last", "length", "list", "lower", "max", "min", "sum", "title")
STRING = re.compile(r"\"[^\"]*\"|'[^']*'")
USED_NAME = re.compile(r"(?<![\w.])(?:(rules)\s*[.\[]|(\w+)\s*\()")
# Most directives are of this shape, and a site may have thousands: too many to compile.
PLAIN_CALL = re.compile(r'(\w+)\("([\w/:-]+)"\)')


class _Sandbox(ImmutableSandboxedEnvironment):
    """Reads data and calls directives. It reaches no attribute or method of any object."""

    intercepted_binops = frozenset(["*", "**", "%"])

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            return obj[argument]
        if isinstance(obj, Mapping):
            for key in (argument, str(argument)):  # Compiled content has only text for keys.
                if key in obj:
                    return obj[key]
            raise RollbookError(f"There is no '{argument}' there. {suggest(str(argument), map(str, obj))}")
        if isinstance(obj, list | tuple) and isinstance(argument, int) and -len(obj) <= argument < len(obj):
            return obj[argument]
        raise RollbookError(f"There is no '{argument}' in {obj!r:.60}.")

    def call_binop(self, context: Context, symbol: str, left: Any, right: Any) -> Any:
        if symbol == "%" and left in ("%+d", "%02d"):
            return left % right
        if symbol == "**" or not all(isinstance(each, int | float) for each in (left, right)):
            raise RollbookError("A page can add, subtract, multiply and divide numbers, and no more.")
        return (operator.mul if symbol == "*" else operator.mod)(left, right)


def signed(number: int | str) -> str:
    return f"{int(number):+d}"


_SANDBOX = _Sandbox(undefined=StrictUndefined)
_SANDBOX.globals.clear()
_SANDBOX.filters = {name: _SANDBOX.filters[name] for name in FILTERS} | {"signed": signed}


def uses(expression: str, names: Collection[str]) -> bool:
    """Whether an expression is Rollbook's. Another plugin may own the rest."""
    return any((data or call) in names for data, call in USED_NAME.findall(STRING.sub("", expression)))


def evaluate(expression: str, names: Mapping[str, Any]) -> object:
    try:
        if (call := PLAIN_CALL.fullmatch(expression)) and call[1] in names:
            return names[call[1]](call[2])
        value = _compiled(expression)(**names)
        return str(value) if isinstance(value, Undefined) else value
    except (TemplateError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        cause = re.sub(r"^\w+\.", "", str(error)).rstrip(".")
        raise RollbookError(f"Cannot work out {{{{ {expression[:80]} }}}}: {cause}.") from error


@lru_cache(maxsize=4096)
def _compiled(expression: str) -> TemplateExpression:
    return _SANDBOX.compile_expression(expression, undefined_to_none=False)
