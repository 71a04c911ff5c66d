"""Proves from a picture's pixels that its text can be read on a phone."""

from itertools import combinations

from render.kit.canvas import Box
from render.kit.lettering import can_draw
from render.kit.palette import contrast

PHONE_WIDTH = 265
SMALLEST_ON_PHONE = 9.5
EDGE = 12
LARGEST_FILE = 150_000
_SOLID = [0] * 255 + [255]
_CLEAR = [255] + [0] * 255


def box_of(text):
    lettering = text.lettering
    return Box(text.box.x + lettering.left, text.box.y + lettering.top, *lettering.image.size)


def _overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0 and min(one.bottom, other.bottom) > max(one.y, other.y)


def _colours(region, mask):
    """The colours of a palette image wherever the mask is set."""
    palette = region.getpalette()
    counts = region.histogram(mask)
    return {tuple(palette[3 * index : 3 * index + 3]) for index, n in enumerate(counts) if n}


def faults(picture, may_shorten=()):
    """What is wrong with a picture's text. Only the texts in `may_shorten` may end in "…"."""
    image, texts, found = picture.indexed(), picture.texts, []
    safe = picture.box.inset(EDGE)
    for text in texts:
        lettering, box = text.lettering, box_of(text)
        region = image.crop((box.x, box.y, box.right, box.bottom))
        behind = _colours(region, lettering.image.point(_CLEAR))
        checks = {
            "is too small": lettering.size * PHONE_WIDTH / image.width < SMALLEST_ON_PHONE,
            "is cut short": lettering.shortened and lettering.text not in may_shorten,
            "is blank": not lettering.image.getbbox(),
            "has boxes for letters": not can_draw(lettering.text),
            "is near the edge": box.x < safe.x
            or box.y < safe.y
            or box.right > safe.right
            or box.bottom > safe.bottom,
            "is drawn over": _colours(region, lettering.image.point(_SOLID)) - {text.colour},
            "lacks contrast": any(contrast(text.colour, colour) < 4.5 for colour in behind),
        }
        found += [f"{lettering.text!r} {fault}" for fault, failed in checks.items() if failed]
    return found + [
        f"{one.lettering.text!r} overlaps {other.lettering.text!r}"
        for one, other in combinations(texts, 2)
        if _overlap(box_of(one), box_of(other))
    ]


def assert_legible(picture, may_shorten=()):
    found = faults(picture, may_shorten)
    assert not found, "\n".join(found)
    assert len(picture.png()) <= LARGEST_FILE


def words(picture):
    """Every text on a picture, in full."""
    return [text.lettering.text for text in picture.texts]
