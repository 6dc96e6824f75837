"""The six tables, with all that they do to each other, as one page to run from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook import blocks
from rollbook.fight import Fighter
from rollbook.games.aftermath.adventures import villains
from rollbook.games.aftermath.adventures.scenes import DOUBLE, Scene, play_out, roll_scenes
from rollbook.games.aftermath.adventures.villains import Villain
from rollbook.games.aftermath.archeotech.hoards import find_block, roll_hoard
from rollbook.games.aftermath.combat.fighters import SAVED_HEROES, from_saved
from rollbook.games.aftermath.foes.bestiary import ask_setting
from rollbook.games.aftermath.foes.foe import Encounter, Setting, chase_button, fight_button
from rollbook.games.aftermath.names import roll_name
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.tables.drawing import Drawn
from rollbook.tools import Ask, Roll, Sheet, tool

_OBJECTIVES, _LOCATIONS, _REWARDS = "adventure-objective", "adventure-location", "adventure-reward"


class Brief(NamedTuple):
    setting: Setting
    # The world, if it also limits which foes and villains come up.
    limits: Setting
    party: list[Fighter]


def ask_brief(ask: Ask) -> Brief:
    setting = ask_setting(ask)
    strict = setting.world is None or ask.flag("fit", "Only foes that fit this world", True)
    saved = ask.saved_many("party", "Heroes", *SAVED_HEROES, help="They will be in each fight that you start.")
    return Brief(setting, setting if strict else Setting(), [e for one in saved for e in from_saved(ask.game, one)])


def _place_name(place: Drawn) -> str:
    return place.leaves()[0].text


def _locations(roll: Roll, cabal: Sequence[Villain]) -> list[Drawn]:
    count = roll.total("locations/count", roll.game.rules["adventure"]["locations"])
    places = [roll.table(f"locations/{number}", _LOCATIONS) for number in range(1, count + 1)]
    for lair in dict.fromkeys(each.row.data["lair"] for each in cabal if "lair" in each.row.data):
        if all(place.row.label != lair for place in places):
            places.append(roll.resolve("locations/lair", _LOCATIONS, roll.game.table(_LOCATIONS).named(lair)))
    return places


def _with_armies(scenes: list[Scene], cabal: Sequence[Villain]) -> list[Scene]:
    """Each Warlord doubles one of the foes, and no two share an army."""
    free = {each.roll.path(): place for place, each in enumerate(scenes) if "foe" in each.facts}
    for villain in (each for each in cabal if each.role.data.get("army")):
        if not free:
            barbarians = villain.roll.game.table("adventure-foe").named(villain.role.data["army"])
            free[""] = len(scenes)
            scenes.append(Scene(villain.roll.scope("army"), barbarians.label, barbarians.data))
        labels = {key: scenes[at].label for key, at in free.items()}
        # Animals and plants make an army only if nothing else can, or if the reader picks them.
        bestiary = villain.roll.game.catalog("foes").entries
        soldiers = [int("handless" not in bestiary[scenes[at].facts["foe"]]["data"]) for at in free.values()]
        place = free.pop(villain.roll.pick("role/army", labels, soldiers if any(soldiers) else None))
        army = blocks.field("Warlord's army", "Their numbers are doubled.", path=villain.roll.path("role/army"))
        scenes[place] = scenes[place]._replace(times=scenes[place].times * DOUBLE, lead=(*scenes[place].lead, army))
    return scenes


def _reward(roll: Roll, places: Sequence[Drawn], setting: Setting) -> tuple[str, blocks.Block]:
    game, table = roll.game, roll.game.table(_REWARDS)
    # Each kind of place counts once.
    kinds = {place.row.label: place.row for place in places}
    shifts = {label: row.carry.get(_REWARDS, 0) for label, row in kinds.items()}
    shifts |= {label: game.figure(row.data["shift"]) for label, row in kinds.items() if "shift" in row.data}
    drawn = roll.table("reward", _REWARDS, sum(shifts.values()))
    disputed = drawn.total == game.rules["adventure"]["disputed_reward"]
    row = table.named(game.figure("reward-five")) if disputed else drawn.row
    why = ", ".join(f"{label} {shift:+}" for label, shift in shifts.items() if shift)
    shown = [blocks.field("At stake", row.label, row.detail, drawn.path, ref=_REWARDS)]
    shown += [blocks.field("Roll shifted by", why)] if why else []
    if row.data.get("hoard"):
        cap = setting.world["age_tech_level"] if setting.world else TOP_TECH_LEVEL
        shown += [find_block(game, find) for find in roll_hoard(roll.scope("reward/hoard"), cap)]
    return row.label, blocks.section("Reward", *shown)


def _errand(roll: Roll, goal: Drawn, cast: dict[str, list[str]]) -> tuple[str, blocks.Block]:
    """An objective as a sentence about this adventure's own people and places."""
    (kind,) = goal.then
    at, words = roll.scope(kind.path), kind.row.data["says"]
    parts = {key: at.pick(key, dict.fromkeys(names).keys()) for key, names in cast.items() if f"{{{key}}}" in words}
    if "{person}" in words:
        parts["person"] = roll_name(at.scope("person"), at.pick("person/style", roll.game.rules["adventure"]["names"]))
    sentence = words.format_map(parts)
    head = blocks.field("Objective", goal.text, path=goal.path, ref=_OBJECTIVES)
    return sentence, blocks.nest(head, blocks.field(goal.text, kind.text, sentence, kind.path, kind.row.mark))


def _where(roll: Roll, places: Sequence[Drawn], turn: int) -> blocks.Block | None:
    """Scenes are dealt out to the places in turn, and the reader can move any."""
    if len(places) == 1:
        return None
    options = {place.path: _place_name(place) for place in places}
    chosen = roll.pick("where", options, [int(number == turn % len(places)) for number in range(len(places))])
    return blocks.field("Where", options[chosen], path=roll.path("where"))


