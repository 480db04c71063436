"""Prints the server's OpenAPI schema, from which the client's types are generated.

A snapshot's view and events differ from game to game, so the types of each game that has a table
of its own are added under a prefix.
"""

import json

from pydantic import TypeAdapter
from sqlalchemy import create_engine

from dicehall.games.dice_and_towers import events, reference, view
from dicehall.hall.hall import Hall
from dicehall.hall.limits import Limits
from dicehall.server.app import create_app
from dicehall.storage.store import Store

GAME_TYPES = {"Towers": TypeAdapter(tuple[view.View, events.Event, reference.Reference])}

schema = create_app(Hall(Store(create_engine("sqlite://")), Limits())).openapi()
for prefix, types in GAME_TYPES.items():
    found = types.json_schema(ref_template=f"#/components/schemas/{prefix}{{model}}")["$defs"]
    schema["components"]["schemas"] |= {prefix + name: part for name, part in found.items()}
print(json.dumps(schema))
