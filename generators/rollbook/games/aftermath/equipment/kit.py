"""Spending equipment points as a sensible player would."""

from collections.abc import Iterable

from rollbook.games.aftermath.equipment.wares import Item, Ware, add_item, item, named, on_sale, points_left, wares
from rollbook.games.aftermath.state import Character
from rollbook.tools import Roll

# A kit has no more than this share of its points in any one weapon or piece of armour, unless that is 2 EP.
_LARGEST_SHARE = 3
_ALWAYS_AFFORDABLE = 2


def hand_weapons(among: Iterable[Ware]) -> list[Ware]:
    """Melee weapons that anyone can use on foot."""
    melee = (each for each in among if each.get("kind") == "Melee" and each.get("build") != "psi")
    return [each for each in melee if "Mounted only" not in each.get("traits", ())]


def ranged_weapons(among: Iterable[Ware]) -> list[Ware]:
    """Those that do damage, and do it more than once."""
    ranged = (each for each in among if each.get("kind") == "Ranged" and each.get("damage"))
    return [each for each in ranged if "One use" not in each.get("traits", ())]


def body_armour(among: Iterable[Ware]) -> list[Ware]:
    return [each for each in among if each.get("covers") in ("Body", "Suit", "Field")]


def _needs_limbs(ware: Ware) -> bool:
    for_the_living = ware["catalog"] in ("armour", "drugs", "riding-beasts")
    return for_the_living or ware.get("kind") == "Melee" or ware.get("use") in ("Survival", "Protection")


class _Shopper:
    def __init__(self, roll: Roll, points: int, tl: int, owned: Iterable[Item]) -> None:
        self.roll, self.left, self.tl = roll, points, tl
        self.most = max(points // _LARGEST_SHARE, _ALWAYS_AFFORDABLE)
        self.bought: list[Item] = []
        self.owned = {each["id"] for each in owned}

    def take(self, key: str) -> None:
        ware = wares(self.roll.game)[key]
        if key not in self.owned and ware["tl"] <= self.tl and ware["cost"] <= self.left:
            add_item(self.bought, item(self.roll.game, key))
            self.owned.add(key)
            self.left -= ware["cost"]

    def choose(self, name: str, among: list[Ware]) -> None:
        """One of these, unless one is owned. The newer is the likelier."""
        affordable = [each for each in among if each["cost"] <= min(self.left, self.most)]
        if affordable and not any(each["id"] in self.owned for each in among):
            weights = [(1 + each["tl"]) ** (2 if each.get("kind") == "Ranged" else 0) for each in affordable]
            self.take(self.roll.pick(name, named(affordable), weights))


def choose_kit(
    roll: Roll,
    points: int,
    tl: int,
    careers: Iterable[str] = (),
    melee: int = 0,
    ranged: int = 0,
    owned: Iterable[Item] = (),
    primitive: bool = False,
    wheeled: bool = False,
) -> list[Item]:
    """What to buy besides what is `owned`. With `primitive`, no firearms; with `wheeled`, what a vehicle can use."""
    game, shopper = roll.game, _Shopper(roll, max(points, 0), tl, owned)
    if wheeled:
        shopper.owned |= {key for key, each in wares(game).items() if _needs_limbs(each)}
    stock, lists = on_sale(game, tl, "weapons", "armour"), game.rules["kits"]
    guns = [each for each in ranged_weapons(stock) if not primitive or each["family"] == "Primitive"]
    weapons = [("melee", hand_weapons(stock)), ("ranged", guns)]
    first, second = reversed(weapons) if ranged >= melee else weapons
    wishes = [lists.get(career, []) for career in careers]
    shopper.choose(*first)
    for key in (wish[0] for wish in wishes if wish):
        if key != "reload":
            shopper.take(key)
    shopper.choose(*second)
    shopper.choose("armour", [each for each in body_armour(stock) if each.get("agility", 0) >= -1])
    if has_gun := any(wares(game).get(key, {}).get("ac") for key in shopper.owned):
        shopper.take("reload")
    for key in (key for wish in wishes for key in wish if key != "reload" or has_gun):
        shopper.take(key)
    # Earlier in the list is likelier, but no two kits are alike.
    spare = [wares(game)[key] for key in lists["anyone"]]
    while spare := [e for e in spare if e["id"] not in shopper.owned and e["cost"] <= shopper.left and e["tl"] <= tl]:
        shopper.take(roll.pick("extra", named(spare), range(len(spare), 0, -1)))
    return shopper.bought


def kit_for(roll: Roll, character: Character) -> list[Item]:
    """Spends the character's remaining points. Relics may be bought, but most carry what their own world can make."""
    limits = [(roll.game.catalog("flaws").entry(key).get("data") or {}).get("tech-level") for key in character["flaws"]]
    limits += [character["tech_level"], character["world"]["tech_level"] if character["world"] else None]
    return choose_kit(
        roll,
        points_left(character),
        min(limit for limit in limits if limit is not None),
        sorted(character["careers"], key=lambda key: -character["careers"][key]),
        character["combat"]["melee"],
        character["combat"]["ranged"],
        character["gear"],
        any(each["effects"].get("primitive") for each in character["mutations"]),
        "vehicle" in character,
    )
