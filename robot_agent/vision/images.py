"""Reads pictures as people, phones and browsers save them."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageOps

from robot_agent.errors import InputError

MAX_PIXELS = 64_000_000
MAX_FILE_BYTES = 200_000_000
# Pillow's decoders raise all of these on damaged files.
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error, RuntimeError)
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False)


def read_image(path: Path) -> NDArray[np.uint8]:
    """The picture as a viewer shows it: upright, in RGB, and on white where it is transparent."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _too_large(str(path))
        with path.open("rb") as file:
            return decode_image(file, str(path))
    except FileNotFoundError:
        raise InputError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}); give a readable image file") from None


def is_picture(path: Path) -> bool:
    """Whether the file begins as a picture does. It may yet prove damaged."""
    try:
        with path.open("rb") as file, _opened(file):
            return True
    except Image.DecompressionBombError:
        return True
    except _DAMAGE:
        return False


@contextmanager
def _opened(file: BinaryIO) -> Iterator[Image.Image]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of large images and odd metadata.
        with Image.open(file, formats=_FORMATS) as image:
            yield image


def decode_image(file: BinaryIO, name: str) -> NDArray[np.uint8]:
    try:
        with _opened(file) as image:
            if image.width * image.height > MAX_PIXELS:
                raise _too_large(name)
            image.load()
            return np.asarray(_as_rgb(_upright(image)))
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except _DAMAGE:
        raise InputError(f"{name}: empty, damaged or not an image; save it again as JPEG, PNG, WebP or HEIC") from None


def _too_large(name: str) -> InputError:
    limit = f"{MAX_PIXELS // 10**6} megapixels or {MAX_FILE_BYTES // 10**6} MB"
    return InputError(f"{name}: larger than the limit of {limit}; shrink it")


def _upright(image: Image.Image) -> Image.Image:
    with suppress(*_DAMAGE):  # Broken metadata does not spoil the picture.
        return ImageOps.exif_transpose(image) or image
    return image


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip instead of scaling.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode in ("RGBA", "LA", "PA") or "transparency" in image.info:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
