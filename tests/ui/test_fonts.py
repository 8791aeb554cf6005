import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from companion.rules.model.board import load_board
from companion.ui.fonts import AT_START, BODY, BOLD, DISPLAY, LATIN, ON_DEMAND, needed_for

ASSETS = Path(__file__).parents[2] / "assets"
FILES = [*AT_START.values(), *(f"fonts/{name}.woff2" for name in ON_DEMAND)]

NAMES = [
    ("Ann", []),
    ("Zoë Łukasz Ștefan Şükrü", []),
    ("Nguyễn Thị Hương", []),
    ("− – · × … ’ “ ”", []),
    ("Əli Ǹǹọ Kʻai", ["rare-latin"]),
    ("Αλέξης Дмитрий Їжак Әлия", ["greek-cyrillic"]),
    ("Արամ", ["armenian"]),
    ("שָׂרָה", ["hebrew"]),
    ("محمد پریسا", ["arabic"]),
    ("प्रिया", ["devanagari"]),
    ("অর্ণব", ["bengali"]),
    ("ਹਰਪ੍ਰੀਤ", ["gurmukhi"]),
    ("કૃષ્ણ", ["gujarati"]),
    ("ସୁନୀତା", ["oriya"]),
    ("முருகன்", ["tamil"]),
    ("లక్ష్మి", ["telugu"]),
    ("ಕಾವ್ಯ", ["kannada"]),
    ("അഞ്ജലി", ["malayalam"]),
    ("නිමල්", ["sinhala"]),
    ("สมศักดิ์", ["thai"]),
    ("ສົມພອນ", ["lao"]),
    ("အောင်", ["myanmar"]),
    ("ნინო", ["georgian"]),
    ("አበበ", ["ethiopic"]),
    ("សុខា", ["khmer"]),
    ("김민준", ["hangul"]),
    ("王伟 陳麗", ["han"]),
    ("山﨑さくら・ルーシー 佐々木", ["kana", "han"]),
    ("→ ✓ ★", ["symbols"]),
    ("🚂 ❤️ 👍🏽 🇳🇴 👩‍🚀 ⭐", ["emoji"]),
    ("李 Bo 🎉", ["emoji", "han"]),
]


@cache
def drawn_by(file):
    return {chr(code) for code in TTFont(ASSETS / file).getBestCmap()}


@pytest.mark.parametrize("face", [BODY, BOLD, DISPLAY])
def test_each_face_draws_exactly_the_text_that_asks_for_no_other_font(face):
    assert drawn_by(AT_START[face]) == set(re.findall(f"[{LATIN}]", "".join(map(chr, range(0x10000)))))


@pytest.mark.parametrize(("name", "families"), NAMES)
def test_a_name_gets_the_fonts_that_draw_it_and_no_others(name, families):
    needed = needed_for(name)
    assert list(needed) == families
    assert not set(name).difference(drawn_by(AT_START[BODY]), *map(drawn_by, needed.values()))


def test_every_character_that_we_ship_is_sent_to_a_font_that_has_it():
    shipped = set().union(*map(drawn_by, FILES)) - drawn_by(AT_START[BODY])
    visible = [character for character in shipped if unicodedata.category(character) not in ("Cf", "Co")]
    lost = [c for c in visible if not any(c in drawn_by(file) for file in needed_for(c).values())]
    assert len(visible) > 30_000
    assert lost == []


def test_text_that_no_font_draws_asks_for_nothing():
    assert needed_for("") == needed_for("é\n\t\x00\ud800\U00013000") == {}


def test_the_boards_need_no_further_font():
    for board in (ASSETS / "boards").glob("*.json"):
        assert needed_for(" ".join(load_board(board.stem).cities)) == {}


def test_the_folder_holds_the_listed_fonts_and_no_others():
    assert {f"fonts/{file.name}" for file in (ASSETS / "fonts").glob("*.*")} == set(FILES)


@pytest.mark.parametrize("file", FILES)
def test_subsets_drop_reserved_names(file):
    assert TTFont(ASSETS / file)["name"].getBestFamilyName().startswith("Companion ")
