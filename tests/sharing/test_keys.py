import asyncio
import os
import stat
from pathlib import Path

import pytest

from companion.session.library import Library
from companion.session.sharing.keys import FOLDER, NAME, Holder
from companion.session.sharing.lobby import INVITATIONS_KEPT, Lobby
from companion.storage.disk import DiskStore
from companion.storage.document import NewerFormat

FIRST_FORMAT = (Path(__file__).parents[1] / "data/keys-1.json").read_text("utf-8")


async def open_lobby(folder, stored=None, library=None):
    if stored is not None:
        (folder / FOLDER).mkdir()
        (folder / FOLDER / NAME).write_text(stored, "utf-8")
    return await Lobby.open(library or Library(DiskStore(folder)), folder)


def test_the_first_format_opens(tmp_path):
    lobby = asyncio.run(open_lobby(tmp_path, FIRST_FORMAT))
    assert lobby.admit("owner-key-for-the-test", "any").is_owner
    assert lobby.admit("guest-key-for-the-test", "any").game == "3f2a"
    assert lobby.invitation("3f2a").holders == (
        Holder("bo", "the-phone-that-bo-uses"),
        Holder("cy", None, "the-phone-that-cy-used"),
    )


@pytest.mark.parametrize("key", ["", "owner", "OWNER-KEY-FOR-THE-TEST", "owner-key-for-the-test ", "é\udc80"])
def test_nothing_but_the_whole_key_gets_in(tmp_path, key):
    assert asyncio.run(open_lobby(tmp_path, FIRST_FORMAT)).admit(key, "any") is None


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_this_user_can_read_the_keys(tmp_path):
    asyncio.run(open_lobby(tmp_path))
    assert stat.S_IMODE((tmp_path / FOLDER / NAME).stat().st_mode) == 0o600


@pytest.mark.parametrize("stored", ["", FIRST_FORMAT[:90], FIRST_FORMAT.replace("owner-key-for-the-test", "")])
def test_damaged_keys_are_replaced_and_the_owner_is_told(tmp_path, stored):
    library = Library(DiskStore(tmp_path))
    lobby = asyncio.run(open_lobby(tmp_path, stored, library))
    assert len(lobby.keys.owner) == 22 and not lobby.keys.invitations
    assert "Invite the phones again" in library.notices[0]


def test_keys_from_a_newer_version_are_left_alone(tmp_path):
    newer = FIRST_FORMAT.replace('"format":1', '"format":99')
    with pytest.raises(NewerFormat):
        asyncio.run(open_lobby(tmp_path, newer))
    assert (tmp_path / FOLDER / NAME).read_text("utf-8") == newer


def test_the_oldest_invitation_lapses(tmp_path):
    async def invite_many():
        lobby = await open_lobby(tmp_path, FIRST_FORMAT)
        guest = lobby.admit("guest-key-for-the-test", "any")
        for number in range(INVITATIONS_KEPT):
            assert lobby.admits(guest)
            await lobby.invite(lobby.admit(lobby.keys.owner, "any"), str(number))
        assert not lobby.admits(guest)

    asyncio.run(invite_many())
