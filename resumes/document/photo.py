"""Turn an uploaded picture into the small, plain JPEG that a resume prints."""

import hashlib
import re
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from resumes.document.errors import Refused

MAX_BYTES = 10_000_000
MAX_PIXELS = 52_000_000
LONGEST_SIDE = 600

_START_OF_SCAN = b"\xff\xda"
_MARKER = re.compile(rb"\xff[^\x00]")
_TOO_MANY_PIXELS = f"The photo has over {MAX_PIXELS // 10**6} megapixels. Save a smaller copy."


def photo_id(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()[:32]


def prepare_photo(data: bytes) -> bytes:
    """Upright, opaque, sRGB and free of metadata. Preparing the result again changes nothing."""
    if not data:
        raise Refused("The photo is empty. Choose a JPEG, PNG or WebP picture.")
    if len(data) > MAX_BYTES:
        raise Refused(f"The photo is over {MAX_BYTES // 10**6} MB. Save a smaller copy.")
    try:
        picture = _decoded(data)
    except UnidentifiedImageError:
        raise Refused(
            "The photo is not a JPEG, PNG or WebP picture. Save it as one of those."
        ) from None
    except Image.DecompressionBombError:
        raise Refused(_TOO_MANY_PIXELS) from None
    except OSError, SyntaxError, ValueError:
        raise Refused("The photo is damaged or incomplete. Save it again.") from None
    page = Image.new("RGB", picture.size, "white")  # A new image inherits no metadata.
    page.paste(picture, mask=picture)
    jpeg = BytesIO()
    page.save(jpeg, "JPEG", quality=88)
    return data if _differs_only_in_pixels(data, jpeg.getvalue()) else jpeg.getvalue()


def _decoded(data: bytes) -> Image.Image:
    picture: Image.Image = Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP"])
    if picture.width * picture.height > MAX_PIXELS:
        raise Refused(_TOO_MANY_PIXELS)
    profile = picture.info.get("icc_profile")
    picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    if picture.mode == "I;16":
        picture = picture.point(lambda level: level / 257).convert("L")
    if picture.has_transparency_data or picture.mode in ("1", "P"):
        picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    picture = ImageOps.exif_transpose(picture)
    return (_in_srgb(picture, profile) if profile else picture).convert("RGBA")


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    try:
        srgb = ImageCms.createProfile("sRGB")
        return (
            ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
        )
    except ImageCms.PyCMSError:
        return picture  # Viewers also ignore a colour profile that they cannot read.


def _differs_only_in_pixels(data: bytes, jpeg: bytes) -> bool:
    """Such a file has no room for metadata, and encoding it again would only blur it."""
    scan = jpeg.index(_START_OF_SCAN) + len(_START_OF_SCAN)
    return data[:scan] == jpeg[:scan] and _MARKER.split(data[scan:], maxsplit=1)[1:] == [b""]
