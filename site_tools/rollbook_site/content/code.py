"""Finding a game's Python tools."""

import importlib
import pkgutil
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from rollbook.names import slug
from rollbook.tools.tool import Presenter, Tool
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import Place


class Code(NamedTuple):
    module: str
    path: Path


def find_code(draft: Draft, folder: Path) -> tuple[Code | None, dict[str, Any]]:
    """The game's package or module, and the index by which the engine imports each tool alone."""
    index: dict[str, Any] = {"tools": {}, "presenters": {}}
    own = folder / "tools.py"
    try:
        if draft.settings.tools:
            code, modules = _package(draft.settings.tools)
        elif own.is_file():
            code, modules = _beside(draft.id, own)
        else:
            return None, index
    except Exception as error:  # An author's module can raise anything as it is imported.
        draft.complain(_place_of(error, draft, own), f"the tools cannot be imported: {error!r}")
        return None, index
    for module in modules:
        # A thing may have several names in its module.
        for attribute, thing in {id(thing): (name, thing) for name, thing in vars(module).items()}.values():
            if isinstance(thing, Tool) and _is_at_home(thing.rule, module):
                _add_tool(draft, index["tools"], thing, module, attribute)
            elif isinstance(thing, Presenter) and _is_at_home(thing.draw, module):
                draft.expect(thing.catalog, _place(module, thing.draw), "catalog", "catalogs")
                index["presenters"][thing.catalog] = {"modules": [module.__name__], "attribute": attribute}
    return code, index


def _is_at_home(function: Any, module: ModuleType) -> bool:
    """Not one that the module merely imports from a neighbour."""
    home = sys.modules.get(getattr(function, "__module__", ""), module)
    found = (getattr(each, "rule", None) or getattr(each, "draw", None) for each in vars(home).values())
    return home is module or all(each is not function for each in found)


def _add_tool(draft: Draft, tools: dict[str, Any], tool: Tool, module: ModuleType, attribute: str) -> None:
    if draft.claim("tools", tool.id, _place(module, tool.rule)):
        others = [getattr(action.rule, "__module__", module.__name__) for action in tool.actions.values()]
        modules = [name for name in dict.fromkeys([module.__name__, *others]) if name != "functools"]
        tools[tool.id] = {"title": tool.title, "modules": modules, "attribute": attribute}


def _place(module: ModuleType, function: Any) -> Place:
    line: int = function.__code__.co_firstlineno if hasattr(function, "__code__") else 1
    return Place(Path(module.__file__ or ""), lambda _: line)


def _package(name: str) -> tuple[Code, list[ModuleType]]:
    package = importlib.import_module(name)
    inner = [importlib.import_module(each.name) for each in pkgutil.walk_packages(package.__path__, f"{name}.")]
    return Code(name, Path(package.__path__[0])), [package, *inner]


def _beside(game: str, file: Path) -> tuple[Code, list[ModuleType]]:
    name = "rollbook_tools_" + slug(game).replace("-", "_")
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    # Run from source each time: live reload must see an edit, and the content folder stays free of caches.
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return Code(name, file), [module]


def _place_of(error: Exception, draft: Draft, own: Path) -> Place:
    if isinstance(error, SyntaxError) and error.filename:
        return Place(Path(error.filename), lambda _: getattr(error, "lineno", None) or 1)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    if frames:
        return Place(Path(frames[-1].filename), lambda _: frames[-1].lineno or 1)
    return draft.settings_place.at("tools") if draft.settings_place else Place(own, lambda _: 1)
