"""Runs in the browser as Python starts, and teaches it to import from bundles."""

from __future__ import annotations

import marshal
import os
import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


class Bundles:
    """Imports from memory, which is several times quicker than from a zip file."""

    def __init__(self) -> None:
        self.modules: dict[str, tuple[bool, bytes]] = {}

    def add(self, path: str) -> None:
        with open(path, "rb") as bundle:  # noqa: PTH123 - pathlib is slow to import
            self.modules.update(marshal.loads(bundle.read()))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        return ModuleSpec(name, self, is_package=self.modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self.modules[module.__name__][1]), module.__dict__)


bundles = Bundles()
sys.meta_path.insert(0, bundles)
for path in os.environ.get("ROLLBOOK_BUNDLES", "").split():
    bundles.add(path)
