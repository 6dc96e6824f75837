"""Odds by throwing every face of every die, with no help from the code that works odds out."""

from collections import Counter
from fractions import Fraction

from rollbook.chance.journal import TooFewDice


def by_every_face(run, most_dice=12):
    """`run(faces)` gives an outcome from the reader's own dice. Throws that need more dice are left out."""
    chances = Counter()
    waiting = [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            chances[run(list(faces))] += chance
        except TooFewDice as short:
            sides = short.need["sides"]
            if len(faces) < most_dice:
                waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return dict(chances)
