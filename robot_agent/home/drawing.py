"""A picture of a home, to check its rooms by, and the mask that keeps Nav2 out of some."""

import colorsys
import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from robot_agent.home.grid import FREE, OCCUPIED, Grid, Point
from robot_agent.home.layout import Home
from robot_agent.home.walls import build_grid

_SIDE_PX = 1200
_MARGIN_PX = 40
_INK, _DOOR, _DOCK = "black", "#b45309", "#1d4ed8"


def draw_home(home: Home) -> Image.Image:
    """With a scale in the map's metres along two edges, so that positions can be read off."""
    grid = build_grid(home)
    colours = [
        (255, 150, 150)
        if room.off_limits
        else [255 * each for each in colorsys.hsv_to_rgb(0.1 + number * 0.618 % 0.8, 0.25, 1)]
        for number, room in enumerate(home.rooms.values())
    ]
    pixels = np.array([*colours, (255, 255, 255)], np.uint8)[_labels(home, grid)]
    pixels[grid.cells != FREE], pixels[grid.cells == OCCUPIED] = 215, 50
    zoom = _SIDE_PX / max(grid.cells.shape)
    height_px, width_px = (round(size * zoom) for size in grid.cells.shape)
    picture = Image.new("RGB", (width_px + 2 * _MARGIN_PX, height_px + 2 * _MARGIN_PX), "white")
    picture.paste(
        Image.fromarray(pixels[::-1]).resize((width_px, height_px), Image.Resampling.NEAREST), (_MARGIN_PX,) * 2
    )
    pen, font, px_per_m = ImageDraw.Draw(picture), ImageFont.load_default(16), zoom / grid.resolution_m

    def spot(point: Point) -> Point:
        x_px, y_px = ((at - zero) * px_per_m for at, zero in zip(point, grid.origin, strict=True))
        return _MARGIN_PX + x_px, _MARGIN_PX + height_px - y_px

    def mark(point: Point, colour: str, label: str, anchor: str) -> None:
        x_px, y_px = spot(point)
        pen.ellipse((x_px - 5, y_px - 5, x_px + 5, y_px + 5), colour)
        pen.text(
            (x_px, y_px + (-8 if anchor == "mb" else 8)),
            label,
            colour,
            font,
            anchor,
            stroke_width=2,
            stroke_fill="white",
        )

    step_m = math.ceil(50 / px_per_m)
    for axis, size_px in enumerate((width_px, height_px)):
        for at_m in range(
            math.ceil(grid.origin[axis] / step_m) * step_m, int(grid.origin[axis] + size_px / px_per_m) + 1, step_m
        ):
            x_px, y_px = spot((at_m, at_m))
            pen.text(
                (_MARGIN_PX / 2, y_px) if axis else (x_px, height_px + 1.5 * _MARGIN_PX), str(at_m), _INK, font, "mm"
            )
    for door in home.doors:
        mark(door.at, _DOOR, "door", "mt")
    mark(home.dock.at, _DOCK, "dock", "mt")
    for name, room in home.rooms.items():
        mark(room.place, _INK, f"{name} (off limits)" if room.off_limits else name, "mb")
    return picture


def keep_out_mask(home: Home) -> Grid:
    grid = build_grid(home)
    barred = [number for number, room in enumerate(home.rooms.values()) if room.off_limits]
    cells = np.where(np.isin(_labels(home, grid), barred), OCCUPIED, FREE).astype(np.int8)
    return Grid(cells, grid.resolution_m, grid.origin)


def _labels(home: Home, grid: Grid) -> NDArray[np.int32]:
    if home.floor:
        return home.floor.labels
    labels = np.full(grid.cells.shape, -1, np.int32)
    for number, area in enumerate(home.areas.values()):
        (bottom, left), (top, right) = grid.cell_at(area[:2]), grid.cell_at(area[2:])
        labels[bottom:top, left:right] = number
    return labels
