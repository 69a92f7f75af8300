from io import BytesIO

import pytest
from PIL import Image, ImageCms

from resumes.document import Profile
from resumes.document.errors import Refused
from resumes.document.photo import MAX_BYTES, photo_id, prepare_photo


def saved(picture, format, **options):
    file = BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def prepared(picture, format, **options):
    return Image.open(BytesIO(prepare_photo(saved(picture, format, **options))))


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_large_picture_becomes_a_small_jpeg_of_the_same_shape(format):
    photo = prepared(Image.new("RGB", (900, 1200), (200, 30, 30)), format)
    assert (photo.format, photo.mode, photo.size) == ("JPEG", "RGB", (450, 600))
    assert photo.getpixel((9, 9)) == pytest.approx((200, 30, 30), abs=4)


def test_it_is_turned_upright_and_loses_its_metadata():
    picture = Image.new("RGB", (80, 40), "blue")
    picture.paste("red", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "SECRET artist"
    data = saved(picture, "JPEG", exif=exif, comment="SECRET note", xmp=b"SECRET xmp")
    jpeg = prepare_photo(data)
    photo = Image.open(BytesIO(jpeg))
    assert photo.size == (40, 80)
    assert photo.getpixel((20, 10)) == pytest.approx((255, 0, 0), abs=6)
    assert data.count(b"SECRET") == 3
    assert b"SECRET" not in jpeg


@pytest.mark.parametrize(
    ("picture", "options", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), {}, 255),
        (Image.new("LA", (9, 9), (0, 0)), {}, 255),
        (Image.new("P", (9, 9), 0), {"transparency": 0}, 255),
        (Image.new("I;16", (9, 9), 128 * 257), {}, 128),
        (Image.new("1", (9, 9), 0), {}, 0),
        (Image.new("RGB", (9, 9), (90, 90, 90)), {"icc_profile": b"unreadable"}, 90),
    ],
)
def test_every_kind_of_png_keeps_its_tone_on_white(picture, options, colour):
    assert prepared(picture, "PNG", **options).getpixel((4, 4)) == pytest.approx(
        (colour,) * 3, abs=2
    )


def test_a_colour_profile_is_applied_and_dropped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    photo = prepared(Image.new("RGB", (9, 9), "red"), "PNG", icc_profile=red_is_blue)
    assert photo.getpixel((4, 4)) == pytest.approx((0, 0, 255), abs=6)
    assert "icc_profile" not in photo.info


def test_preparing_twice_changes_nothing_but_strips_what_was_appended():
    jpeg = prepare_photo(saved(Image.effect_noise((70, 90), 60), "PNG"))
    assert prepare_photo(jpeg) == jpeg
    assert b"SECRET" not in prepare_photo(jpeg + b"SECRET\xff\xd9")
    assert Profile(photo=photo_id(jpeg)).photo != photo_id(jpeg + b" ")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"<svg/>", "not a JPEG, PNG or WebP"),
        (lambda: saved(Image.new("RGB", (9, 9)), "GIF"), "not a JPEG, PNG or WebP"),
        (lambda: saved(Image.effect_noise((99, 99), 60), "JPEG")[:900], "damaged"),
        (lambda: bytes(MAX_BYTES + 1), "over 10 MB"),
        (lambda: saved(Image.new("1", (8_000, 7_000)), "PNG"), "megapixels"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        prepare_photo(make())
