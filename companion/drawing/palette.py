"""The map's colours, by day and by night."""

from dataclasses import dataclass
from functools import cache

from companion.resources import config

_UNKNOWN_PLAYER = ("#77777C", "#FFFFFF")
_TRACKS = {
    "red": "#DD3B2F",
    "orange": "#F58A1F",
    "yellow": "#EFC60E",
    "green": "#3E9E48",
    "blue": "#2F82D6",
    "pink": "#D964BE",
}
DISTRICTS = {1: "#3C4A78", 2: "#1F7A86", 3: "#7A4A9E", 4: "#A8481F", 5: "#4E7326"}


@dataclass(frozen=True)
class Palette:
    dark: bool
    land: str
    sea: str
    rail: str
    ink: str
    faint_ink: str
    city: str
    brass: str
    glow: str
    second: str
    bad: str
    white_track: str
    gray_track: str
    black_track: str

    def track(self, color: str) -> tuple[str, str | None]:
        """An unclaimed car's fill, washed out so that claims stand out, and an edge if it would vanish without one."""
        if color in _TRACKS:
            return mix(_TRACKS[color], self.land, 0.3 if color == "yellow" and not self.dark else 0.44), None
        fill = {"white": self.white_track, "black": self.black_track}.get(color, self.gray_track)
        return fill, mix(self.rail, self.ink, 0.15) if color == ("black" if self.dark else "white") else None

    def player(self, color: str | None) -> tuple[str, str, str]:
        """A claim's fill, the ink on it and its edge."""
        fill, ink = config()["colors"]["players"].get(color, _UNKNOWN_PLAYER)
        dark_fill = ink == "#FFFFFF"
        if self.dark:
            return fill, ink, mix(fill, "#FFFFFF", 0.75 if color == "black" else 0.5) if dark_fill else "#0E0B08"
        return (mix(fill, "#FFFFFF", 0.08), ink, "#000000") if color == "black" else (fill, ink, "#21170F")


@cache
def mix(color: str, other: str, share: float) -> str:
    """`color` with a share of `other` stirred in. Opaque colours paint faster than layers."""
    both = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in both).hex().upper()


DAY = Palette(
    dark=False,
    land="#F8EED6",
    sea="#D6E2DA",
    rail="#AD9C7E",
    ink="#2C2016",
    faint_ink="#7A3B2A",
    city="#FFFAEE",
    brass="#E5B03C",
    glow="#FFB81F",
    second="#19B5B0",
    bad="#C4170C",
    white_track="#FFFFFF",
    gray_track="#C2B9A7",
    black_track="#7D766E",
)
NIGHT = Palette(
    dark=True,
    land="#2A231C",
    sea="#141C22",
    rail="#62553F",
    ink="#F5EAD3",
    faint_ink="#D9B77A",
    city="#1B1612",
    brass="#E9B858",
    glow="#E9A92E",
    second="#27BDB8",
    bad="#FF7A66",
    white_track="#A9A395",
    gray_track="#5C564D",
    black_track="#060504",
)


def palette(dark: bool) -> Palette:
    return NIGHT if dark else DAY
