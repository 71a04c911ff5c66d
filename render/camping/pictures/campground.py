"""Strips that show one campground: its figures, guests, maintenance, bag and projects."""

from collections.abc import Mapping, Sequence
from enum import Enum

from engine.camping import scoring
from engine.camping.campground import capacity, expansion_price
from engine.camping.cards import GUESTS, PROJECT, SEASONS, Cards, Project, Token
from engine.camping.maintenance import on_warning
from engine.camping.state import SITES, Campground, Sitting
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import parts, symbols
from render.camping.pictures.strips import (
    EDGE,
    INNER,
    NOTHING,
    Strip,
    in_rows,
    note,
    text_height,
)
from render.camping.terms import dotted, money, pair
from render.kit import palette as ink
from render.kit.canvas import WIDTH, Box, Canvas, Picture, Piece, piece
from render.kit.lettering import printable, text_width
from render.kit.palette import Colour, readable_on
from render.kit.words import bold, escape, lines
from render.text import N_, _, card_name, ngettext

_COLUMN = 148  # of one kind of guest
_BAG_CELLS = (192, 192, 192, 192, 246, 174, 174, 174)


def has_guests(view: View) -> bool:
    return view.sitting in (Sitting.SUMMER, Sitting.OVER)


def standing(view: View, seat: int) -> Strip:
    """The season, money, capacity and score, with the best of the other scores."""
    camp, summer = view.seats[seat].camp, has_guests(view)
    rivals = [f.total for f in view.finals or ()] or [each.camp.score for each in view.seats]
    score = rivals.pop(seat)
    # Translators: The reader's score, and the best of the others'. Keep it very short.
    against = _("{score} vs {best}", score=score, best=max(rivals)) if rivals else str(score)
    room = capacity(view.cards, camp)
    guests = (
        _("{seated}/{capacity} guests", seated=camp.seated, capacity=room)
        if summer
        else _("capacity {capacity}", capacity=room)
    )
    figures = [
        (124, "white-balance-sunny" if summer else "snowflake", f"{view.season}/{SEASONS}"),
        (164, symbols.MONEY, money(camp.money)),
        (292, symbols.CAPACITY, guests),
        (220, symbols.POINTS, against),
    ]
    fill = ink.PINE if summer else ink.NIGHT
    when = _("Summer") if summer else _("Winter")
    scored = pair(_("Points"), against)
    return Strip(
        dotted(pair(terms.season(view.season), when), money(camp.money), guests, scored),
        lambda: [[_figure(fill, *figure) for figure in figures]],
    )


@piece
def _figure(fill: Colour, width: int, icon: str, text: str) -> Picture:
    canvas = Canvas(width, 66, fill)
    canvas.icon(icon, 30, 33, 38, ink.GOLD)
    canvas.text(text, Box(54, 1, width - 66, 64).inset(0, 10), 38, ink.CREAM, bold=True)
    return canvas


def guests(cards: Cards, camp: Campground, *, prices: bool) -> Strip:
    """For each kind of guest: how many are in the bag, their sites, their rent, a tile's price."""
    kinds = [tile.kind for tile in camp.tiles]
    table = {
        _("In the bag"): [str(camp.bag[kind]) for kind in GUESTS],
        # Translators: Places for one guest each. A tile has three.
        _("Your sites"): [str(SITES * kinds.count(kind)) for kind in GUESTS],
        _("Each pays"): [money(scoring.rent(cards, camp, kind)) for kind in GUESTS],
    }
    if prices:
        asked = [expansion_price(cards, camp, kind) for kind in GUESTS]
        table[_("Next tile")] = ["–" if price is None else money(price) for price in asked]
    columns = dict(zip(GUESTS, zip(*table.values(), strict=True), strict=True))
    told = [
        pair(f"**{_(terms.GUEST_PLURALS[kind])}**", dotted(*map(pair, table, cells)))
        for kind, cells in columns.items()
    ]
    return Strip(
        lines(*told),
        lambda: [[_captions(tuple(table)), *[_column(*each) for each in columns.items()]]],
    )


