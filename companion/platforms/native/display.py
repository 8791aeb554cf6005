"""A page with no browser around it, which must keep clear of notches and load its fonts by itself."""

import flet as ft

from companion.ui import fonts
from companion.ui.kit.page_display import Display


def native_font(file: str) -> str:
    """Outside a browser, Flutter does not read WOFF2 on every platform."""
    return file.removesuffix(".woff2") + ".otf"


class NativeDisplay(Display):
    def __init__(self, page: ft.Page) -> None:
        super().__init__(page)
        self.need_fonts(fonts.AT_START)

    @property
    def width(self) -> float:
        covered = self.page.media.padding
        return super().width - covered.left - covered.right

    @property
    def height(self) -> float:
        covered = self.page.media.padding
        return super().height - covered.top - covered.bottom

    def need_fonts(self, needed: dict[str, str]) -> None:
        super().need_fonts({family: native_font(file) for family, file in needed.items()})

    def framed(self, root: ft.Control) -> ft.Control:
        return ft.SafeArea(content=root, expand=True)
