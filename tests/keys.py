"""Tests find a control by its key: its label's message and values, such as `claim red 3`. No wording changes it."""


def matching(key, keyed):
    """Of (key, control) pairs, the controls with exactly this key, or else those whose key goes on with more values."""
    keyed = list(keyed)
    return [c for k, c in keyed if k == key] or [c for k, c in keyed if k and k.startswith(f"{key} ")]


def the_one(key, keyed):
    keyed = list(keyed)
    found = matching(key, keyed)
    assert len(found) == 1, f"{len(found)} controls match {key!r} among {[k for k, _ in keyed]}"
    return found[0]
