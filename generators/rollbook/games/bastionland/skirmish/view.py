"""A monster fight as blocks: what just happened, each side's attack, and a card for each fighter."""

from rollbook import blocks, fight
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.bastionland.bestiary import attack_label
from rollbook.games.bastionland.skirmish.fighters import MONSTERS, PARTY, ally_key, armour, stands, usable
from rollbook.scene import Scene
from rollbook.tools import Sheet


def _card(game: Game, state: State, fighter: Fighter) -> blocks.Block:
    who = {"who": fighter["name"]}
    buttons = [
        blocks.form(attack_label(each), "attack", who | {"with": [key]}) for key, each in usable(fighter).items()
    ]
    if "pulls" in fighter and stands(fighter):
        buttons.append(blocks.form(f"{fighter['pulls']} (STR Save)", "pull", who))
    if "drains" in fighter and stands(fighter):
        buttons.append(blocks.button(f"Use the Halo ({fighter['drains']} CHA)", "drain", who))
    entry = game.catalog("monsters").entries.get(fighter.get("entry", ""))
    moves = blocks.section("Moves", blocks.items(*entry["moves"]), folded=True) if entry else None
    out = not stands(fighter) and not buttons
    return fight.card(state, fighter, moves, blocks.row(*buttons), detail=f"Armour {armour(fighter)}", out=out)


def _together(state: State, side: str) -> blocks.Block | None:
    """Opens the attack form with the whole side's dice in the pool."""
    able = [each for each in state["fighters"] if each["side"] == side and stands(each) and usable(each)]
    if not able:
        return None
    allies = [ally_key(each, next(iter(usable(each)))) for each in able[1:]]
    return blocks.form(
        f"{side} attack", "attack", {"who": able[0]["name"]} | ({"allies": allies} if allies else {}), "bad"
    )


def show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    standing = [fighter["side"] for fighter in state["fighters"] if stands(fighter)]
    words = f"Round {state['round']}"
    tally = f"Standing: {standing.count(PARTY)} of the party, against {standing.count(MONSTERS)}"
    rest = blocks.button("Rest", "rest")
    turns = [_together(state, PARTY), _together(state, MONSTERS), blocks.button("Next round", "round")]
    ranked = sorted(state["fighters"], key=lambda fighter: fighter["side"] != MONSTERS)
    goes_on = len(set(standing)) > 1
    shown = [
        blocks.verdict(words, tally),
        blocks.row(*turns) if goes_on else None,
        *news,
        *(_card(game, state, fighter) for fighter in ranked),
        blocks.row(blocks.form("Add a character", "character"), blocks.form("Add monsters", "add"), rest),
        fight.history(state),
    ]
    return Sheet(state["round"], f"{words}. {tally}", shown, state)


def report(scene: Scene) -> Sheet:
    return show(scene.game, scene.state, *scene.shown)._replace(text=scene.text)
