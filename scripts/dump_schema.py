"""Prints the server's OpenAPI schema, from which the client's types are generated."""

import json

from sqlalchemy import create_engine

from dicehall.hall.hall import Hall
from dicehall.hall.limits import Limits
from dicehall.server.app import create_app
from dicehall.storage.store import Store

print(json.dumps(create_app(Hall(Store(create_engine("sqlite://")), Limits())).openapi()))
