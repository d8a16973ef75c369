"""Decodes `sensor_msgs/Image` with NumPy alone, because `cv_bridge` breaks beside NumPy 2."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from robot_agent.errors import InputError

MAX_PIXELS = 40_000_000
# Channels a pixel, and which of them are red, green and blue.
_LAYOUTS = {
    "rgb": (3, [0, 1, 2]),
    "bgr": (3, [2, 1, 0]),
    "rgba": (4, [0, 1, 2]),
    "bgra": (4, [2, 1, 0]),
    "mono": (1, [0, 0, 0]),
}
# Where Y, U and V first stand in each group of four bytes.
_YUV_LAYOUTS = {"yuv422": (1, 0, 2), "uyvy": (1, 0, 2), "yuv422_yuy2": (0, 1, 3), "yuyv": (0, 1, 3)}
_YUV_TO_RGB = np.array([[1.164, 1.164, 1.164], [0, -0.392, 2.017], [1.596, -0.813, 0]], np.float32)


def decode_rgb(image: Any) -> NDArray[np.uint8]:
    """Height by width by red, green and blue."""
    encoding = image.encoding.lower()
    if encoding in _YUV_LAYOUTS and image.width % 2 == 0:
        rows, (y, u, v) = _rows(image, 2), _YUV_LAYOUTS[encoding]
        planes = [rows[:, y::2], rows[:, u::4].repeat(2, axis=1), rows[:, v::4].repeat(2, axis=1)]
        centred = np.stack(planes, axis=-1) - np.array([16, 128, 128], np.float32)
        return np.asarray((centred @ _YUV_TO_RGB).clip(0, 255), dtype=np.uint8)
    for suffix, size in (("8", 1), ("16", 2)):
        if encoding.endswith(suffix) and (layout := _LAYOUTS.get(encoding.removesuffix(suffix))):
            channels, order = layout
            high_bytes = _rows(image, channels * size)[:, 0 if image.is_bigendian else size - 1 :: size]
            return np.ascontiguousarray(high_bytes.reshape(image.height, image.width, channels)[..., order])
    raise InputError(f"cannot read the encoding {encoding[:20]!r}; publish rgb8, bgr8, rgba8, bgra8, mono8 or yuv422")


def _rows(image: Any, pixel_bytes: int) -> NDArray[np.uint8]:
    if not 0 < image.width * image.height <= MAX_PIXELS:
        raise InputError(f"the image is {image.width} by {image.height}; publish 1 to {MAX_PIXELS:,} pixels")
    if image.step < image.width * pixel_bytes or len(image.data) < image.step * image.height:
        raise InputError("the image's data is shorter than its width, height and step say; check the camera's driver")
    data = np.frombuffer(image.data, np.uint8, image.step * image.height)
    return data.reshape(image.height, image.step)[:, : image.width * pixel_bytes]
