"""The files' JSON Schemas, from the types. Run this module to write them again."""

import json
import re
from fractions import Fraction
from functools import partial, reduce
from operator import or_
from pathlib import Path
from unittest.mock import patch

import msgspec

from scarbook.rules.converting import WEIGHT_PATTERN
from scarbook.rules.document import VERSION
from scarbook.rules.games import GAMES
from scarbook.rules.limits import LIBRARY_SIZE
from scarbook.rules.shipped import LibraryFile
from scarbook.share import library_file
from scarbook.share.character_file import UNSHARED, CharacterFile

SCHEMA_FILE = Path(__file__).parents[2] / "docs" / "character-file.schema.json"
LIBRARY_SCHEMA_FILE = SCHEMA_FILE.with_name("library-file.schema.json")


def schema_text():
    kinds = [game.character_type for game in GAMES.values()]
    parties = [game.party_type for game in GAMES.values()]
    weight = {"type": "string", "pattern": WEIGHT_PATTERN, "description": 'Pounds: "2" or "1/3".'}
    field = {"description": "As the event's kind requires."}
    # msgspec has no hook for writing a default that is a Fraction.
    with patch("msgspec._json_schema.to_builtins", partial(msgspec.to_builtins, enc_hook=str)):
        file = CharacterFile[reduce(or_, kinds), reduce(or_, parties)]
        made = msgspec.json.schema(
            file, schema_hook=lambda kind: dict(weight if kind is Fraction else field)
        )
    # msgspec names a generic type after its arguments, and a name that both games use by module.
    text = re.sub(r'\b(CharacterFile|Member|PartyPart)[_\[][^"]*', r"\1", json.dumps(made))
    made = json.loads(re.sub(r"scarbook\.rules\.(\w+)\.\w+\.", r"\1.", text))
    made["$defs"]["CharacterFile"]["properties"]["version"] = {"enum": [*range(1, VERSION + 1)]}
    for kind in kinds:
        for own in UNSHARED:
            del made["$defs"][kind.__name__]["properties"][own]
    for kind in parties:
        del made["$defs"][kind.__name__]["properties"]["binned"]
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema", **made}
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def library_schema_text():
    """An entry's `content` depends on its game and shelf, which no one type can say."""
    shelves = [(game.id, shelf) for game in GAMES.values() for shelf in game.shelves.values()]
    with patch("msgspec._json_schema.to_builtins", partial(msgspec.to_builtins, enc_hook=str)):
        (file, *contents), parts = msgspec.json.schema_components(
            [LibraryFile, *(shelf.kind for _, shelf in shelves)],
            schema_hook=lambda kind: (
                {"type": "string", "pattern": WEIGHT_PATTERN}
                if kind is Fraction
                else {"description": "As the game and the shelf require."}
            ),
        )
    entry, fields = parts["LibraryEntry"], parts["LibraryFile"]["properties"]
    entry["oneOf"] = [
        {"properties": {"game": {"const": game}, "shelf": {"const": shelf.id}, "content": content}}
        for (game, shelf), content in zip(shelves, contents, strict=True)
    ]
    for field in library_file.UNSHARED:
        del entry["properties"][field]
    fields["version"] = {"enum": [*range(2, VERSION + 1)]}
    fields["library"] |= {"minItems": 1, "maxItems": LIBRARY_SIZE}
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema", **file, "$defs": parts}
    text = json.dumps(whole, indent=2, ensure_ascii=False)
    return re.sub(r"scarbook\.rules\.(\w+)\.\w+\.", r"\1.", text) + "\n"


if __name__ == "__main__":
    LIBRARY_SCHEMA_FILE.write_text(library_schema_text(), encoding="utf-8", newline="\n")
    SCHEMA_FILE.write_text(schema_text(), encoding="utf-8", newline="\n")
