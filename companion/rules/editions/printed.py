from functools import cache

import companion.rules.mechanics  # noqa: F401  # It registers the kinds of bonus.
from companion.codec import decode
from companion.resources import read_json
from companion.rules.model import Edition


@cache
def editions() -> dict[str, Edition]:
    """The printed editions by key, the base game first."""
    return {data["key"]: decode(Edition, data) for data in read_json("editions.json")}
