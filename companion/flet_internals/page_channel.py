"""The data channel between Python and the page's own script."""

import flet as ft
from flet.data_channel import DataChannel

CHANNEL = 0x54545243


def open_channel(page: ft.Page) -> DataChannel:
    channel: DataChannel = page.session.connection.data_channel_for(CHANNEL)
    return channel
