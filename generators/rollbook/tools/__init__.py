"""All that a tool's author needs."""

from rollbook.chance.roll import Roll
from rollbook.tools.ask import Ask, Saved
from rollbook.tools.tool import Sheet, Tool, odds_of, shows, tool

__all__ = ["Ask", "Roll", "Saved", "Sheet", "Tool", "odds_of", "shows", "tool"]
