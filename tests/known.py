"""The generated games with known results."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def cases(*sets):
    files = [DATA / "cases" / f"{name}.jsonl" for name in sets] or sorted((DATA / "cases").glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def scored_cases(*sets):
    return [case for case in cases(*sets) if "expect" in case]


def name_of(case):
    return case["name"]


def as_expected(got, case):
    """Only the keys that the case gives."""
    expect = case["expect"]
    players = [
        {key: mine[key] for key in theirs} for mine, theirs in zip(got["players"], expect["players"], strict=True)
    ]
    return {key: got[key] for key in expect} | {"players": players}