def _row(number: int, width: int) -> Box:
    return Box(4, 48 + 40 * number, width - 8, 40)


@piece
def _captions(captions: tuple[str, ...]) -> Picture:
    canvas = Canvas(INNER - 4 * _COLUMN, _row(len(captions), 0).y + 4)
    for n, caption in enumerate(captions):
        canvas.text(caption, _row(n, canvas.box.w).inset(-4, 0), fill=ink.SLATE)
    return canvas


@piece
def _column(kind: Token, cells: tuple[str, ...]) -> Picture:
    canvas = Canvas(_COLUMN, _row(len(cells), 0).y + 4)
    canvas.panel(Box(1, 8, _COLUMN - 2, canvas.box.h - 8), symbols.TOKENS[kind].tint, 12)
    canvas.text(terms.kind(kind), Box(0, 12, _COLUMN, 34), align="centre")
    parts.token(canvas, kind, 50, _row(0, 0).cy, 20)
    canvas.text(cells[0], _row(0, 70)._replace(x=78), 34, bold=True)
    for n, cell in enumerate(cells[1:], 1):
        canvas.text(cell, _row(n, _COLUMN), 34, align="centre", bold=True)
    return canvas


class Wear(Enum):
    """A tracker's icon and colour."""

    TIDY = "check-bold", ink.FOREST
    WORN = "wrench", ink.SLATE
    WARNING = "exclamation-thick", ink.GOLD
    UNKEMPT = "fire", ink.RED


def _wear(cards: Cards, camp: Campground, track: int) -> tuple[Wear, str]:
    if track in camp.unkempt:
        # Translators: A maintenance item that has worn out, and costs points.
        return Wear.UNKEMPT, _("unkempt")
    if not camp.trackers[track]:
        # Translators: A maintenance item with no wear.
        return Wear.TIDY, _("tidy")
    worn = terms.wear(cards.maintenance[track], camp.trackers[track])
    return (Wear.WARNING, f"{worn} ⚠️") if on_warning(cards, camp, track) else (Wear.WORN, worn)


def maintenance(cards: Cards, camp: Campground) -> Strip:
    tracks = [(track.name, *_wear(cards, camp, n)) for n, track in enumerate(cards.maintenance)]
    told = dotted(*[f"{escape(card_name(name))} {state}" for name, _wear, state in tracks])
    return Strip(
        pair(bold(_("Maintenance")), told),
        lambda: in_rows([_track(n, name, wear) for n, (name, wear, _s) in enumerate(tracks)], 3),
    )


