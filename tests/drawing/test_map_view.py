import asyncio
from types import SimpleNamespace

import pytest
from flet.controls.base_control import BaseControl
from flet.controls.object_patch import ObjectPatch

from companion.drawing import Claim, MapLine, Scene, layout_for
from companion.rules.model.board import load_board
from companion.ui.map.view import map_view

WIDTH, HEIGHT = 400, 430  # Wider than the map, which leaves 20 px on each side.
LAYOUT = layout_for("europe", WIDTH, HEIGHT)


class Screen:
    def __init__(self):
        self.kept, self.built, self.heard = {}, 0, []

    def show(self, scene, *callbacks):
        before, self.kept, self.built = self.kept, {}, 0

        def keep(key, build):
            self.built += key not in before
            self.kept[key] = before[key] if key in before else build()
            return self.kept[key]

        self.view = map_view(scene, WIDTH, HEIGHT, False, keep, **dict.fromkeys(callbacks, self.hear))

    async def hear(self, candidates):
        self.heard = candidates

    def tap(self, at):
        event = SimpleNamespace(local_position=SimpleNamespace(x=at[0] + 20, y=at[1]))
        asyncio.run(self.view.content.on_tap_up(event))
        return self.heard

    def pinch(self, factor):
        asyncio.run(self.view.on_interaction_start(SimpleNamespace(pointer_count=2)))
        asyncio.run(self.view.on_interaction_update(SimpleNamespace(scale=factor)))


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setattr("flet.controls.context.Context.disable_auto_update", lambda self: None)
    return Screen()


def test_a_tap_goes_to_the_city_or_the_route_under_it(screen):
    screen.show(Scene("europe"), "on_links", "on_cities")
    run = LAYOUT.runs["Edinburgh", "London"]
    assert screen.tap(run.curve.at(run.curve.length / 2)) == [("Edinburgh", "London")]
    assert screen.tap(LAYOUT.places["Edinburgh"].at) == ["Edinburgh"]


def test_a_screen_readers_tap_claims_nothing(screen):
    screen.show(Scene("europe"), "on_links")
    assert screen.view.content.exclude_from_semantics


def test_zoom_outlives_a_redraw_and_settles_a_crowded_tap(screen):
    screen.show(Scene("europe"), "on_links")
    run = LAYOUT.runs["Frankfurt", "Paris"]
    crowded = run.curve.at(run.end - 2)
    assert len(screen.tap(crowded)) > 1
    screen.pinch(2)
    screen.pinch(2)
    screen.show(Scene("europe", pins=("Wien",)), "on_links")
    assert screen.tap(crowded) == [("Frankfurt", "Paris")]
    screen.pinch(0.1)
    assert len(screen.tap(crowded)) > 1


def test_a_claim_builds_no_more_on_a_full_map_than_on_an_empty_one(screen):
    claims = tuple(Claim(link, tracks[0].length, "red") for link, tracks in load_board("europe").links.items())
    screen.show(Scene("europe"))
    built = set()
    for count in range(1, len(claims) + 1):
        screen.show(Scene("europe", claims[:count]))
        built.add(screen.built)
    assert built == {6}  # One canvas and the claim's five shapes.


def test_shapes_are_replaced_whole_because_flet_garbles_a_patched_path(screen):
    claims = tuple(Claim(link, tracks[0].length, "red") for link, tracks in load_board("europe").links.items())
    screen.show(Scene("europe", claims[:25], pins=("Wien",)))
    before = screen.view
    screen.show(Scene("europe", claims[1:25], lines=(MapLine(("Lisboa", "Madrid"), "path"),), pins=("Riga",)))
    patch, _, _ = ObjectPatch.from_diff(before, screen.view, control_cls=BaseControl, frozen=True)
    paths = [operation["path"] for operation in patch.patch]
    assert any("shapes" in path for path in paths)
    assert not any("elements" in path for path in paths)
