"""Runs inside Pyodide: imports some standard modules, and lists all that came with them."""

import _imp
import sys


def main(names: str) -> str:
    for name in names.split():
        try:  # noqa: SIM105 - contextlib would add itself to the list
            __import__(name)
        except ImportError:
            pass  # Meant for another platform.
    return "\n".join(name for name in sys.modules if not _imp.is_frozen(name))
