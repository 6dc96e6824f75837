"""A step's result, with the story of how it came about."""

from collections.abc import Hashable
from typing import Any, Generic, TypeVar

Result = TypeVar("Result", bound=Hashable)


class Told(Generic[Result]):
    """A step's result, with the story of its dice. Only the result is compared, so that exact odds merge branches."""

    __slots__ = ("result", "story")

    def __init__(self, result: Result, story: Any = ()) -> None:
        self.result = result
        self.story = story

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Told) and self.result == other.result

    def __hash__(self) -> int:
        return hash(self.result)
