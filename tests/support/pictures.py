from io import BytesIO

from PIL import Image


def picture(format="PNG", **options):
    """A file that will do as a photo."""
    Image.new("RGB", (300, 300), "teal").save(file := BytesIO(), format, **options)
    return file.getvalue()
