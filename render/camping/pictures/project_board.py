"""A player's projects, and what else they have bought and built."""

from collections.abc import Sequence

from engine.camping.cards import PROJECT, Cards, Project
from engine.camping.view import View
from render.camping import terms
from render.camping.pictures import decks, parts, symbols
from render.camping.pictures.parts import INNER
from render.kit import headings
from render.kit import palette as ink
from render.kit.canvas import MARGIN, WIDTH, Box, Canvas, Picture, mounted, piece
from render.kit.headings import HEADING
from render.kit.lettering import drawable, text_width

_PROJECT = 78
_SHOP = 230
_SIGN = 68


def board(view: View, seat: int, names: Sequence[str]) -> Picture:
    cards, camp = view.cards, view.seats[seat].camp
    shop = HEADING + 12 + _PROJECT * len(Project)
    street, rows = shop + _SHOP, (len(camp.built) + 1) // 2
    picture = Picture(WIDTH, street + 62 + _SIGN * rows)
    loose = f" · {camp.loose} to place" if camp.loose else ""
    headings.heading(picture, parts.season_theme(view), seat, names[seat], f"Projects{loose}")
    for row, project in enumerate(Project):
        cost, done = cards.projects[project], project in camp.completed
        drawn = _project(project, cost, camp.progress.get(project, 0), done)
        picture.place(drawn, MARGIN, HEADING + 12 + row * _PROJECT)
    picture.place(_shop(cards, frozenset(camp.small_projects), camp.extra_capacity), MARGIN, shop)
    picture.rect(Box(0, street, WIDTH, picture.box.h - street), ink.PINE)
    picture.place(_street_name(bool(camp.built)), MARGIN, street + 8)
    for n, card in enumerate(camp.built):
        picture.place(_sign(cards, card), MARGIN + n % 2 * 380, street + 52 + n // 2 * _SIGN)
    return picture


def alone(project: Project, cost: int) -> Picture:
    return mounted(_project(project, cost, 0, False), ink.PAPER)


@piece
def _project(project: Project, cost: int, placed: int, done: bool) -> Picture:
    canvas = Canvas(INNER, _PROJECT - 4)
    fill, text = (ink.FOREST, ink.CREAM) if done else (ink.CREAM, ink.INK)
    canvas.panel(canvas.box, fill)
    canvas.disc(42, 37, 30, ink.CREAM if done else ink.PEACH)
    canvas.icon(symbols.PROJECTS[project], 42, 37, 42, ink.FOREST if done else ink.RUST)
    canvas.text(terms.PROJECTS[project], Box(86, 3, 380, 36), 32, text, bold=True)
    canvas.text(
        terms.PROJECT_EFFECTS[project], Box(86, 39, 650, 30), fill=text if done else ink.SLATE
    )
    if done:
        canvas.icon("check-bold", INNER - 40, 37, 52, ink.CREAM)
        return canvas
    # Spaces that would run into the effect move up beside the name.
    crowded = 86 + text_width(terms.PROJECT_EFFECTS[project]) > INNER - 16 - 43 * cost
    radius, y = (17, 21) if crowded else (20, 37)
    for space in range(cost):
        x = INNER - 12 - radius - (cost - 1 - space) * (2 * radius + 3)
        if space < placed:
            parts.token(canvas, PROJECT, x, y, radius)
        else:
            canvas.panel(Box(x, y, 0, 0).inset(1 - radius), ink.PAPER, 7, ink.OCHRE, 3)
    return canvas


@piece
def _shop(cards: Cards, bought: frozenset[int], extra: int) -> Picture:
    canvas = Canvas(INNER, _SHOP)
    canvas.text("Small projects", Box(4, 2, 220, 38), 32, bold=True)
    gain = "+1 Project token, +1 capacity"
    canvas.text(gain, Box(240, 2, INNER - 244, 38), fill=ink.SLATE, align="right")
    cells = Box(0, 44, INNER, 108).grid(2, 2, 6)
    for n, (small, box) in enumerate(zip(cards.small_projects, cells, strict=True)):
        canvas.panel(box, ink.CREAM, 12)
        name = drawable(small.name, f"Small project {n + 1}")
        canvas.text(name, Box(box.x + 14, box.y, box.w - 124, box.h), 30)
        _price(canvas, Box(box.right - 104, box.y, 104, box.h), small.price, n in bought)
    canvas.text("Extra Capacity", Box(4, 164, 260, 52), 32, bold=True)
    spaces = Box(INNER - 464, 164, 464, 52).grid(4, gap=8)
    for n, (price, box) in enumerate(zip(cards.extra_capacity, spaces, strict=False)):
        _price(canvas, box, price, n < extra)
    return canvas


def _price(canvas: Canvas, box: Box, price: int, paid: bool) -> None:
    canvas.panel(box, ink.FOREST if paid else ink.BUTTER, 12)
    if paid:
        canvas.icon("check-bold", box.cx, box.cy, 40, ink.CREAM)
    else:
        canvas.text(terms.money(price), box.inset(6, 4), 34, align="centre", bold=True)


@piece
def _street_name(any_built: bool) -> Picture:
    canvas = Canvas(INNER, 40, ink.PINE)
    text = "Amenities built" if any_built else "No Amenities built yet"
    canvas.text(text, canvas.box.inset(4, 0), 32, ink.CREAM, bold=True)
    return canvas


@piece
def _sign(cards: Cards, card: int) -> Picture:
    canvas, amenity = Canvas(372, _SIGN - 4, ink.PINE), cards.amenities[card]
    canvas.panel(canvas.box, ink.CREAM, 12)
    canvas.icon(decks.emblem(amenity), 30, 32, 42, ink.PINE)
    canvas.text(decks.title(cards, card), Box(58, 0, 250, 64), 30)
    decks.stars(canvas, amenity.stars, 308, 32)
    return canvas
