"""Showing a terminal what a long command is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives the function that names the present step. A pipe or a log is shown nothing."""
    with Console(stderr=True).status("") as status:
        yield lambda step: status.update(Text(step))
