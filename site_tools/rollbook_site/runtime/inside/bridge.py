"""Runs in the browser: imports modules from bundles, and passes the worker's calls to the engine.

Each public function takes text and gives text: see web/engine/python.mjs.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType, ModuleType

    from rollbook.service import Service


class Bundles:
    """Imports from memory, which is several times quicker than from a zip file."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[bool, bytes]] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        return ModuleSpec(name, self, is_package=self.modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.modules[module.__name__][1]), module.__dict__)


bundles = Bundles()
service: Service


def add_bundle(path: str) -> str:
    with open(path, "rb") as bundle:  # noqa: PTH123 - pathlib is slow to import
        bundles.modules.update(marshal.loads(bundle.read()))
    return ""


def start(_: str) -> str:
    global service
    sys.meta_path.insert(0, bundles)
    _signal.signal(_signal.SIGINT, _cut_short)
    gc.disable()  # All that an import makes is there to stay.
    from rollbook.service import Service

    service = Service()
    gc.freeze()
    gc.enable()
    return ""


def resume(_: str) -> str:
    """Each visit wakes the same memory. Rolls are seeded by the page, but an author's tool may call `random` itself."""
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return ""


def add_game(compiled: str) -> str:
    service.add_game(compiled)
    return ""


def rehearse(request: str) -> str:
    """Nobody asked for this, so a fault passes in silence, and the worker cuts it short if it takes long."""
    try:  # noqa: SIM105 - contextlib is slow to import
        service.handle(request)
    except (Exception, KeyboardInterrupt):
        pass
    return ""


def _cut_short(_: int, frame: FrameType | None) -> None:
    """Only within a rehearsed request, and never within an import, which would leave half a module."""
    while frame and frame.f_code.co_name not in ("<module>", "_find_and_load"):
        if (frame := frame.f_back) and frame.f_code is rehearse.__code__:
            raise KeyboardInterrupt


def handle(request: str) -> str:
    try:
        # Half an emoji in a name has no UTF-8, but JSON can spell it.
        return service.handle(request).encode(errors="backslashreplace").decode()
    except Exception as error:
        import json

        sys.excepthook(type(error), error, error.__traceback__)
        return json.dumps({"error": f"This tool has a fault. {type(error).__name__}: {error}"})
