"""The words of the page and its scripts, which are needed before Python starts. `web/words.js` fills them in."""

import re

from companion.resources import ASSETS
from companion.wording import current_catalogue, t

_COUNTS = range(100)  # A script gives a larger count the message's default variant.


def message_names(feature: str) -> list[str]:
    return re.findall(r"^([a-z][\w-]*) =", (ASSETS / f"languages/en/{feature}.ftl").read_text("utf-8"), re.MULTILINE)


def page_words() -> dict[str, dict[str, str]]:
    """Each message's usual words, as `other`, and its words for each count that changes them."""
    return {name: _variants(name) for name in message_names("page")}


def _variants(name: str) -> dict[str, str]:
    blanks = {variable: f"{{{variable}}}" for variable in current_catalogue().variables(name)}
    usual = t(name, **blanks)
    counted = {str(count): t(name, **blanks | {"count": count}) for count in _COUNTS if "count" in blanks}
    return {"other": usual} | {n: words for n, words in counted.items() if words != usual.replace("{count}", n)}
