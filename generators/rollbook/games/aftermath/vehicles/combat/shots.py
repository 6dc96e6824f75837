"""One shot from a vehicle's weapon."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.task import Outcome, ask_bonus, roll_task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.guns import Gun, fitted_gun
from rollbook.tools import Ask, Roll, Sheet, tool

DEGREES = {"miss": "Miss", "hit": "Hit", "mighty": "Mighty hit", "legendary": "Legendary hit"}
MOST_RATING = 50


class Blow(NamedTuple):
    """One hit's damage, and what stands in its way."""

    dice: str
    bonus: int = 0
    armour: int = 0
    # The dice that a force shield takes off.
    shield: str = ""


class Shot(NamedTuple):
    modifier: int
    bonus: int
    blow: Blow
    # Dice for the number of hits, if there can be more than one.
    hits: str = ""
    # The degrees by which a hit is raised: against a Small vehicle, or at a weak spot.
    raised: int = 0
    # The target is half the attacker's SIZE or less, so a Mighty hit takes out whole vehicles.
    outweighed: bool = False


class Struck(NamedTuple):
    # What got through from each hit. Below 0, it is the protection that was to spare.
    hits: tuple[int, ...] = ()
    # Whole vehicles taken out.
    kills: int = 0

    @property
    def damage(self) -> int:
        return sum(max(0, each) for each in self.hits)


def counts_as_small(game: Game, size: int, against: int) -> bool:
    own, other = designs.size_class(game, size), designs.size_class(game, against)
    return own == "Small" or (own, other) == ("Standard", "Massive")


def armour_against(gun: Gun, armour: int) -> int:
    return 0 if gun.ignores_armour else max(0, armour - gun.pen)


def shield_dice(game: Game, power: int) -> str:
    return f"{designs.data(game, 'force-shield')['blocks']}+{power}"


def degree_of(outcome: Outcome, raised: int) -> str:
    if not outcome.success:
        return "miss"
    hits = list(DEGREES)[1:]
    return hits[min((outcome.degree == "mighty") + raised, len(hits) - 1)]


def one_hit(roll: Roll, blow: Blow, extra_dice: int = 0) -> int:
    damage = roll.total("damage", blow.dice) + blow.bonus
    damage += roll.total("extra", f"{extra_dice}d6") if extra_dice else 0
    return damage - blow.armour - (roll.total("shield", blow.shield) if blow.shield else 0)


def volley(roll: Roll, blow: Blow, count: int, extra_dice: int = 0) -> tuple[int, ...]:
    """Each hit meets the armour by itself. The first has the extra dice."""
    if count <= 0:
        return ()
    earlier = roll.step("earlier", volley, blow, count - 1, extra_dice)
    hits = (*earlier, roll.step("hit", one_hit, blow, extra_dice if count == 1 else 0))
    # Odds need only the sum, and equal sums merge.
    return (Struck(hits).damage,) if roll.wanted is not None else hits


def strike(roll: Roll, shot: Shot, degree: str) -> Struck:
    if degree == "miss":
        return Struck()
    dice = roll.game.rules["vehicle-combat"]["critical-dice"].get(degree, 0)
    if dice and shot.outweighed:
        return Struck(kills=roll.total("vehicles", f"{dice}d6"))
    count = roll.total("hits", shot.hits) if shot.hits else 1
    return Struck(roll.step("volley", volley, shot.blow, count, dice))


def harm_label(shot: Shot, degree: str) -> str:
    """Says what the dice alone do not."""
    if shot.outweighed and degree in ("mighty", "legendary"):
        return "Vehicles taken out"
    blow = shot.blow
    return "Damage" + f" {blow.bonus:+}" * bool(blow.bonus) + f", less {blow.armour} armour" * bool(blow.armour)


def ask_rating(ask: Ask, name: str, label: str, default: int = 0) -> int:
    return ask.number(name, label, default, low=0, high=MOST_RATING)


def ask_size(ask: Ask, name: str, label: str, default: int = 2) -> int:
    return ask.number(name, label, default, low=0, high=max(ask.game.rules["workshop"]["classes"].values()))


def ask_shot(ask: Ask) -> Shot:
    game = ask.game
    entry = game.catalog("big-guns").entry(ask.choice("gun", "Gun", game.catalog("big-guns").options(), "mini-gun"))
    distance = ask.number("range", "Range", 2, low=0, high=game.rules["vehicle-combat"]["last-band"])
    skill = ask_score(ask, "modifier", "Attribute + career")
    power, size = ask_rating(ask, "pow", "Your POW", 2), ask_size(ask, "size", "Your SIZE")
    target_size = ask_size(ask, "target-size", "Target's SIZE")
    defence, armour = ask_score(ask, "defence", "Target's Defence"), ask_rating(ask, "armour", "Target's armour")
    with ask.group("More", folded=True):
        bonus, piercing = ask_bonus(ask), ask_rating(ask, "piercing", "Extra PEN")
        shield = ask.maybe_number("shield", "Force shield's POW", low=0, high=MOST_RATING)
    vehicle = designs.blank(game, "land", size) | {"pow": power}
    gun = fitted_gun(game, vehicle, designs.battery(entry["id"], piercing=piercing), entry)
    if (reach := gun.ranges[distance]) is None:
        able = ", ".join(str(at) for at, each in enumerate(gun.ranges) if each is not None)
        raise RollbookError(f"{gun.name} cannot hit at range {distance}. It can at {able}.")
    blow = Blow(gun.damage, gun.power, armour_against(gun, armour), "" if shield is None else shield_dice(game, shield))
    small = counts_as_small(game, target_size, size)
    return Shot(skill + reach - defence - gun.target_defence, bonus, blow, gun.hits, small, 2 * target_size <= size)


@tool(
    "vehicle-attack",
    "Fire a big gun",
    ask=ask_shot,
    odds={"value": tuple(DEGREES), "damage": ()},
    live=True,
    about="One shot without the tracker, with its odds.",
    source="pp. 98, 129 and 166",
    verb="Fire",
)
def vehicle_attack(roll: Roll, shot: Shot) -> Sheet:
    outcome = roll_task(roll, "to-hit", shot.modifier, shot.bonus)
    degree = degree_of(outcome, shot.raised)
    roll.reveal("value", degree)
    struck = roll.step("harm", strike, shot, degree)
    roll.reveal("damage", "destroyed" if struck.kills else struck.damage)
    roll.reveal("vehicles", struck.kills)
    effect = f"Takes out up to {struck.kills} in that band" if struck.kills else f"{struck.damage} damage"
    effect = "" if degree == "miss" else effect
    verdict = blocks.verdict(DEGREES[degree], effect, "bad" if degree == "miss" else "good")
    dice = roll.shown("to-hit", "To hit")
    return Sheet(
        degree, f"{DEGREES[degree]}. {effect}".strip(), [verdict, dice, roll.shown("harm", harm_label(shot, degree))]
    )
