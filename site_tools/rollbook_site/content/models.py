"""The content format, as authors write it. docs/content.md is the reference."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag

FORMAT = 1
Mark = Literal["", "ruling", "reconstructed", "borrowed", "house", "lost"]


def _as_typed(value: Any) -> Any:
    """What YAML made of some text, as that text again."""
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], list) and len(value[0]) == 1:
        return f"[[{value[0][0]}]]"
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value) if isinstance(value, int) else value


def _as_list(value: Any) -> Any:
    return value if isinstance(_as_typed(value), list) else [value]


def _short_form(key: str, other: Any) -> BeforeValidator:
    """Where one key is enough, its value can stand for the whole mapping."""
    return BeforeValidator(
        lambda value: value if isinstance(value, dict) else {key: value}, json_schema_input_type=other
    )


Text = Annotated[str, BeforeValidator(_as_typed, json_schema_input_type=str | int | bool | None)]
Texts = Annotated[list[Text], BeforeValidator(_as_list, json_schema_input_type=Text | list[Text])]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Titled(Model):
    title: Text = ""
    about: Text = ""
    source: Text = ""
    mark: Mark = ""
    notes: Texts = []


class Call(Model):
    table: Text
    count: Text = "1"
    mod: int = 0
    repeats: bool | None = None
    column: Text = ""


ShortCall = Annotated[Call, _short_form("table", str | Call)]


class Row(Model):
    # Factories, because pydantic would make a deep copy of each default for each row.
    text: Texts
    detail: Text = ""
    then: Annotated[list[ShortCall], BeforeValidator(_as_list, json_schema_input_type=ShortCall | list[ShortCall])] = (
        Field(default_factory=list)
    )
    again: bool = False
    carry: dict[str, int] = Field(default_factory=dict)
    force: dict[str, Text] = Field(default_factory=dict)
    set: dict[str, str | int | bool] = Field(default_factory=dict)
    add: dict[str, Texts] = Field(default_factory=dict)
    data: Any = None
    weight: int = Field(default=1, ge=1, le=1_000_000)
    mark: Mark = ""
    notes: Texts = Field(default_factory=list)


ShortRow = Annotated[Row, _short_form("text", Texts | Row)]


class Table(Titled):
    dice: Text = ""
    key: Text = ""
    columns: Texts = []
    roll: Literal["together", "each"] = "together"
    modified: bool = False
    inline: bool = True
    deck: bool = False
    rows: Annotated[
        Annotated[dict[str, ShortRow], Tag("ranges")] | Annotated[list[ShortRow], Tag("list")],
        Discriminator(lambda rows: "ranges" if isinstance(rows, dict) else "list"),
    ]


class Step(Model):
    table: Text = ""
    dice: Text = ""
    label: Text = ""
    count: Text = "1"
    mod: int = 0
    repeats: bool = False


class Generator(Titled):
    steps: dict[str, Annotated[Step, _short_form("table", Text | Step)]] = Field(min_length=1)
    text: Text = ""
    hidden: bool = False


class CatalogField(Model):
    label: Text
    type: Literal["text", "number", "flag", "list"] = "text"
    filter: bool = False


class Entry(BaseModel):
    """Its other keys are the catalog's fields."""

    model_config = ConfigDict(extra="allow")
    name: Text
    id: Text = ""
    text: Text = ""
    source: Text = ""
    mark: Mark = ""
    notes: Texts = []
    house: Texts = []
    data: Any = None


class Catalog(Titled):
    layout: Literal["table", "cards"] = "table"
    deck: Text = ""
    fields: dict[str, Annotated[CatalogField, _short_form("label", Text | CatalogField)]] = {}
    entries: list[Entry]


class Figure(Model):
    label: Text
    value: int | bool | str
    choices: list[int | bool | str] = []
    mark: Mark = "house"
    note: Text = ""


class Note(Model):
    mark: Mark = "ruling"
    title: Text = ""
    source: Text = ""
    text: Text


class Term(Model):
    text: Text
    also: Texts = []


class Summary(Titled):
    text: Text


ShortTerm = Annotated[Term, _short_form("text", str | Term)]


class SheetPart(Model):
    title: Text = ""
    times: int = Field(default=1, ge=1, le=50)
    lines: list[
        Annotated[
            Annotated[int, Field(ge=1, le=50), Tag("bare")]
            | Annotated[list[Text], Tag("boxes")]
            | Annotated[str, Tag("label")],
            Discriminator(lambda line: "bare" if type(line) is int else "boxes" if type(line) is list else "label"),
        ]
    ]


class DataFile(Model):
    format: Literal[1] = 1
    tables: dict[str, Table] = {}
    generators: dict[str, Generator] = {}
    catalogs: dict[str, Catalog] = {}
    rules: dict[str, Any] = {}
    figures: dict[str, Figure] = {}
    notes: dict[str, Note] = {}
    terms: dict[str, ShortTerm] = {}
    summaries: dict[str, Summary] = {}


class GameFile(DataFile):
    title: Text = ""
    about: Text = ""
    makers: Text = ""
    credit: Text = ""
    accent: str = Field(default="", pattern=r"^(#[0-9a-fA-F]{6})?$")
    order: int = 100
    dice: Literal["sum", "highest"] = "sum"
    tools: str = ""
    featured: Texts = []
    screen: list[Texts] = []
    sheets: dict[str, list[SheetPart]] = {}
