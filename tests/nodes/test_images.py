import contextlib
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.errors import InputError
from robot_agent.nodes.vision.images import decode_rgb


def image(encoding, row, width=1, is_bigendian=0):
    """Two equal rows, each with a byte of padding."""
    data = bytes([*row, 99] * 2)
    return SimpleNamespace(
        encoding=encoding, width=width, height=2, step=len(row) + 1, is_bigendian=is_bigendian, data=data
    )


@pytest.mark.parametrize(
    ("message", "rgb"),
    [
        (image("rgb8", [1, 2, 3]), [1, 2, 3]),
        (image("bgr8", [1, 2, 3]), [3, 2, 1]),
        (image("bgra8", [1, 2, 3, 4]), [3, 2, 1]),
        (image("mono8", [7]), [7, 7, 7]),
        (image("mono16", [1, 2]), [2, 2, 2]),
        (image("mono16", [1, 2], is_bigendian=1), [1, 1, 1]),
        (image("yuv422_yuy2", [81, 90, 81, 240], width=2), [254, 0, 0]),
        (image("yuv422", [90, 81, 240, 81], width=2), [254, 0, 0]),
    ],
)
def test_encodings_and_padding(message, rgb):
    assert decode_rgb(message).tolist() == [[rgb] * message.width] * 2


@pytest.mark.parametrize("message", [image("32FC1", [0] * 4), image("rgb8", [0] * 3, width=2), image("rgb8", [], 0)])
def test_an_unreadable_image_is_refused(message):
    with pytest.raises(InputError):
        decode_rgb(message)


@given(
    st.sampled_from(["rgb8", "bgra16", "mono8", "yuyv", "8UC3", ""]),
    st.tuples(*[st.integers(0, 9)] * 3),
    st.binary(max_size=100),
)
def test_any_message_is_decoded_or_refused(encoding, sizes, data):
    width, height, step = sizes
    message = SimpleNamespace(encoding=encoding, width=width, height=height, step=step, is_bigendian=0, data=data)
    with contextlib.suppress(InputError):
        assert decode_rgb(message).shape == (height, width, 3)
