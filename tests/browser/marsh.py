"""A small site with an author's own tools, for the tests of the engine and of offline use."""

from playwright.sync_api import expect

GAME = "marsh"
TOOLS = """
from rollbook.tools import Sheet, tool


@tool("colour", "Colour")
def colour(roll, _):
    import colorsys
    from datetime import datetime

    day = datetime.strptime("4 Jan 2027", "%d %b %Y").date()
    return Sheet(1, f"{colorsys.rgb_to_hsv(1.0, 0.0, 0.0)} on {day} 🎲", [])


@tool("unseeded", "Unseeded")
def unseeded(roll, _):
    import random

    return Sheet(1, str(random.random()), [])


@tool("faulty", "Faulty")
def faulty(roll, _):
    return 1 / 0


@tool("endless", "Endless")
def endless(roll, _):
    print("sinking", flush=True)
    while True:
        pass
"""
FILES = {
    "content/marsh/index.md": '# Marsh\n\n{{ table("weather") }}\n',
    "content/marsh/tables.yml": "tables:\n  weather:\n    rows: [Old fog, Old drizzle]\n",
    "content/marsh/tools.py": TOOLS,
    "content/marsh/bog.md": '# Bog\n\n{{ tool("endless") }}\n\n{{ tool("faulty") }}\n\n{{ tool("colour") }}\n',
    "content/moor/index.md": '# Moor\n\nIt is 2d6+100 miles wide.\n\n{{ table("wind") }}\n',
    "content/moor/tables.yml": "tables:\n  wind:\n    rows: [Northerly squall, Southerly breeze]\n",
}


def tap(page, what):
    """Roll as a reader does, and give the result's words."""
    page.click(f'[data-roll="{what}"]')
    result = page.locator(f'[data-result="{what}"]')
    expect(result).to_have_attribute("data-state", "done", timeout=30_000)
    return result.inner_text()
