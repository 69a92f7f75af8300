"""The photo, cropped for the page."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

_DOTS_PER_POINT = 300 / 72


def square(photo: bytes, size: float) -> Image.Image:
    """To print `size` points wide."""
    image = Image.open(BytesIO(photo)).convert("RGB")
    side = min(*image.size, round(size * _DOTS_PER_POINT))
    # Faces sit above the middle of a portrait.
    return ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.3))


@lru_cache(maxsize=16)
def square_jpeg(photo: bytes, size: float) -> bytes:
    file = BytesIO()
    square(photo, size).save(file, "JPEG", quality=85)
    return file.getvalue()