@piece
def _track(track: int, name: str, wear: Wear) -> Picture:
    canvas, (icon, colour) = Canvas(INNER // 3, 52), wear.value
    fill = {Wear.UNKEMPT: ink.ROSE, Wear.WARNING: ink.BUTTER}.get(wear, ink.CREAM)
    canvas.panel(Box(2, 6, canvas.box.w - 4, 46), fill, 12)
    # A flipped tracker is square, since its red and a tidy one's green can look alike.
    canvas.panel(Box(8, 10, 38, 38), colour, 5 if wear is Wear.UNKEMPT else 19)
    canvas.icon(icon, 27, 29, 28, readable_on(colour))
    canvas.text(printable(card_name(name), str(track + 1)), Box(54, 11, canvas.box.w - 60, 36))
    return canvas


def bag(held: Mapping[Token, int]) -> Strip:
    """What the bag holds, on one line."""
    caption, counts = _("In the bag"), tuple(terms.counted(held).items())
    return Strip(pair(caption, terms.tokens(held)), lambda: [[parts.token_line(caption, counts)]])


def odds(held: Mapping[Token, int]) -> Strip:
    """Each kind of token in the bag by name, with its chance of coming out next."""
    total = sum(held.values())
    chances = {
        kind: f"{max(1, round(100 * n / total))}%" for kind, n in terms.counted(held).items()
    }
    caption = ngettext("Bag: {count} token", "Bag: {count} tokens", total)

    def rows() -> list[Sequence[Piece]]:
        cells = [
            _held(kind, width, held[kind], chances.get(kind, ""))
            for kind, width in zip(terms.TOKENS, _BAG_CELLS, strict=True)
        ]
        return [[note("sack", ink.BARK, caption)], *in_rows(cells, 4)]

    told = [f"{terms.tokens({kind: held[kind]})} {chance}" for kind, chance in chances.items()]
    return Strip(dotted(f"**{caption}**", *told), rows)


@piece
def _held(kind: Token, width: int, count: int, chance: str) -> Picture:
    canvas = Canvas(width, 84)
    canvas.place(_kind(kind, width, bool(count)), 0, 0)
    end = 56 + text_width(str(count), 34, True)
    canvas.text(str(count), Box(56, 41, end - 56, 38), 34, bold=True)
    canvas.text(chance, Box(end + 8, 42, width - end - 12, 38), fill=ink.SLATE)
    return canvas


@piece
def _kind(kind: Token, width: int, held: bool) -> Picture:
    canvas = Canvas(width, 84)
    canvas.panel(Box(2, 4, width - 4, 80), ink.CREAM if held else ink.PAPER, 12)
    canvas.text(terms.kind(kind), Box(10, 6, width - 16, 32), fill=ink.INK if held else ink.SLATE)
    parts.token(canvas, kind, 30, 60, 20)
    return canvas


def _note(icon: str, colour: Colour, text: str) -> Strip:
    return Strip(text, lambda: [[note(icon, colour, text)]])


def takings(cards: Cards, camp: Campground) -> Strip:
    """The summer so far. The award for most Premiums is left out, as it waits for everyone."""
    sheet = scoring.tally(cards, camp, most_premiums=False)
    text = N_("This summer: {money}, {points}")
    text = N_("This summer: {money}, {points} ({tidy} for tidy)") if sheet.tidy else text
    earned = _(text, money=money(sheet.income), points=terms.points(sheet.points), tidy=sheet.tidy)
    parked = pair(_("Overflow"), len(camp.overflow)) if camp.overflow else ""
    return _note("cash-plus", ink.FOREST, dotted(earned, parked))


def progress(cards: Cards, camp: Campground) -> Strip:
    """The projects that are complete or begun."""
    begun = [
        f"{terms.project(project)} {_placed(cards, camp, project)}/{cost}"
        for project, cost in cards.projects.items()
        if _placed(cards, camp, project)
    ]
    return _note("hammer", ink.RUST, pair(_("Projects"), ", ".join(begun))) if begun else NOTHING


def _placed(cards: Cards, camp: Campground, project: Project) -> int:
    return cards.projects[project] if project in camp.completed else camp.progress.get(project, 0)


def project_row(cards: Cards, project: Project, players: int = 0, placed: int = 0) -> Strip:
    cost, effect = cards.projects[project], terms.effect(cards, project, players)
    return Strip(
        pair(f"{terms.project(project)} {placed}/{cost}", effect),
        lambda: [[_project(project, effect, cost, placed)]],
    )


def project_rows(view: View, camp: Campground) -> list[Strip]:
    cards, players = view.cards, len(view.seats)
    return [project_row(cards, each, players, _placed(cards, camp, each)) for each in Project]


@piece
def _project(project: Project, effect: str, cost: int, placed: int) -> Picture:
    below = Box(100, 52, WIDTH - 124, text_height(effect, WIDTH - 124))
    canvas, done = Canvas(WIDTH, below.bottom + 6), placed == cost
    canvas.panel(Box(EDGE, 8, INNER, canvas.box.h - 8), ink.LEAF if done else ink.CREAM)
    canvas.icon(symbols.PROJECTS[project], 58, 48, 54, ink.FOREST if done else ink.RUST)
    canvas.text(terms.project(project), Box(100, 14, WIDTH - 130 - 40 * cost, 38), 32, bold=True)
    canvas.text(effect, below, fill=ink.SLATE)
    for space in range(cost):
        x = WIDTH - 44 - 40 * (cost - 1 - space)
        if space < placed:
            parts.token(canvas, PROJECT, x, 33, 19)
        else:
            canvas.panel(Box(x - 17, 16, 34, 34), ink.PAPER, 7, ink.OCHRE, 3)
    return canvas
