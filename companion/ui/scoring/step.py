import flet as ft

from companion.ui.shell import StageView


class Step(StageView):
    """One page of final scoring."""

    @property
    def can_go_on(self) -> bool:
        return True

    def body(self) -> list[ft.Control | None]:
        raise NotImplementedError

    def pad(self) -> ft.Control | None:
        """What stays under the thumb, above the main button."""
        return None

    def instead_of_next(self) -> ft.Control | None:
        """What takes the main button's place while the step has more to ask."""
        return None
