from rollbook import blocks, fight
from rollbook.tools import Sheet, tool


def ask_wader(ask):
    skill = ask.number("skill", "Skill", 0, low=-5, high=5)
    laden = ask.flag("laden", "Carrying a load")
    load = ask.choice("load", "Load", ["Peat", "Iron"]) if laden else ""
    return skill - ask.number("weight", "Weight", {"": 0, "Peat": 1, "Iron": 3}[load])


@tool("wade", "Wade across", ask=ask_wader, odds={"value": ("stuck", "across")}, live=True)
def wade(roll, bonus):
    total = roll.total("dice", "2d6") + bonus
    value = "across" if total >= roll.game.figure("target") else "stuck"
    roll.reveal("value", value)
    return Sheet(
        value, f"{value}, with {total}", [blocks.verdict(f"{value}, with {total}"), roll.shown("dice", "Dice")]
    )


def ask_hero(ask):
    return ask.many("knacks", "Knacks", [f"Knack {n}" for n in "ABCDEFGHIJKL"]), ask.counts(
        "kit", "Kit", ["Rope", "Oar"]
    )


@tool("hero", "Hero", ask=ask_hero, saves="hero")
def hero(roll, given):
    grit = roll.total("grit", "d6+10")
    kit = ", ".join([*given[0], *(f"{count} {name}" for name, count in given[1].items())])
    shown = [blocks.field("Grit", grit, path=roll.path("grit")), blocks.field("Has", kit or "Bog Sense")]
    return Sheet(grit, f"Grit {grit}", shown, {"grit": grit})


@tool("train", "Train", ask=lambda ask: ask.saved("hero", "Pupil", "hero"), saves="hero")
def train(_, pupil):
    grit = pupil.state["grit"] + 1
    return Sheet(grit, f"Grit {grit}", [blocks.field("Grit", grit)], {"grit": grit})


def ask_sides(ask):
    return ask.saved_many("heroes", "Heroes", "hero"), ask.number("eels", "Eels", 1, low=0, high=20)


def buttons(args):
    return blocks.form("Strike", "strike", args), blocks.button("Jab", "strike", args)


def show(_, state, news="The fight is on."):
    cards = [fight.card(state, one, blocks.row(*buttons({"who": one["name"]}))) for one in state["fighters"]]
    return Sheet(len(cards), news, [blocks.verdict(news), *cards, fight.history(state)], state)


@tool("fight", "Fight", ask=ask_sides, saves="fight", verb="Start")
def start(roll, given):
    state = fight.start()
    for one in given[0]:
        fight.join(state, {"name": one.name, "meters": {"Grit": [one.state["grit"]] * 2}})
    for _ in range(given[1]):
        fight.join(state, {"name": "Eel", "meters": {"Grit": [9, 9]}})
    fight.log(state, "It begins.")
    return show(roll.game, state)


def ask_strike(ask):
    return fight.ask_fighter(ask, "who", "Target")["name"], ask.number("bonus", "Bonus")


@start.action("strike", "Strike", ask=ask_strike, odds=("value",), live=True, verb="Strike home")
def strike(roll, state, given):
    harm = roll.total("harm", "d4") + given[1]
    roll.reveal("value", harm)
    fight.change(fight.find(state, given[0]), "Grit", -harm)
    return show(roll.game, state, f"{given[0]} takes {harm}.")


fight.add_upkeep(start, show)
