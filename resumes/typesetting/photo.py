"""The photo, cropped for the page."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

_DOTS_PER_POINT = 300 / 72


@lru_cache(maxsize=16)
def square_photo(photo: bytes, size: float) -> bytes:
    """A JPEG to print `size` points wide."""
    image = Image.open(BytesIO(photo)).convert("RGB")
    side = min(*image.size, round(size * _DOTS_PER_POINT))
    # Faces sit above the middle of a portrait.
    square = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    file = BytesIO()
    square.save(file, "JPEG", quality=85)
    return file.getvalue()
