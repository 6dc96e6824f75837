"""Runs inside Pyodide: imports some standard modules, and lists all that this and the start-up have loaded."""

import _imp
import sys
from importlib import import_module


def main(*names: str) -> None:
    for name in names:
        try:  # noqa: SIM105 - contextlib would add itself to the list
            import_module(name)
        except ImportError:
            pass  # Meant for another platform.
    loaded = [name for name in sys.modules if not _imp.is_frozen(name)]
    with open("/out/modules.txt", "w") as out:  # noqa: PTH123 - as would pathlib
        out.write("\n".join(loaded))
