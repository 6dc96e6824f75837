"""Who comes into a fight, and where in the turn order."""

from collections.abc import Iterable
from typing import NamedTuple

from rollbook import fight
from rollbook.fight import Fighter, State
from rollbook.games.aftermath.characters.samples import sample_character
from rollbook.games.aftermath.combat import fighters
from rollbook.games.aftermath.combat.aiming import MOST_IN_A_PACK
from rollbook.games.aftermath.combat.fighters import FOES, HEROES, LIFEBLOOD, SAVED_FOES, SAVED_HEROES
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.equipment.wares import item, named, on_sale
from rollbook.games.aftermath.foes.encounters import roll_encounter
from rollbook.games.aftermath.foes.foe import Setting
from rollbook.games.aftermath.state import COMBAT
from rollbook.names import slug
from rollbook.tools import Ask, Roll
from rollbook.tools.running import copied

_MOST_LIFEBLOOD = 999


class Arrivals(NamedTuple):
    ready: list[Fighter]
    # Entries of the bestiary to roll out, and how many of each.
    rolled: dict[str, int]


def ask_heroes(ask: Ask) -> Arrivals:
    game, samples = ask.game, ask.game.catalog("samples")
    saved = ask.saved_many("party", "Saved characters", *SAVED_HEROES)
    ready = [each for one in saved for each in fighters.from_saved(game, one)]
    with ask.group("The book's heroes", folded=not ask.state):
        chosen = ask.many("samples", "Sample characters", samples.options())
    ready += [fighters.hero(game, sample_character(game, samples.entry(key))) for key in chosen]
    return Arrivals(ready, {})


def ask_foes(ask: Ask) -> Arrivals:
    saved = ask.saved_many("foes", "Saved foes and adventures", *SAVED_FOES)
    ready = [each for one in saved for each in fighters.from_saved(ask.game, one)]
    groups = list(dict.fromkeys(each["group"] for each in ready if "group" in each))
    if len(groups) > 1:
        keys = {slug(group): group for group in groups}
        chosen = ask.many("groups", "Which of them", keys, keys)
        ready = [each for each in ready if "group" not in each or slug(each["group"]) in chosen]
    options = {key: e["name"] for key, e in ask.game.catalog("foes").entries.items()}
    return Arrivals(ready, ask.counts("bestiary", "From the bestiary", options, most=MOST_IN_A_PACK))


def ask_everyone(ask: Ask) -> Arrivals:
    heroes, foes = ask_heroes(ask), ask_foes(ask)
    return Arrivals(heroes.ready + foes.ready, foes.rolled)


def ask_numbers(ask: Ask) -> Arrivals:
    game, usual = ask.game, ask.game.rules["lifeblood"]
    name = ask.text("name", "Name", "Stranger") or "Stranger"
    side = ask.choice("side", "Side", [FOES, HEROES])
    scores = {key: ask_score(ask, key, key.title()) for key in ("strength", "agility", *COMBAT)}
    count = ask.number("count", "How many", 1, low=1, high=MOST_IN_A_PACK)
    rabble = ask.flag("rabble", "Rabble")
    lifeblood = usual["rabble"] if rabble else max(usual["base"] + scores["strength"], 1)
    lifeblood = ask.number("lifeblood", "Lifeblood", lifeblood, low=1, high=_MOST_LIFEBLOOD)
    armour = ask.number("armour", "Armour", 0, low=0, high=_MOST_LIFEBLOOD)
    stock = named(sorted(on_sale(game, game.rules["creation"]["tech-level"], "weapons"), key=lambda e: e["name"]))
    gear = [item(game, key) for key in (*ask.many("weapons", "Weapons", stock), "fist")]
    made = fighters.new_fighter(game, name, scores, lifeblood, gear, armour=armour) | {"side": side}
    return Arrivals([fighters.as_rabble(made, count) if rabble else made | {"count": count}], {})


def put_in_order(state: State) -> None:
    state["fighters"].sort(key=lambda each: (-each["initiative"], each["side"] != HEROES, each.get("rabble", False)))


def _enlist(roll: Roll, state: State, newcomers: Iterable[Fighter]) -> None:
    luck = str(roll.game.figure("initiative")).removesuffix("Agility").removesuffix(" + ") or 0
    for each in newcomers:
        initiative = each["scores"].get("agility", 0) + roll.total("initiative", luck)
        for _ in range(each.get("count", 1)):
            floors = {label: 0 for label in each["meters"] if label != LIFEBLOOD}
            fight.join(state, copied(each) | {"initiative": initiative, "floors": floors, "count": 1})


def arrive(roll: Roll, state: State, given: Arrivals) -> None:
    # Until someone has acted, the turn belongs to whoever is quickest.
    untouched = state["round"] == 1 and not state["log"]
    newcomers = list(given.ready)
    for key, count in given.rolled.items():
        newcomers += roll_encounter(roll.scope(key), key, Setting(), count, alone=True).fighters
    _enlist(roll, state, newcomers)
    put_in_order(state)
    if untouched or not state["turn"]:
        state["turn"] = ""
        fight.next_turn(state, fighters.is_up)
