"""Runs inside Pyodide: imports some standard modules, and lists all that came with them."""

import sys


def main(names: str) -> str:
    for name in names.split():
        try:  # noqa: SIM105 - contextlib would add itself to the list
            __import__(name)
        except ImportError:
            pass  # Meant for another platform.
    origins = {name: getattr(module.__spec__, "origin", "") for name, module in sys.modules.items()}
    return "\n".join(name for name, origin in origins.items() if origin != "frozen")
