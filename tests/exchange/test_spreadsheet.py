import asyncio
import codecs
import csv
import io

import pytest

from companion.exchange.spreadsheet import write_csv
from companion.history.people import People
from companion.rules.game.entries import Delete, Note
from companion.rules.game.replay import Game
from companion.storage.settings import Renaming
from companion.storage.summary import summarize
from tests.history.seasons import played, then


def game(name, game_id="g"):
    loser = {"name": name, "tickets": [{"points": 9, "completed": False}]}
    return played({"edition": "usa", "players": [{"name": "Zoë", "routes": [6], "longest_path": 6}, loser]}, game_id)


def written(*games, renamings=(), **options):
    return asyncio.run(write_csv(map(summarize, games), People(renamings), **options))


def rows(content, **dialect):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=""), **dialect))


def test_has_a_row_for_each_player_of_each_game_that_counts():
    others = then(game("Cy", "gone"), Delete(True)), Game(game("Di", "open").setup), game("Ed", "g-copy-0123abcd")
    content = written(then(game("Bo"), Note('a, "b"')), *others, renamings=[Renaming("r", "", "Bo", "Bob")])
    assert content.startswith(codecs.BOM_UTF8 + b"game,date,")
    assert [(r["player"], r["rank"], r["winner"], r["total"], r["note"]) for r in rows(content)] == [
        ("Zoë", "1", "1", "25", 'a, "b"'),
        ("Bob", "2", "0", "-9", 'a, "b"'),
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "＝1", "a;=1+1"])
def test_no_name_or_note_becomes_a_formula(name):
    content = written(then(game(name), Note(f"\t{name}")))
    row = rows(content)[1]
    assert row["player"] == row["note"] != name
    assert row["player"].replace("'", "") == name
    assert not any(part.startswith(tuple("=+-@＝")) for part in row["player"].split(";"))


def test_with_semicolons_a_name_stays_one_cell_and_no_formula():
    content = written(game("a;b,=1"), separator=";")
    assert [row["player"] for row in rows(content, delimiter=";")] == ["Zoë", "a;b,'=1"]
