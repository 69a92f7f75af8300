"""The photo, cropped for the page."""

import json
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

_DOTS_PER_POINT = 300 / 72


@lru_cache(maxsize=16)
def photo_input(photo: bytes, size: float) -> str:
    """A square JPEG as a JSON list of its bytes, since Typst's inputs can only be text."""
    image = Image.open(BytesIO(photo)).convert("RGB")
    side = min(*image.size, round(size * _DOTS_PER_POINT))
    # Faces sit above the middle of a portrait.
    square = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.3))
    file = BytesIO()
    square.save(file, "JPEG", quality=85)
    return json.dumps(list(file.getvalue()), separators=(",", ":"))
