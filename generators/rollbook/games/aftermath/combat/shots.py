"""One turn's shots or blows, from the dice to the fallen. All its state is hashable, so that odds merge."""

from typing import NamedTuple

from rollbook.game import Game
from rollbook.games.aftermath.task import Outcome, roll_task
from rollbook.tools import Roll

MIGHTY, LEGENDARY = "mighty", "legendary"
_DIE = 6


class Gun(NamedTuple):
    """Any weapon, as far as the dice care."""

    damage: str
    rof: int = 1
    ac: int = 0
    pen: int = 0
    firearm: bool = False
    # What a Calamitous Failure does: "jams", "explodes", "burns", "drains" or empty.
    calamity: str = ""
    # Dice for how often one shot strikes, and for how many of a pack it strikes.
    hits: str = ""
    scatter: str = ""
    seeker: bool = False
    rabble_factor: int = 1


class Guard(NamedTuple):
    """What stands between one weapon and a target's Lifeblood."""

    armour: int = 0
    field: str = ""
    warps_on: int = 0
    frailty: str = ""
    immune: bool = False
    # The full Lifeblood of each, for Rabble; else 0.
    rabble: int = 0
    # The Lifeblood at which it stops fighting.
    falls_at: int = 0


class Mark(NamedTuple):
    """A target as one shot meets it."""

    body: int
    need: int
    guard: Guard
    caught: int = 1


class Shot(NamedTuple):
    modifier: int
    bonus: int
    # The first is the one aimed at. A blast has more.
    marks: tuple[Mark, ...]
    # "success" or "failure", where no roll is needed.
    fate: str = ""
    # The first shot of a member of a pack, whose weapon is its own.
    opens: bool = False


class Body(NamedTuple):
    standing: int
    # In a pack, of the next to fall.
    lifeblood: int


class Volley(NamedTuple):
    gun: Gun
    shots: tuple[Shot, ...]
    bodies: tuple[Body, ...]
    reloads: int = 0
    hero_points: int = 0
    # What to take on a Mighty Success ("damage", "armour", "rabble", or empty for the best), and at what degree.
    wish: str = ""
    degree: str = MIGHTY


class Progress(NamedTuple):
    done: int
    bodies: tuple[Body, ...]
    reloads: int
    hero_points: int
    hit: bool = False
    dry: bool = False
    mishap: str = ""
    # The bodies that seeker rounds have found.
    found: frozenset[int] = frozenset()


class Aimed(NamedTuple):
    # For each mark.
    hits: tuple[bool, ...]
    mighty: bool = False
    calamitous: bool = False
    ammo_check: bool = False
    outcome: Outcome | None = None


class Boost(NamedTuple):
    degree: str = ""
    effect: str = ""


class Report(NamedTuple):
    """One shot that was fired, for telling afterwards. `roll` is the scope of its dice."""

    roll: Roll
    shot: Shot
    aimed: Aimed
    boost: Boost
    before: Progress
    after: Progress


def _aim(roll: Roll, shot: Shot, ac: int) -> Aimed:
    if shot.fate:
        return Aimed((shot.fate == "success",) * len(shot.marks))
    outcome = roll_task(roll, "dice", shot.modifier, shot.bonus, shot.marks[0].need)
    extreme, mighty = outcome.double in (1, _DIE), outcome.degree == MIGHTY
    return Aimed(
        tuple(outcome.success if extreme else outcome.total >= mark.need for mark in shot.marks),
        mighty,
        outcome.degree == "calamitous",
        0 < ac <= outcome.double and not mighty,
        # Kept for the telling alone: in odds it would stop equal shots from merging.
        outcome if roll.wanted is None else None,
    )


