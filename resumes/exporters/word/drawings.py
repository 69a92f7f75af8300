"""The photo, and the rectangles of colour that lie behind the text."""

from html import escape
from io import BytesIO
from itertools import count

from PIL import Image, ImageDraw

from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import PICTURE, SHAPE, rgb, w
from resumes.exporters.word.package import Package
from resumes.typesetting.photo import square

_STRIPE = 7
_CORNER_RADII = {"circle": 0.5, "rounded": 0.09, "square": 0}
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
_NO_DISTANCE = 'distT="0" distB="0" distL="0" distR="0"'
# From the back to the front.
_PAGE, _SIDEBAR, _BAND, _EDGE, _PHOTO = range(1, 6)


class Drawings:
    def __init__(self, look: Look, package: Package, photo: bytes | None) -> None:
        self._look, self._package, self._photo = look, package, photo or b""
        self._ids = count(1)
        self.has_photo = bool(photo)

    def photo_in_line(self, size: float) -> str:
        picture = _extent(size, size) + self._picture(size)
        return w("r", w("drawing", f"<wp:inline {_NO_DISTANCE}>{picture}</wp:inline>"))

    def photo_afloat(self, size: float, drop: float, *, at_right: bool) -> str:
        look = self._look
        x = look.paper_width - look.right - size if at_right else look.left
        box = (x, look.top + drop, size, size)
        return w("r", w("drawing", _anchor(box, "page", _PHOTO, self._picture(size))))

    def page_fills(self) -> str:
        """Word does not print a page colour unless asked to, but it prints a shape."""
        look, fills = self._look, []
        width, height, background = look.paper_width, look.paper_height, look.layout.background
        if look.has_page_color:
            fills.append(self._fill((0, 0, width, height), background.page, _PAGE))
        if look.has_sidebar:
            reach = look.zones.side.width + look.layout.spacing.column_gap / 2
            reach += look.left if look.side_at_left else look.right
            box = (0 if look.side_at_left else width - reach, 0, reach, height)
            fills.append(self._fill(box, background.sidebar, _SIDEBAR))
        if background.stripe != "none":
            down = ((width - _STRIPE) * look.right_to_left, 0, _STRIPE, height)
            box = (0, 0, width, _STRIPE) if background.stripe == "top" else down
            fills.append(self._fill(box, look.zones.main.colors.accent, _EDGE))
        return "".join(fills)

    def band(self, least: float) -> str:
        """From the paper's edge to the paragraph that holds it, behind text at least so tall.

        Only Word knows how the text wraps, so one shape reaches down and another up.
        """
        look, color = self._look, self._look.zones.header.colors.ground
        down, up = least + look.top, least + look.top / 2
        upper = self._fill((0, 0, look.paper_width, down), color, _BAND)
        return upper + self._fill((0, -up, look.paper_width, up), color, _BAND, "paragraph")

    def _fill(
        self, box: tuple[float, float, float, float], color: str, layer: int, below: str = "page"
    ) -> str:
        shape = (
            f"<wps:wsp><wps:cNvSpPr/><wps:spPr>{_transform(*box[2:])}{_RECTANGLE}"
            f'<a:solidFill><a:srgbClr val="{rgb(color)}"/></a:solidFill><a:ln><a:noFill/></a:ln>'
            "</wps:spPr><wps:bodyPr/></wps:wsp>"
        )
        drawing = w("drawing", _anchor(box, below, layer, self._graphic("Fill", "", SHAPE, shape)))
        choice = f'<mc:Choice Requires="wps">{drawing}</mc:Choice>'
        return w("r", f"<mc:AlternateContent>{choice}</mc:AlternateContent>")

    def _picture(self, size: float) -> str:
        shaped = _shaped(self._photo, size, _CORNER_RADII[self._look.structure.photo_shape])
        file = self._package.add("image", "media/photo.png", shaped)
        picture = (
            '<pic:pic><pic:nvPicPr><pic:cNvPr id="0" name="photo.png"/><pic:cNvPicPr/>'
            f'</pic:nvPicPr><pic:blipFill><a:blip r:embed="{file}"/>'
            "<a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr>"
            f"{_transform(size, size)}{_RECTANGLE}"
            "</pic:spPr></pic:pic>"
        )
        return self._graphic("Photo", self._look.printed.name, PICTURE, picture)

    def _graphic(self, name: str, description: str, kind: str, content: str) -> str:
        return (
            f'<wp:docPr id="{next(self._ids)}" name="{name}" descr="{escape(description)}"/>'
            f'<a:graphic><a:graphicData uri="{kind}">{content}</a:graphicData></a:graphic>'
        )


def _shaped(photo: bytes, size: float, radius: float) -> bytes:
    """Cut out in the picture itself, since only Word can crop one to a shape."""
    picture = square(photo, size)
    mask = Image.new("L", (picture.width * 3,) * 2)  # Drawn large, for a smooth edge.
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * mask.width, fill=255)
    picture.putalpha(mask.reduce(3))
    file = BytesIO()
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _anchor(box: tuple[float, float, float, float], below: str, layer: int, graphic: str) -> str:
    x, y, width, height = box
    return (
        f'<wp:anchor {_NO_DISTANCE} simplePos="0" '
        f'relativeHeight="{layer * 1024}" behindDoc="{int(layer != _PHOTO)}" locked="0" '
        'layoutInCell="1" allowOverlap="1"><wp:simplePos x="0" y="0"/>'
        f'<wp:positionH relativeFrom="page"><wp:posOffset>{_emu(x)}</wp:posOffset></wp:positionH>'
        f'<wp:positionV relativeFrom="{below}"><wp:posOffset>{_emu(y)}</wp:posOffset>'
        f"</wp:positionV>{_extent(width, height)}<wp:wrapNone/>{graphic}</wp:anchor>"
    )


def _extent(width: float, height: float) -> str:
    return f'<wp:extent cx="{_emu(width)}" cy="{_emu(height)}"/>'


def _transform(width: float, height: float) -> str:
    return f'<a:xfrm><a:off x="0" y="0"/><a:ext cx="{_emu(width)}" cy="{_emu(height)}"/></a:xfrm>'


def _emu(points: float) -> int:
    return round(points * 12_700)
