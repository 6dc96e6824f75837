import pytest

from rollbook_site.content.loading import load_game
from rollbook_site.content.problems import ContentError

RULES = "rules:\n  wading: {target: 9}\n"


def load(tmp_path, **files):
    for name, text in files.items():
        (tmp_path / f"{name}.yml").write_text(text)
    return load_game(tmp_path).game


def test_a_file_prints_its_own_rules_and_no_other_file_does(tmp_path):
    own = RULES + "terms:\n  Ford: Roll {{ rules.wading.target }}, or {{ rules.wading.target | signed }}.\n"
    game = load(
        tmp_path, own=own, imported='tables:\n  loot:\n    rows: ["{{ rules.wading.target }}", "{{ rules.x }}"]\n'
    )
    assert game.terms["Ford"]["text"] == "Roll 9, or +9."
    assert [row.cells[0] for row in game.table("loot").rows] == ["{{ rules.wading.target }}", "{{ rules.x }}"]


@pytest.mark.parametrize(
    ("name", "cause"), [("wading.targte", "no 'wading.targte'.*target"), ("wading", "single value")]
)
def test_a_wrong_name_is_a_problem_with_its_line(tmp_path, name, cause):
    with pytest.raises(ContentError, match=f"own.yml:4: .*{cause}"):
        load(tmp_path, own=RULES + "terms:\n  Ford: Roll {{ rules." + name + " }}.\n")