def _armour_left(game: Game, gun: Gun, guard: Guard, boost: Boost) -> int:
    percent = game.rules["firearms"][boost.degree]["armour_percent"] if boost.effect == "armour" else 100
    return max(guard.armour * percent // 100 - gun.pen, 0)


def _extra_damage(game: Game, gun: Gun, degree: str) -> str:
    return str(game.rules["firearms"][degree]["damage"] if gun.firearm else game.figure(f"{degree}-blow"))


def _rabble_felled(game: Game, gun: Gun, degree: str, damage: int) -> int:
    times: int = game.rules["firearms" if gun.firearm else "blows"][degree]["rabble"]
    return times * gun.rabble_factor * (gun.rof if gun.firearm else damage)


def boost_words(game: Game, gun: Gun, boost: Boost) -> str:
    if boost.effect == "damage":
        return f"+{_extra_damage(game, gun, boost.degree)} damage"
    if boost.effect == "armour":
        return "armour is halved" if game.rules["firearms"][boost.degree]["armour_percent"] else "armour is bypassed"
    felled = _rabble_felled(game, gun, boost.degree, 1)
    return f"{felled} Rabble fall" + ("" if gun.firearm else " for each point of damage")


def _best_effect(game: Game, gun: Gun, guard: Guard, degree: str) -> str:
    if guard.rabble and not guard.immune:
        return "rabble"
    if not gun.firearm:
        return "damage"
    saved = _armour_left(game, gun, guard, Boost()) - _armour_left(game, gun, guard, Boost(degree, "armour"))
    dice = int(_extra_damage(game, gun, degree).partition("d")[0])
    return "armour" if 2 * saved > dice * (_DIE + 1) else "damage"


def _choose_boost(roll: Roll, volley: Volley, guard: Guard, has_point: bool) -> Boost:
    """A pick that always comes up as wished, so that the reader can change it after seeing the dice."""
    game, gun = roll.game, volley.gun
    possible = {"damage": True, "armour": gun.firearm and guard.armour > 0, "rabble": guard.rabble > 0}
    degrees = (MIGHTY, LEGENDARY) if has_point else (MIGHTY,)
    boosts = {f"{d}-{effect}": Boost(d, effect) for d in degrees for effect in possible if possible[effect]}
    degree = volley.degree if has_point else MIGHTY
    wished = Boost(degree, volley.wish if possible.get(volley.wish) else _best_effect(game, gun, guard, degree))
    labels = {key: f"{boost.degree.title()}: {boost_words(game, gun, boost)}" for key, boost in boosts.items()}
    return boosts[roll.pick("choice", labels, [int(boost == wished) for boost in boosts.values()])]


def _field_stops(faces: tuple[int, ...], warps_on: int) -> int | None:
    return None if sum(faces) == warps_on else faces[-1]


def get_through(roll: Roll, damage: int, armour: int, guard: Guard) -> int:
    """What is left of a hit after a field, and then armour."""
    if guard.immune:
        return 0
    if guard.frailty:
        damage += roll.total("frailty", guard.frailty)
    if guard.field:
        count, _, sides = guard.field.partition("k")[0].partition("d")
        if (stopped := roll.pool("field", int(count), int(sides), _field_stops, guard.warps_on)) is None:
            return 0
        damage -= stopped
    return max(damage - armour, 0)


def wounded(body: Body, guard: Guard, damage: int, caught: int = 1, felled: int = 0) -> Body:
    """A pack remembers one wounded member, and damage past a member's Lifeblood is lost."""
    if not guard.rabble:
        return Body(body.standing * (body.lifeblood - damage > guard.falls_at), body.lifeblood - damage)
    fallen = max(caught if damage >= guard.rabble else int(damage >= body.lifeblood), felled)
    if fallen >= body.standing:
        return Body(0, 0)
    return Body(body.standing - fallen, guard.rabble if fallen else body.lifeblood - damage)


def _strike(roll: Roll, gun: Gun, marks: tuple[Mark, ...], boost: Boost, bodies: tuple[Body, ...]) -> tuple[Body, ...]:
    """One roll of damage, met by each mark in its own way."""
    game, after = roll.game, list(bodies)
    extra = f"+{_extra_damage(game, gun, boost.degree)}" if boost.effect == "damage" else ""
    damage = max(roll.total("damage", gun.damage + extra), 0)
    felled = _rabble_felled(game, gun, boost.degree, damage) if boost.effect == "rabble" else 0
    for mark in marks:
        guard, body = mark.guard, after[mark.body]
        armour = _armour_left(game, gun, guard, boost)
        through = get_through(roll, damage, armour, guard)
        if guard.rabble > through and body != bodies[mark.body]:
            # The member that this blast has already wounded is not in two places.
            through = 0
        caught = roll.total("scatter", gun.scatter) if gun.scatter and body.standing > 1 else mark.caught
        after[mark.body] = wounded(body, guard, through, caught, 0 if guard.immune else felled)
        felled = max(felled - (body.standing - after[mark.body].standing), 0)
    return tuple(after)


def _land(roll: Roll, gun: Gun, marks: tuple[Mark, ...], boost: Boost, bodies: tuple[Body, ...]) -> tuple[Body, ...]:
    if not gun.hits:
        return _strike(roll, gun, marks, boost, bodies)
    hits = roll.total("hits", gun.hits)

    def one_more(roll: Roll, state: tuple[int, Boost, tuple[Body, ...]]) -> tuple[int, Boost, tuple[Body, ...]]:
        left, boost, bodies = state
        # Armour stays pierced for the whole burst. Extra damage and extra Rabble come once.
        lasting = boost if boost.effect == "armour" else Boost()
        return left - 1, lasting, roll.step("bolt", _strike, gun, marks, boost, bodies)

    return roll.chain("burst", one_more, (hits, boost, bodies), lambda state: not state[0])[2]


def _harm(roll: Roll, gun: Gun, marks: tuple[Mark, ...], boost: Boost, bodies: tuple[Body, ...]) -> tuple[Body, ...]:
    """Damage to one who is not Rabble owes nothing to the Lifeblood left, so odds work it out once, from 0."""
    lone = {mark.body: mark.guard for mark in marks if not mark.guard.rabble}
    zeroed = tuple(Body(0, 0) if place in lone else body for place, body in enumerate(bodies))
    after = roll.step("harm", _land, gun, marks, boost, zeroed)
    return tuple(
        wounded(bodies[place], lone[place], -body.lifeblood) if place in lone else body
        for place, body in enumerate(after)
    )


def _take_shot(roll: Roll, volley: Volley, now: Progress, told: list[Report] | None) -> Progress:
    gun, shot = volley.gun, volley.shots[now.done]
    aimed_at = shot.marks[0]
    if shot.opens:
        now = now._replace(dry=False, mishap="", found=frozenset())
    if now.dry or now.mishap or not now.bodies[aimed_at.body].standing:
        return now._replace(done=now.done + 1)
    if aimed_at.body in now.found:
        shot = shot._replace(fate="success")
    aimed = roll.step("attack", _aim, shot, gun.ac)
    bodies, boost, hit = now.bodies, Boost(), any(aimed.hits)
    if hit and gun.damage:
        if aimed.mighty:
            boost = roll.step("mighty", _choose_boost, volley, aimed_at.guard, now.hero_points > 0)
        struck = tuple(mark for mark, lands in zip(shot.marks, aimed.hits, strict=True) if lands)
        bodies = _harm(roll, gun, struck, boost, bodies)
    after = Progress(
        now.done + 1,
        bodies,
        max(now.reloads - aimed.ammo_check, 0),
        now.hero_points - (boost.degree == LEGENDARY),
        now.hit or hit,
        aimed.ammo_check and not now.reloads,
        gun.calamity if aimed.calamitous else "",
        now.found | {aimed_at.body} if gun.seeker and hit else now.found,
    )
    if told is not None:
        told.append(Report(roll, shot, aimed, boost, now, after))
    return after


def fire(roll: Roll, volley: Volley, told: list[Report] | None = None) -> Progress:
    """A shot is held if its target is down, or its weapon is out of action. `told` gains a report of each other."""
    told = told if roll.wanted is None else None
    start = Progress(0, volley.bodies, volley.reloads, volley.hero_points)
    return roll.chain(
        "shot", lambda roll, now: _take_shot(roll, volley, now, told), start, lambda now: now.done == len(volley.shots)
    )


def lifeblood_lost(before: Body, after: Body, guard: Guard) -> int:
    if not guard.rabble:
        return before.lifeblood - after.lifeblood
    start, end = (max(body.standing - 1, 0) * guard.rabble + body.lifeblood for body in (before, after))
    return start - end
