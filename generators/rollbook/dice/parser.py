"""From notation to a syntax tree. Whatever parses can be rolled: every check is made here.

sum     = product {("+" | "-") product}
product = factor {("x" | "/") factor}
factor  = ["+" | "-"] (number | "(" sum ")" [test] | (dice | "{" sum {"," sum} "}") {keep} [test])
dice    = [number] "d" (number | "%" | "f") {reroll | explode}
"""

from __future__ import annotations

from math import inf

from rollbook.dice import limits
from rollbook.dice.rethrown import RethrownDice
from rollbook.dice.rules import Comparison, window
from rollbook.dice.tokens import END, SEPARATOR, Tokens
from rollbook.dice.tree import (
    Arithmetic,
    Brackets,
    Dice,
    DigitDice,
    FateDice,
    FateSides,
    Group,
    Negative,
    Node,
    Number,
    Pool,
)
from rollbook.errors import RollbookError

_DIGITS = frozenset("0123456789")
_PRODUCTS = {"x": "x", "*": "x", "/": "/"}
_COMPARISONS = {
    ">=": ">=",
    "≥": ">=",
    "⩾": ">=",
    "<=": "<=",
    "≤": "<=",
    "⩽": "<=",
    "=": "=",
    "==": "=",
    ">": ">",
    "<": "<",
}
_KEEPS = frozenset(("kh", "kl", "dh", "dl"))
_RETHROWS = frozenset(("ro", "rr", "!", "!!"))
_EXAMPLE = "such as 3d6+1"


