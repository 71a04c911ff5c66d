"""The end of an event."""

from collections.abc import Sequence

from engine.tournament.standings import Standing
from render import presenter
from render.kit import palette as ink
from render.kit import scenery
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture
from render.kit.lettering import printable
from render.kit.words import short
from render.text import _, ngettext
from render.text.formats import ordinal
from render.tournament.ranking import MEDALS, shown_name
from render.tournament.standings import Field

STEPS = 3
_BAND = 150
_HEIGHT = 640


def podium(field: Field, best: Sequence[Standing]) -> presenter.Picture:
    """The podium. `best` are all in the first three places, of whom ties can make many."""
    steps = ", ".join(f"{ordinal(s.rank)} {short(field.names[s.entrant])}" for s in best[:STEPS])
    described = " ".join([_("The podium: {list}.", list=steps), _level(best)]).strip()
    return presenter.Picture(described, lambda: podium_picture(field, best).png())


def _level(best: Sequence[Standing]) -> str:
    more, place = len(best) - STEPS, ordinal(best[-1].rank)
    if more <= 0:
        return ""
    return ngettext(
        "{count} other also came {place}", "{count} others also came {place}", more, place=place
    )


def podium_picture(field: Field, best: Sequence[Standing]) -> Picture:
    canvas = Canvas(WIDTH, _HEIGHT, ink.NIGHT)
    canvas.place(scenery.sunburst(WIDTH, _HEIGHT - _BAND, ink.SPRING), 0, _BAND)
    title = Box(MARGIN, 18, WIDTH - 2 * MARGIN, 72)
    canvas.text(printable(field.title, _("Tournament")), title, 64, ink.CREAM, "centre", bold=True)
    subtitle = _level(best) or _("The best of {count}", count=len(field.names))
    canvas.text(subtitle, title._replace(y=92, h=42), 34, ink.BUTTER, "centre")
    for line, x in zip(best, (280, 32, 528), strict=False):
        height = 330 - 55 * (line.rank - 1)
        step = Box(x, _HEIGHT - height, 240, height + 20)
        canvas.panel(step, MEDALS[line.rank], 16, ink.INK)
        icon, size = ("trophy", 140) if line.rank == 1 else ("medal", 100)
        canvas.icon(icon, step.cx, step.y - size * 2 // 5 - 8, size, MEDALS[line.rank], ink.INK)
        place = Box(step.x + 10, step.y + 12, step.w - 20, 68)
        canvas.text(ordinal(line.rank), place, 64, align="centre", bold=True)
        plate = Box(step.x + 12, place.bottom + 8, step.w - 24, 112)
        canvas.panel(plate, ink.CREAM, 12)
        name = shown_name(field.names[line.entrant])
        canvas.text(name, plate.inset(8, 6), 48, align="centre", bold=True)
    return canvas
