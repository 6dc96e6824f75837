import random
import subprocess
import sys

import pytest

import rollbook
from rollbook.dice import parse
from rollbook.errors import RollbookError


@pytest.mark.parametrize(
    ("text", "faces", "sides", "dropped", "working"),
    [
        ("4d6kh3", [6, 5, 3, 1], [6] * 4, [3], "4d6kh3 [6, 5, 3, (1)] = 14"),
        ("3d6kh2", [4, 4, 4], [6] * 3, [2], "3d6kh2 [4, 4, (4)] = 8"),
        ("4d6kh3kl1", [6, 5, 3, 1], [6] * 4, [0, 1, 3], "4d6kh3kl1 [(6), (5), 3, (1)] = 3"),
        ("4d6kl3kh1", [6, 5, 3, 1], [6] * 4, [0, 2, 3], "4d6kl3kh1 [(6), 5, (3), (1)] = 5"),
        ("d4+d8x2", [3, 7], [4, 8], [], "d4 [3] + d8 [7] x 2 = 17"),
        ("(d6-4)/2", [1], [6], [], "(d6 [1] - 4) / 2 = -2"),
        ("d66", [3, 5], [6, 6], [], "d66 [35] = 35"),
        ("d%", [100], [100], [], "d% [100] = 100"),
        ("3dF", [1, 2, 3], [3] * 3, [], "3dF [-1, 0, 1] = 0"),
        ("2d6ro1", [1, 1, 4], [6] * 3, [0], "2d6ro1 [(1), 1, 4] = 5"),
        ("d6rr<=2", [1, 2, 4], [6] * 3, [0, 1], "d6rr<=2 [(1), (2), 4] = 4"),
        ("2d6!kh1", [6, 2, 5], [6] * 3, [1, 2], "2d6!kh1 [6!, (2), (5)] = 6"),
        ("2d6!!kh1", [6, 2, 5], [6] * 3, [2], "2d6!!kh1 [6!+2, (5)] = 8"),
        ("d6ro1!", [6, 1, 3], [6] * 3, [1], "d6ro1! [6!, (1), 3] = 9"),
        ("3d6>=5", [5, 2, 6], [6] * 3, [], "3d6>=5 [5*, 2, 6*] = 2"),
        ("(2d6+1)>=9", [4, 4], [6, 6], [], "(2d6 [4, 4] + 1)>=9 = 1"),
        ("{2d4,d8}kh1", [1, 2, 7], [4, 4, 8], [0, 1], "{(2d4 [1, 2]), d8 [7]}kh1 = 7"),
        ("-1", [], [], [], "-1"),
    ],
)
def test_real_dice_are_taken_in_reading_order_and_all_shown(text, faces, sides, dropped, working):
    asked = []

    def die(size):
        asked.append(size)
        return faces[len(asked) - 1]

    rolled = parse(text).roll(die)
    assert rolled.text == working
    assert type(rolled.total) is int and rolled.total == int(working.split()[-1])
    assert asked == sides == [each.sides for each in rolled.dice]
    assert [each.value for each in rolled.dice] == [face - 2 * ("F" in text) for face in faces]
    assert [index for index, each in enumerate(rolled.dice) if not each.kept] == dropped


@pytest.mark.parametrize("seed", [0, "0", "", "épée"])
def test_a_seed_gives_the_documented_faces(seed):
    generator = random.Random(str(seed))
    expected = [int(generator.random() * 20) + 1 for _ in range(10)]
    assert [die.value for die in rollbook.roll("10d20", seed).dice] == expected


def test_unseeded_rolls_differ_and_leave_the_global_generator_alone():
    state = random.getstate()
    assert rollbook.roll("30d20").dice != rollbook.roll("30d20").dice
    assert random.getstate() == state


def test_a_source_that_always_explodes_is_stopped():
    with pytest.raises(RollbookError, match="had not stopped"):
        parse("d6!").roll(lambda sides: sides)


def test_rolling_does_not_import_the_odds():
    program = "import rollbook, sys; rollbook.roll('3d6').text; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "rollbook.dice" in loaded
    assert not {"fractions", "decimal", "rollbook.dice.odds"} & set(loaded)