class Parser(Tokens):
    depth = 0
    dice = 0
    throws = 0.0
    # The token that opens the sum being read, and whether all of that sum's factors so far have ended in a test.
    sum_start = 0
    all_tested = True

    def parse(self) -> Node:
        if self.tokens[0] == END:
            raise self.error(f"Write some dice, {_EXAMPLE}.")
        root = self.sum()
        if self.tokens[self.index] != END:
            raise self.unexpected("+, -, x, / or the end")
        return root

    def sum(self) -> Node:
        first = self.product()
        rest = []
        size = first.size
        while (sign := self.tokens[self.index]) in ("+", "-"):
            self.index += 1
            start = self.index
            node = self.product()
            rest.append((sign, node))
            size = self.checked_size(size + node.size, start)
        return Arithmetic(first, rest, size) if rest else first

    def product(self) -> Node:
        first = self.factor()
        rest = []
        size = first.size
        while sign := _PRODUCTS.get(self.tokens[self.index]):
            self.index += 1
            if self.tokens[self.index] in _COMPARISONS or self.tokens[self.index] == END:
                raise self.error("Expected a number to multiply or divide by. For dice that explode, write d6!.")
            start = self.index
            node = self.factor()
            rest.append((sign, node))
            if sign == "x":
                size = self.checked_size(size * node.size, start)
            elif (span := node.span())[0] <= 0 <= span[1]:
                raise self.error("This could divide by 0: a divisor must stay above 0, or below it.", start)
        return Arithmetic(first, rest, size) if rest else first

    def factor(self) -> Node:
        sign = self.tokens[self.index]
        if sign in ("+", "-"):
            self.index += 1
        start = self.index
        token = self.tokens[start]
        node: Node
        if token == "d":
            node = self.pool(self.like_dice(1, start), start)
        elif token[:1] in _DIGITS:
            number = self.number()
            if self.tokens[self.index] != "d":
                self.all_tested = False
                return Number(-number if sign == "-" else number)
            node = self.pool(self.like_dice(number, start), start)
        elif token == "(":
            (inner,) = self.enclosed(")")
            node = Brackets(inner, self.test(start))
        elif token == "{":
            node = self.pool(Group(self.enclosed("}")), start)
            self.checked_size(node.size, start)
        else:
            raise self.error(f"Expected dice or a number, {_EXAMPLE}.")
        if sign == "-" and getattr(node, "test", None):
            raise self.error(f"Write -({node}), or put the minus sign inside brackets with the dice.", start - 1)
        return Negative(node) if sign == "-" else node

    def number(self, expected: str = "a number") -> int:
        token = self.tokens[self.index]
        if token[:1] not in _DIGITS:
            raise self.error(f"Expected {expected}.")
        digits = token.replace(",", "").lstrip("0")[:20]
        number = self.checked_size(int(digits or 0), self.index)
        self.index += 1
        return number

    def checked_size(self, size: int, index: int) -> int:
        if size > limits.TOTAL:
            raise self.error(f"Numbers and totals can be at most {limits.TOTAL:,}.", index)
        return size

    def enclosed(self, closer: str) -> list[Node]:
        opener = self.index
        if self.depth == limits.NESTING:
            raise self.error(f"Brackets can be at most {limits.NESTING} deep.")
        outer = self.depth, self.sum_start, self.all_tested
        self.depth += 1
        members: list[Node] = []
        while not members or (closer == "}" and self.tokens[self.index] == SEPARATOR):
            self.index += 1
            if members and self.tokens[self.index][:1] == "0" and len(self.tokens[self.index]) == 3:
                raise self.error("Between braces a comma separates members: write 10000, not 10,000.", self.index - 1)
            self.sum_start, self.all_tested = self.index, True
            members.append(self.sum())
        if self.tokens[self.index] == END:
            raise self.error(f"This bracket is never closed: add {closer}.", opener)
        if self.tokens[self.index] != closer:
            raise self.unexpected(f"+, -, x, / or {closer}")
        self.index += 1
        self.depth, self.sum_start, self.all_tested = outer
        return members

    def like_dice(self, count: int, start: int) -> Dice:
        self.index += 1
        token = self.tokens[self.index]
        dice: Dice
        if token in ("%", "00"):
            dice = Dice(count, 100, "%")
        elif token == "f":
            dice = FateDice(count, FateSides(3), "F")
        else:
            sides = self.number("the number of sides after d, as in d6, d% or dF")
            self.index -= 1
            if not 1 <= sides <= limits.SIDES:
                raise self.error(f"A die can have from 1 to {limits.SIDES:,} sides.")
            dice = (DigitDice if sides in (66, 666) else Dice)(count, sides, str(sides))
        self.index += 1
        self.dice += count
        if self.dice > limits.DICE:
            raise self.error(f"An expression can roll at most {limits.DICE:,} dice.", start)
        return self.rethrown(dice) if self.tokens[self.index] in _RETHROWS else dice

    def rethrown(self, plain: Dice) -> Dice:
        if type(plain) is not Dice:
            raise self.error(f"A d{plain.name} cannot be rerolled or explode.")
        start = self.index
        dice = RethrownDice(plain.count, plain.sides, plain.name)
        reroll = explosion = ""
        while (token := self.tokens[self.index]) in _RETHROWS:
            if token in ("ro", "rr"):
                if reroll:
                    raise self.error(f"Dice take one reroll. For several faces, write {token}<=2 or {token}>=5.")
                reroll = self.reroll(dice)
            elif explosion:
                raise self.error("Dice take one explosion. For several faces, write !(>=5).")
            else:
                explosion = self.explosion(dice)
        dice.spelling = reroll + explosion
        throws = dice.average_throws()
        if throws == inf:
            raise self.error("This would never stop: every face is thrown again.", start)
        if explosion and not dice.weight(dice.explode_on):
            raise self.error("This can never explode, because those faces are always rerolled.", start)
        self.throws += throws
        if self.throws > limits.AVERAGE_THROWS:
            raise self.error(
                f"Rerolls and explosions can take at most {limits.AVERAGE_THROWS:,} throws on average.", start
            )
        return dice

    def reroll(self, dice: RethrownDice) -> str:
        dice.reroll = self.tokens[self.index]
        self.index += 1
        dice.reroll_on, faces = self.faces(dice, f"the faces to reroll, as in {dice.reroll}1 or {dice.reroll}<=2")
        return dice.reroll + faces

    def explosion(self, dice: RethrownDice) -> str:
        mark = dice.explode = self.tokens[self.index]
        self.index += 1
        token = self.tokens[self.index]
        dice.explode_on, faces = range(dice.sides, dice.sides + 1), str(dice.sides)
        if token in _COMPARISONS:
            start = self.index
            test = self.comparison()
            raise self.error(
                f"Tools disagree on {mark}{test}. Write {dice}{mark}{faces}{test} to explode on {faces} and count "
                f"successes, {dice}{mark}({test}) to explode on those faces, or ({dice}{mark}){test} for the total.",
                start,
            )
        if token == "(" or token[:1] in _DIGITS:
            self.index += token == "("
            dice.explode_on, faces = self.faces(dice, "the faces that explode, as in !(>=5)")
            if token == "(":
                if self.tokens[self.index] != ")":
                    raise self.error("Expected ).")
                self.index += 1
        if faces == str(dice.sides) and self.tokens[self.index] not in _COMPARISONS:
            return mark
        return mark + (faces if faces.isdigit() else f"({faces})")

    def faces(self, dice: Dice, expected: str) -> tuple[range, str]:
        start = self.index
        test = self.comparison() if self.tokens[start] in _COMPARISONS else Comparison("=", self.number(expected))
        if not (faces := test.faces(dice.sides)):
            raise self.error(f"A d{dice.name} has no such face.", start)
        return faces, str(test).removeprefix("=")

    def pool(self, pool: Pool, start: int) -> Pool:
        grows = isinstance(pool, RethrownDice) and pool.explode == "!"
        if isinstance(pool, Group) and pool.count == 1:
            raise self.error("Tools disagree on braces with one member. Drop them, or list dice: {d6,d6,d8}.", start)
        while (kind := self.tokens[self.index]) in _KEEPS:
            at = self.index
            self.index += 1
            number = self.number() if self.tokens[self.index][:1] in _DIGITS else 1
            low, high = window(pool.keeps, limits.DICE if grows else pool.count)
            if number > high - low:
                verb = "keep" if kind[0] == "k" else "drop"
                raise self.error(f"Cannot {verb} {number:,} when there would be only {high - low:,}.", at)
            pool.keeps += ((kind, number),)
        end = self.index
        test = self.test(start)
        if test:
            self.check_count(pool, test, end)
            pool.test = test
        return pool

    def check_count(self, pool: Pool, test: Comparison, at: int) -> None:
        """Refuse a count of successes that can only have been meant as a test of the total."""
        spans = [pool.die_span()] if isinstance(pool, Dice) else [each.span() for each in getattr(pool, "members", ())]
        low, high = min(low for low, _ in spans), max(high for _, high in spans)
        start, stop = window(pool.keeps, pool.count)
        if not test.span((low, high))[1]:
            fault = "no die here can meet it"
        elif stop - start > 1 and not low <= test.number <= high:
            fault = "every die here always meets it"
        else:
            return
        raise self.error(
            f"{test} counts the dice that meet it, and {fault}. To test the total, write ({pool}){test}.", at
        )

    def test(self, start: int) -> Comparison | None:
        at = self.index
        if self.tokens[at] not in _COMPARISONS:
            self.all_tested = False
            return None
        test = self.comparison()
        if not self.all_tested:
            whole, part = self.written(self.sum_start, at), self.written(start, at)
            raise self.error(f"Write ({whole}){test} to test the total, or ({part}{test}) for that part alone.", at)
        return test

    def comparison(self) -> Comparison:
        at = self.index
        sign = _COMPARISONS[self.tokens[at]]
        self.index += 1
        negative = self.tokens[self.index] == "-"
        self.index += negative
        number = self.number(f"a number after {sign}") * (-1 if negative else 1)
        if sign in ("<", ">"):
            strict = number + 1 if sign == ">" else number - 1
            raise self.error(
                f"Tools disagree on whether {sign} means {sign}=. Write {sign}={number} or {sign}={strict}.",
                at,
            )
        return Comparison(sign, number)

    def unexpected(self, expected: str) -> RollbookError:
        """Something follows a complete term: name the likely intent."""
        token, following = self.tokens[self.index : self.index + 2]
        number = following if following[:1] in _DIGITS and len(following) < 8 else "1"
        if token in _COMPARISONS:
            at = self.index
            test = self.comparison()
            return self.error(f"To test the total, write ({self.written(self.sum_start, at)}){test}.", at)
        if token == "d" and self.tokens[self.index - 1] == ")":
            return self.error("The number of dice must be a plain number, as in 3d6.")
        if token == "d":
            return self.error(f"Write dl{number} to drop the lowest, dh{number} to drop the highest, or + to add dice.")
        if token == "k":
            return self.error(f"Write kh{number} to keep the highest, or kl{number} to keep the lowest.")
        if token == "r":
            return self.error(f"Tools disagree on r. Write ro{number} to reroll once, or rr{number} to keep rerolling.")
        if token == "c" and following in ("s", "f"):
            return self.error(f"Tools disagree on c{following}. To count successes, write 10d6>=5.")
        if token == "e":
            return self.error("For dice that explode, write d6!.")
        if token in _RETHROWS or token in _KEEPS:
            return self.error(f"{token} goes straight after dice, in this order: reroll, explode, keep or drop, count.")
        if token in (")", "}") and not self.depth:
            return self.error("This bracket was never opened.")
        if token == "." and following[:1] in _DIGITS:
            return self.error("Only whole numbers can be used. For a half, write /2.")
        return self.error(f"Expected {expected}.")
