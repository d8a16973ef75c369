"""Reads and writes the maps of Nav2's `map_server`: a YAML file and an image."""

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import BeforeValidator, Field, model_validator

from robot_agent.config import Settings, fold, load_yaml
from robot_agent.errors import InputError
from robot_agent.home.grid import FREE, OCCUPIED, UNKNOWN, Grid, Mask

MAX_CELLS = 100_000_000
_UNKNOWN_SHADE = 205


class _Description(Settings):
    image: str = Field(min_length=1)
    resolution: float = Field(gt=0)
    origin: tuple[float, float, float]
    negate: bool
    occupied_thresh: float
    free_thresh: float
    mode: Annotated[Literal["trinary", "scale", "raw"], BeforeValidator(fold)] = "trinary"

    @model_validator(mode="before")
    @classmethod
    def _pass_over_others(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Nav2 ignores keys that it does not know, and other tools add their own."""
        return {key: value for key, value in given.items() if key in cls.model_fields}


@dataclass(frozen=True, eq=False)
class SavedMap:
    """`grid` is as Nav2 reads it. `floor` leaves out the unexplored cells that careless thresholds make free."""

    path: Path
    grid: Grid
    floor: Mask
    warnings: tuple[str, ...]


def load_map(path: Path) -> SavedMap:
    described = load_yaml(path, _Description)
    shades, transparent = _read_image(path, path.parent / described.image)
    cells = _occupancy_of_shades(described)[shades]
    if described.mode != "raw":
        cells[transparent] = UNKNOWN
    floor, doubts = cells == FREE, []
    unexplored = floor & (shades == _UNKNOWN_SHADE)
    if count := int(unexplored.sum()):
        floor &= ~unexplored
        doubts.append(
            f"{path}: free_thresh is {described.free_thresh}, so Nav2 takes {count:,} unexplored grey cells for free; "
            "set it to 0.196"
        )
    if described.origin[2]:
        doubts.append(f"{path}: the origin has a yaw, which is ignored here, as in Nav2's costmaps; set it to 0")
    return SavedMap(path, Grid(cells, described.resolution, described.origin[:2]), floor, tuple(doubts))


def map_files(grid: Grid, image_name: str) -> tuple[str, bytes]:
    """The YAML and the PGM image."""
    shades = np.select([grid.cells == FREE, grid.cells == OCCUPIED], [254, 0], _UNKNOWN_SHADE).astype(np.uint8)
    quoted = image_name.replace("'", "''")
    description = (
        f"image: '{quoted}'\nmode: trinary\nresolution: {grid.resolution_m:.6f}\n"
        f"origin: [{grid.origin[0]:.4f}, {grid.origin[1]:.4f}, 0.0]\n"
        "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    )
    return description, f"P5\n{shades.shape[1]} {shades.shape[0]}\n255\n".encode() + shades[::-1].tobytes()


def _read_image(path: Path, file: Path) -> tuple[NDArray[np.uint8], Mask]:
    """With the bottom row first."""
    too_large = InputError(f"{path}: image: {file} has over {MAX_CELLS:,} cells; crop it")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            image = Image.open(file, formats=["PPM", "PNG", "BMP", "JPEG", "TIFF"])
        with image:
            if image.width * image.height > MAX_CELLS:
                raise too_large
            if image.mode.startswith("I"):
                shades = np.rint(np.asarray(image) / 257).clip(0, 255).astype(np.uint8)
            else:
                shades = np.asarray(image.convert("L"))
            has_alpha = "A" in image.mode or "transparency" in image.info
            transparent = np.asarray(image.convert("RGBA"))[..., 3] < 255 if has_alpha else np.zeros(shades.shape, bool)
    except FileNotFoundError:
        raise InputError(f"{path}: image: {file}: no such file; put it there, or correct `image`") from None
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(f"{path}: image: {file} is damaged, or not a PGM, PNG or BMP; save the map again") from None
    return shades[::-1], transparent[::-1]


def _occupancy_of_shades(described: _Description) -> NDArray[np.int8]:
    shades = np.arange(256)
    if described.mode == "raw":
        return np.where(shades <= OCCUPIED, shades, UNKNOWN).astype(np.int8)
    # In single precision, as Nav2 has it, since a threshold can fall exactly on a shade.
    brightness = shades.astype(np.float32) / np.float32(255)
    darkness = brightness if described.negate else 1 - brightness
    free, occupied = np.float32(described.free_thresh), np.float32(described.occupied_thresh)
    scaled = np.rint(100 * (darkness - free) / (occupied - free or 1)) if described.mode == "scale" else UNKNOWN
    return np.where(darkness <= free, FREE, np.where(darkness >= occupied, OCCUPIED, scaled)).astype(np.int8)