def _start(met: Encounter, party: Sequence[Fighter], label: str = "Fight them") -> blocks.Block | None:
    on_foot = fight_button(label, met.title, [*party, *met.fighters]) if met.fighters else None
    return blocks.row(on_foot, chase_button(met)) if on_foot or met.vehicles else None


def _villain_block(
    villain: Villain, met: Encounter, brief: Brief, places: Sequence[Drawn], servants: Mapping[str, str]
) -> blocks.Block:
    roll, lair = villain.roll, villain.row.data.get("lair")
    lairs = [place for place in places if place.row.label == lair]
    role = blocks.field("Role", villain.role.label, villain.role.detail, roll.path("role"), ref="villain-role")
    minions = None
    # A Warlord's army and a Spiritual Leader's cult are minions enough.
    if villain.row.data.get("minions") and servants and not villain.role.data:
        minions = blocks.field("Minions", servants[roll.pick("minions", servants)], path=roll.path("minions"))
    return blocks.section(
        f"Villain: {met.title}",
        villain.remark,
        blocks.field("Kind", villain.row.label, villain.row.detail, ref=villains.TABLE),
        role,
        blocks.field("Goal", villain.goal.label, villain.goal.detail, roll.path("role/goal"), villain.goal.mark),
        blocks.field("Where", _place_name(lairs[0])) if lairs else _where(roll, places, -1),
        minions,
        _start(met, brief.party, "Fight the villain"),
        *met.blocks,
        path=roll.path(),
        tone="bad",
    )


@tool(
    "adventure",
    "Adventure",
    ask=ask_brief,
    odds=("value",),
    saves="adventure",
    about="One tap gives an evening's play. Reroll, lock or pick any part, and the rest follows.",
    source="pp. 147-154",
)
def adventure(roll: Roll, brief: Brief) -> Sheet:
    game, setting = roll.game, brief.setting
    if roll.wanted:
        # What follows from the objective cannot change it, and would only multiply the branches.
        roll.reveal("value", roll.row("objective", _OBJECTIVES).label)
    objective = roll.table("objective", _OBJECTIVES)
    quest = objective.row.data.get("quest", False)
    cabal = villains.roll_villains(roll, brief.limits)
    places = _locations(roll, cabal)
    rolls = range(1, game.figure("foe-rolls") + 1)
    scenes = [scene for number in rolls for scene in roll_scenes(roll, f"foe-{number}", brief.limits)]
    scenes = _with_armies(scenes + [each for one in cabal for each in villains.followers(one, brief.limits)], cabal)
    played = [play_out(scene, setting) for scene in scenes]
    bosses = [villains.meet(each, setting) for each in cabal]
    reward, reward_block = _reward(roll, places, setting)

    cast = {
        "villain": [("" if v.row.data.get("named") else "the ") + m.title for v, m in zip(cabal, bosses, strict=True)],
        "place": [_place_name(place) for place in places],
    }
    bands = [(scene, met) for scene, met in zip(scenes, played, strict=True) if met.fighters]
    cast["foe"] = [f"the {met.fighters[0]['name']}" for s, met in bands if s.facts.get("talks")] or cast["villain"]
    servants = {scene.roll.path(): met.title for scene, met in bands}
    errands = [_errand(roll, each, cast) for each in (objective.then if quest else [objective])]
    fields = {"value": objective.text, "objective": objective.full_text, "locations": "; ".join(cast["place"])}
    fields |= {"foes": "; ".join(met.title for met in played), "villain": "; ".join(each.row.label for each in cabal)}
    fields |= {"role": "; ".join(each.role.label for each in cabal), "reward": reward}
    for name, words in fields.items():
        roll.reveal(name, words)

    errand = " ".join(sentence for sentence, _ in errands)
    plots = " ".join(
        f"{name[:1].upper()}{name[1:]} {each.goal.data['says']}."
        for each, name in zip(cabal, cast["villain"], strict=True)
    )
    everyone = [
        fighter | {"group": f"{number}. {met.title}"}
        for number, met in enumerate([*played, *bosses], 1)
        for fighter in met.fighters
    ]
    scene_of_errand = next((name for name in cast["place"] if name in errand), cast["place"][0])
    shown = [
        blocks.verdict(f"{objective.text} · {scene_of_errand}", f"{errand} {plots} At stake: {reward.lower()}."),
        blocks.section("Quest", *(each for _, each in errands), path="objective") if quest else errands[0][1],
        blocks.section("Locations", *(place.block("Place") for place in places), path="locations"),
        *(
            blocks.section(
                f"{number}. {scene.label}",
                *scene.lead,
                _where(scene.roll, places, number - 1),
                _start(met, brief.party),
                *met.blocks,
                path=scene.roll.path(),
                tone="warning",
            )
            for number, (scene, met) in enumerate(zip(scenes, played, strict=True), 1)
        ),
        blocks.field("Double Trouble", f"A cabal of {len(cabal)} villains.", path="villain") if cabal[1:] else None,
        *(_villain_block(each, met, brief, places, servants) for each, met in zip(cabal, bosses, strict=True)),
        reward_block,
        _start(Encounter("The adventure's foes", [], everyone), brief.party, "Fight them all at once"),
    ]
    line = f"{errand} Locations: {fields['locations']}. Foes: {fields['foes']}. {plots} Reward: {reward}."
    vehicles = [each for met in (*played, *bosses) for each in met.vehicles]
    return Sheet(objective.text, line, shown, {"fighters": everyone, "vehicles": vehicles})
