"""The turn just played, as a postcard from where the hiker stopped."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Event
from engine.parks import events as ev
from engine.parks.cards import Cards, Site
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, piece
from render.parks.pictures import figures, parks, sites
from render.parks.pictures.figures import CAMERA, CANTEEN, GEAR, MARKER, PHOTO, RESERVED, Glyph

_STARTS = (ev.Moved, ev.Tented, ev.CalledIn)
_STOPS = (ev.Moved, ev.Tented, ev.Visited, ev.Bought, ev.Reserved, ev.ReservedFromDeck)
_HEIGHT = 196
_MOST_GAINS = 10
_ART = Box(14, 14, 250, _HEIGHT - 28)
_WORDS = WIDTH - _ART.right - 30


class Outing(NamedTuple):
    seat: int
    site: Site
    park: int | None  # visited there
    haul: tuple[Glyph, ...]  # all else that was gained


def last_outing(events: Sequence[Event]) -> Outing | None:
    """A turn with no move in it is that of a hiker who was called in to Trail End."""
    stops = [(n, event.seat) for n, event in enumerate(events) if isinstance(event, _STOPS)]
    if not stops:
        return None
    last, seat = stops[-1]
    starts = [n for n, event in enumerate(events[: last + 1]) if isinstance(event, _STARTS)]
    site, park = Site.TRAIL_END, None
    haul: list[Glyph] = []
    for event in events[max(starts, default=0) :]:
        if getattr(event, "seat", None) != seat:
            continue
        match event:
            case ev.Moved(to=stop) | ev.Tented(site=stop):
                site = stop
            case ev.Visited():
                park = event.park
            case ev.Gained(tokens=gained) | ev.Traded(got=gained):
                haul += gained
            case ev.CanteenDrawn():
                haul.append(CANTEEN)
            case ev.PhotoTaken(camera=camera):
                haul += [PHOTO, CAMERA] if camera else [PHOTO]
            case ev.Reserved() | ev.ReservedFromDeck():
                haul += [RESERVED, "Reserved"]
            case ev.Bought():
                haul += [GEAR, "Gear"]
            case ev.MarkerTaken():
                haul.append(MARKER)
    return Outing(seat, site, park, tuple(haul[:_MOST_GAINS]))


def postcard(cards: Cards, outing: Outing, name: str) -> Picture:
    picture, x = Picture(WIDTH, _HEIGHT, ink.CREAM), _ART.right + 14
    picture.place(_snapshot(cards, outing.seat, outing.site, outing.park), _ART.x, _ART.y)
    picture.place(_signature(outing.seat, name), x, 14)
    place = outing.site.title() if outing.park is None else parks.title(cards, outing.park)
    picture.place(_greeting(place), x, 62)
    picture.place(_haul(outing.haul), x, 124)
    return picture


@piece
def _snapshot(cards: Cards, seat: int, site: Site, park: int | None) -> Picture:
    canvas = Canvas(_ART.w, _ART.h)
    if park is None:
        canvas.place(sites.view(site, _ART.w, _ART.h), 0, 0)
    else:
        canvas.place(parks.landscape(cards, park, _ART.w, _ART.h), 0, 0)
        figures.points(canvas, cards.parks[park].points, _ART.w - 40, _ART.h - 44, 68)
    canvas.disc(34, _ART.h - 34, 58, ink.CREAM)
    figures.hiker(canvas, seat, 36, _ART.h - 4)
    return canvas


@piece
def _signature(seat: int, name: str) -> Picture:
    canvas = Canvas(_WORDS, 48, ink.CREAM)
    headings.name_tag(canvas, seat, name, canvas.box.inset(4, 0))
    return canvas


@piece
def _greeting(place: str) -> Picture:
    canvas = Canvas(_WORDS, 62, ink.CREAM)
    canvas.text(place, canvas.box.inset(4, 0), 54, ink.RUST, bold=True)
    return canvas


@piece
def _haul(glyphs: tuple[Glyph, ...]) -> Picture:
    canvas = Canvas(_WORDS, 60, ink.CREAM)
    figures.row(canvas, ("+", *glyphs) if glyphs else (), canvas.box, 56, centred=False)
    return canvas
