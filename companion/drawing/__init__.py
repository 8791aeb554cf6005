"""Draws boards, without Flet."""

from companion.drawing.hits import cities_near, links_near
from companion.drawing.layout import Layout, layout_for
from companion.drawing.scene import Claim, MapLine, Scene
from companion.drawing.svg import map_size, scene_svg

__all__ = ["Claim", "Layout", "MapLine", "Scene", "cities_near", "layout_for", "links_near", "map_size", "scene_svg"]
