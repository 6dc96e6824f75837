"""Dice that may be thrown more than once: `ro`, `rr`, `!` and `!!`."""

from __future__ import annotations

from math import inf

from rollbook.dice import limits
from rollbook.dice.rules import Span, window
from rollbook.dice.tree import Dice, Die, Reader, Record, Source
from rollbook.errors import RollbookError

# What became of a throw.
_REROLLED, _EXPLODED, _SETTLED = range(3)


class RethrownDice(Dice):
    """Each die is finished before the next is thrown. The reroll also applies to the dice that an explosion adds."""

    reroll = ""
    reroll_on = range(0)
    explode = ""
    explode_on = range(0)
    # The reroll and the explosion in their canonical spelling.
    spelling = ""

    def suffix(self) -> str:
        return self.spelling + super().suffix()

    def roll(self, die: Source, record: Record) -> int:
        sides, reroll_on, explode_on = self.sides, self.reroll_on, self.explode_on
        once, compounds = self.reroll == "ro", self.explode == "!!"
        values: list[int] = []
        faces: list[int] = []
        fates: list[int] = []
        left, carried, may_reroll = self.count, 0, True
        for _ in range(limits.THROWS):
            if not left:
                record += values, faces, fates
                return self.score(values)
            face = die(sides)
            faces.append(face)
            if may_reroll and face in reroll_on:
                fates.append(_REROLLED)
                may_reroll = not once
                continue
            may_reroll = True
            if face not in explode_on:
                fates.append(_SETTLED)
                values.append(carried + face)
                left, carried = left - 1, 0
                continue
            fates.append(_EXPLODED)
            if compounds:
                carried += face
            else:
                values.append(face)
        raise RollbookError(f"{self} had not stopped after {limits.THROWS:,} throws.")

    def weight(self, faces: range) -> int:
        """The ways that a throw, after its reroll, ends on one of these faces."""
        rerolled = self.reroll_on
        standing = len(faces) - len(range(max(faces.start, rerolled.start), min(faces.stop, rerolled.stop)))
        return standing * self.sides + len(faces) * len(rerolled) if self.reroll == "ro" else standing

    def average_throws(self) -> float:
        every = self.weight(range(1, self.sides + 1))
        settling = every - self.weight(self.explode_on)
        if not settling:
            return inf
        rerolled = len(self.reroll_on) / self.sides
        return self.count * every / settling * (1 + rerolled if self.reroll == "ro" else 1 / (1 - rerolled))

    def runs(self, explodes: bool) -> list[range]:
        """The faces that can stand, and that do or do not explode, in ascending runs that no rule divides."""
        rules = [self.reroll_on, self.explode_on, *([self.test.faces(self.sides)] if self.test else [])]
        edges = sorted({1, self.sides + 1, *(edge for faces in rules if faces for edge in (faces.start, faces.stop))})
        runs = map(range, edges, edges[1:])
        return [run for run in runs if self.weight(run) and (run.start in self.explode_on) == explodes]

    def die_span(self) -> Span:
        if self.explode == "!!":
            return self.runs(explodes=False)[0][0], inf
        runs = self.runs(explodes=False) + self.runs(explodes=True)
        return min(run[0] for run in runs), max(run[-1] for run in runs)

    def number_kept(self) -> Span:
        fewest, _ = super().number_kept()
        if self.explode != "!" or not self.count:
            return fewest, fewest
        if not any(kind in ("kh", "kl") for kind, _ in self.keeps):
            return fewest, inf
        start, stop = window(self.keeps, self.saturation())
        return fewest, stop - start

    def saturation(self) -> int:
        """A number of dice that fills every place that the keeps and drops can reach from either end."""
        return sum(number for _, number in self.keeps)

    def _throws(self, record: Reader) -> list[tuple[int, int, int, bool]]:
        """Each throw's face and fate, the value that it is part of, and whether that is kept."""
        values, faces, fates = next(record), next(record), next(record)
        kept = self.kept(values)
        throws = []
        index = 0
        for face, fate in zip(faces, fates, strict=True):
            throws.append((face, fate, values[index], kept[index] and fate != _REROLLED))
            index += fate == _SETTLED or (fate == _EXPLODED and self.explode == "!")
        return throws

    def show(self, record: Reader) -> str:
        shown = []
        carried = ""
        for face, fate, value, kept in self._throws(record):
            if fate == _REROLLED:
                shown.append(f"({face})")
            elif fate == _EXPLODED and self.explode == "!!":
                carried += f"{face}!+"
            else:
                shown.append(self.mark(f"{carried}{face}{'!' if fate == _EXPLODED else ''}", value, kept))
                carried = ""
        return f"{self} [{', '.join(shown)}]"

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        dice += [Die(self.sides, face, kept and stays) for face, _, _, stays in self._throws(record)]
