from functools import cache

from companion.codec import decode
from companion.resources import read_json
from companion.rules.model.edition import Edition


@cache
def editions() -> dict[str, Edition]:
    """The printed editions by key, the base game first."""
    return {data["key"]: decode(Edition, data) for data in read_json("editions.json")}
