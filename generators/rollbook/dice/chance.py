"""The one source of random faces."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cache
from math import floor
from random import Random


def seeded(seed: str | int | None) -> Callable[[int], int]:
    """A function from a die's sides to a face. With no seed, the operating system picks one."""
    return _unseeded() if seed is None else _faces(Random(str(seed).encode(errors="surrogatepass")))


def _faces(generator: Random) -> Callable[[int], int]:
    # `random()` is the only method whose sequence Python promises to keep from version to version.
    fraction = generator.random

    def die(sides: int) -> int:
        return floor(fraction() * sides) + 1

    return die


@cache
def _unseeded() -> Callable[[int], int]:
    """Seeding costs more than several rolls, so unseeded rolls share one private generator."""
    generator = Random()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=generator.seed)
    return _faces(generator)
