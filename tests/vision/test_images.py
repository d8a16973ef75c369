import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from robot_agent.errors import InputError
from robot_agent.people.enrolment_samples import trait_in
from robot_agent.vision.images import read_image

SHADES = np.add.outer(np.arange(24) * 2, np.arange(40) * 5).astype(np.uint8)
PICTURE = Image.fromarray(SHADES)


def assert_is_the_picture(path):
    rgb = read_image(path)
    assert rgb.dtype == np.uint8 and rgb.shape == (24, 40, 3)
    assert np.abs(rgb - SHADES[..., None].astype(int)).mean() < 3


@pytest.mark.parametrize(
    ("mode", "kind"), [("L", "JPEG"), ("CMYK", "JPEG"), ("RGB", "JPEG"), ("P", "PNG"), ("LA", "PNG"), ("RGBA", "PNG")]
)
def test_every_colour_mode_reads_alike_under_any_name(tmp_path, mode, kind):
    PICTURE.convert(mode).save(tmp_path / "my photo.JPG", kind, progressive=True)
    assert_is_the_picture(tmp_path / "my photo.JPG")


def test_sixteen_bits_are_scaled(tmp_path):
    Image.fromarray(SHADES.astype(np.uint16) * 257).save(tmp_path / "deep.png")
    assert_is_the_picture(tmp_path / "deep.png")


@pytest.mark.parametrize("name", ["phone.jpg", "IMG_0001.HEIC", "saved.webp"])
def test_a_phone_held_sideways(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6
    PICTURE.rotate(90, expand=True).convert("RGB").save(tmp_path / name, exif=exif.tobytes(), quality=90)
    assert_is_the_picture(tmp_path / name)
    assert trait_in(tmp_path / name) == "face"


@pytest.mark.parametrize("name", ["odd.jpg", "odd.png"])
@pytest.mark.parametrize("exif", [b"Exif\0\0nonsense", b"Exif\0\0II*\0\x08"])
def test_broken_metadata_is_ignored(tmp_path, name, exif):
    PICTURE.save(tmp_path / name, exif=exif)
    assert_is_the_picture(tmp_path / name)


def test_what_is_transparent_stays_hidden(tmp_path):
    Image.new("RGBA", (2, 2), (200, 0, 0, 0)).save(tmp_path / "clear.png")
    assert (read_image(tmp_path / "clear.png") == 255).all()


@pytest.mark.parametrize("side", [8_100, 14_000])
def test_too_many_pixels_are_refused(tmp_path, side):
    Image.new("1", (side, side)).save(tmp_path / "huge.png", compress_level=1)
    with pytest.raises(InputError, match="64 megapixels"):
        read_image(tmp_path / "huge.png")


@given(st.sampled_from(["JPEG", "PNG", "WEBP", "HEIF"]), st.integers(0, 700), st.binary(max_size=4), st.booleans())
def test_a_damaged_file_is_read_or_named(tmp_path_factory, kind, offset, noise, cut):
    saved = io.BytesIO()
    PICTURE.save(saved, kind)
    content = saved.getvalue()
    offset %= len(content)
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(content[:offset] + noise + (b"" if cut else content[offset + len(noise) :]))
    try:
        assert read_image(path).shape[2] == 3
    except InputError as error:
        assert str(path) in str(error)
