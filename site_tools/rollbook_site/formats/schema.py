"""The JSON Schema by which editors check and complete content files."""

import json

from rollbook_site.content.models import GameFile

SCHEMA_FILE = "rollbook.schema.json"


def schema_json() -> bytes:
    """That of game.yml, which can hold all that any other file can."""
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Rollbook content"}
    return json.dumps(GameFile.model_json_schema() | head, indent=1).encode() + b"\n"
