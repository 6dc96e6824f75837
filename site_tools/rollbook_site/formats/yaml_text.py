"""Content as YAML that reads like the book: a line for each row."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from rollbook_site.content.models import FORMAT

_WIDEST = 2**30


class _Inline(list[Any]):
    pass


class _InlineMapping(dict[str, Any]):
    pass


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(_Inline, lambda dumper, data: dumper.represent_sequence("tag:yaml.org,2002:seq", data, True))
_Dumper.add_representer(
    _InlineMapping, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)


def schema_line(schema: str) -> str:
    return f"# yaml-language-server: $schema={schema}\n"


def dump(data: Mapping[str, Any]) -> str:
    return yaml.dump(dict(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDEST)


def content_yaml(data: Mapping[str, Any], schema: str) -> bytes:
    tables = {"tables": {name: _table(table) for name, table in data["tables"].items()}} if "tables" in data else {}
    return (schema_line(schema) + dump({"format": FORMAT, **data, **tables})).encode()


def _table(table: Mapping[str, Any]) -> dict[str, Any]:
    rows = table["rows"]
    rows = (
        {_key(key): _inline(row) for key, row in rows.items()} if isinstance(rows, dict) else list(map(_inline, rows))
    )
    return {key: _inline(value) for key, value in table.items()} | {"rows": rows}


def _key(key: str) -> int | str:
    return int(key) if re.fullmatch(r"0|-?[1-9][0-9]{0,11}", key) else key


def _inline(value: Any) -> Any:
    return _Inline(value) if isinstance(value, list) else _InlineMapping(value) if isinstance(value, dict) else value
