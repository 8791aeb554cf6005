import json
import subprocess

from companion.storage.schema import game_from_json
from companion.storage.upgrades import FORMAT
from tests.browser.flows import claim, start_game
from tests.browser.harness import COMPANION
from tests.history.seasons import backup_of, season


def test_backs_up_in_the_offline_app_and_restores_in_the_served_one(offline_phone, server, new_phone, tmp_path):
    games = list(season(25))  # Enough to travel in several parts.
    (tmp_path / "old.json").write_bytes(backup_of(games))
    phone = offline_phone
    start_game(phone)
    claim(phone, "Red", 6)
    for name in ("back", "history-title", "history-back-up"):
        phone.tap(name)
    phone.pick_file("backup-restore", tmp_path / "old.json")
    phone.see("25 games added")
    phone.tap("backup-see-history")
    phone.see("To be continued")
    phone.tap("history-tab.players")
    phone.see("Chart of wins")
    phone.tap("history-back-up")
    (tmp_path / "new.json").write_bytes(phone.save_file("backup-now"))
    phone.see("Last backup")
    assert phone.page_errors == []
    phone.close()

    served = new_phone(server.url)
    served.tap("history-title")
    served.tap("history-restore")
    served.pick_file("backup-restore", tmp_path / "new.json")
    served.see("26 games added")
    out = tmp_path / "served.json"
    subprocess.run([*COMPANION, "export", out, "--data-dir", server.data_dir], check=True)
    assert out.read_bytes() == (tmp_path / "new.json").read_bytes()
    restored = [game_from_json(game, FORMAT) for game in json.loads(out.read_bytes())["games"]]
    assert restored[:25] == games
    assert [holding.route_points for holding in restored[25].position.holdings.values()] == [15, 0]
