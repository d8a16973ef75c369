"""Decodes ROS images with NumPy and Pillow alone, because `cv_bridge` breaks beside NumPy 2."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from robot_agent.errors import InputError
from robot_agent.vision.images import decode_image

MAX_PIXELS = 40_000_000
# Channels a pixel, and which of them are red, green and blue.
_LAYOUTS = {
    "rgb": (3, slice(3)),
    "bgr": (3, slice(2, None, -1)),
    "rgba": (4, slice(3)),
    "bgra": (4, slice(2, None, -1)),
    "mono": (1, slice(1)),
}
# OpenCV's bare types, in OpenCV's order of colours.
_ALIASES = {"8uc1": "mono8", "8uc3": "bgr8", "8uc4": "bgra8"}
_BAYER_PATTERNS = ("bayer_rggb", "bayer_bggr", "bayer_gbrg", "bayer_grbg")
# Where Y, U and V first stand in each group of four bytes.
_YUV_LAYOUTS = {"yuv422": (1, 0, 2), "uyvy": (1, 0, 2), "yuv422_yuy2": (0, 1, 3), "yuyv": (0, 1, 3)}
# Where U and V stand in each pair of bytes of the second plane.
_PLANAR_LAYOUTS = {"nv12": (0, 1), "nv21": (1, 0)}
# Video keeps brightness within 16 to 235 and colour within 16 to 240, where Pillow expects the whole range.
_SHADES = np.arange(256)
_BRIGHTNESS, _COLOUR = (_SHADES - 16) * 255 / 219, (_SHADES - 128) * 255 / 224 + 128
_FULL_RANGE = np.r_[_BRIGHTNESS, _COLOUR, _COLOUR].clip(0, 255).round().astype(int).tolist()
# The type of each number, and the metres in one.
_DEPTHS = {"16uc1": ("u2", 0.001), "mono16": ("u2", 0.001), "32fc1": ("f4", 1.0)}


def decode_rgb(image: Any) -> NDArray[np.uint8]:
    """An `Image` or a `CompressedImage`, as height by width by red, green and blue. It may be a view of the message."""
    if not hasattr(image, "encoding"):
        return decode_image(io.BytesIO(image.data), "the compressed image")
    encoding = _ALIASES.get(image.encoding.lower(), image.encoding.lower())
    if encoding in _YUV_LAYOUTS and image.width % 2 == 0:
        rows, (y, u, v) = _rows(image, 2), _YUV_LAYOUTS[encoding]
        return _from_yuv(rows[:, y::2], rows[:, u::4], rows[:, v::4])
    if encoding in _PLANAR_LAYOUTS and image.width % 2 == image.height % 2 == 0:
        rows, (u, v) = _rows(image, 1, image.height * 3 // 2), _PLANAR_LAYOUTS[encoding]
        return _from_yuv(rows[: image.height], rows[image.height :, u::2], rows[image.height :, v::2])
    size = 2 if encoding.endswith("16") else 1
    kind = encoding.removesuffix(str(8 * size)) if encoding.endswith(str(8 * size)) else ""
    if kind in _BAYER_PATTERNS and min(image.width, image.height) >= 2:
        return _from_bayer(_high_bytes(image, 1, size)[..., 0], kind[-4:])
    if kind in _LAYOUTS:
        channels, colours = _LAYOUTS[kind]
        return np.broadcast_to(_high_bytes(image, channels, size)[..., colours], (image.height, image.width, 3))
    raise InputError(f"cannot read the encoding {encoding[:20]!r}; publish rgb8, bgr8, rgba8, bgra8, mono8 or yuv422")


def decode_depth_m(image: Any) -> NDArray[np.float32]:
    """Height by width. Where the camera could not tell, it holds 0, NaN or infinity."""
    if image.encoding.lower() not in _DEPTHS:
        raise InputError(f"cannot read the encoding {image.encoding[:20]!r} as depth; publish 16UC1 or 32FC1")
    code, unit_m = _DEPTHS[image.encoding.lower()]
    number = np.dtype((">" if image.is_bigendian else "<") + code)
    return np.ascontiguousarray(_rows(image, number.itemsize)).view(number).astype(np.float32) * np.float32(unit_m)


def _from_yuv(*planes: NDArray[np.uint8]) -> NDArray[np.uint8]:
    size = planes[0].shape[::-1]
    bands = [Image.fromarray(plane).resize(size, Image.Resampling.NEAREST) for plane in planes]
    return np.asarray(Image.merge("YCbCr", bands).point(_FULL_RANGE).convert("RGB"))


def _from_bayer(mosaic: NDArray[np.uint8], pattern: str) -> NDArray[np.uint8]:
    corners = [divmod(pattern.index(colour), 2) for colour in "rgb"]
    planes = [Image.fromarray(mosaic[row::2, column::2]) for row, column in corners]
    bands = [plane.resize(mosaic.shape[::-1], Image.Resampling.BILINEAR) for plane in planes]
    return np.asarray(Image.merge("RGB", bands))


def _high_bytes(image: Any, channels: int, size: int) -> NDArray[np.uint8]:
    high_bytes = _rows(image, channels * size)[:, 0 if image.is_bigendian else size - 1 :: size]
    return high_bytes.reshape(image.height, image.width, channels)


def _rows(image: Any, pixel_bytes: int, count: int = 0) -> NDArray[np.uint8]:
    count = count or image.height
    if not 0 < image.width * image.height <= MAX_PIXELS:
        raise InputError(f"the image is {image.width} by {image.height}; publish 1 to {MAX_PIXELS:,} pixels")
    if image.step < image.width * pixel_bytes or len(image.data) < image.step * count:
        raise InputError("the image's data is shorter than its width, height and step say; check the camera's driver")
    data = np.frombuffer(image.data, np.uint8, image.step * count)
    return data.reshape(count, image.step)[:, : image.width * pixel_bytes]
