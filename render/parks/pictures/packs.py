"""A player's tokens, markers and points, in a line."""

from engine.parks.scoring import open_score
from engine.parks.state import TOKEN_LIMIT, Player
from engine.parks.view import View
from render.kit import palette as ink
from render.kit.lettering import player_name
from render.kit.words import clip_name
from render.parks import terms
from render.parks.pictures.figures import (
    CAMERA,
    CAMPFIRE,
    MARKER,
    PHOTO,
    Glyph,
    Icon,
    Points,
    badge,
)
from render.parks.pictures.rows import INNER, Cell, Row, row, snug
from render.text import _

LONGEST_NAME = 20  # as in descriptions
_LEAST_GAP = 8


def score(view: View, player: Player) -> int:
    return view.finals[player.seat].total if view.finals else open_score(view, player)


def _markers(view: View, player: Player) -> dict[Icon, str]:
    held = (
        (CAMPFIRE, _("Campfire"), player.campfire),
        (CAMERA, _("Camera"), view.camera == player.seat),
        (MARKER, _("First Hiker"), view.marker == player.seat),
    )
    return {icon: name for icon, name, has in held if has}


def _owner(seat: int, name: str) -> Cell:
    return Cell((badge(seat),), player_name(clip_name(name, LONGEST_NAME), seat))


def shield(view: View, player: Player) -> Glyph:
    points = score(view, player)
    return Points(points) if points < 100 else str(points)  # a shield holds two figures


def _score(view: View, player: Player) -> Cell:
    return snug(shield(view, player))


def _tokens(player: Player) -> list[Cell]:
    return [Cell((str(n), kind), "", 80) for kind, n in player.pack.items() if n]


def line(view: View, player: Player, name: str, marked: bool) -> Row:
    cells = [*_tokens(player), snug(*_markers(view, player)), _score(view, player)]
    owner = _owner(player.seat, name)
    # A long name is cut short, rather than given a second line.
    return row([owner, *cells], ink.BUTTER if marked else ink.CREAM, wrap=False)


def own(view: View, player: Player) -> Row:
    """A pack that is nearly full is counted, and the markers are named while there is room."""
    full = player.tokens >= TOKEN_LIMIT - 2
    left = [snug(badge(player.seat), text=f"{player.tokens}/{TOKEN_LIMIT}" if full else _("You"))]
    left += _tokens(player) or [snug(text=terms.any_tokens(0))]
    markers, points = _markers(view, player), _score(view, player)
    right = [snug(icon, text=name) for icon, name in markers.items()]
    if sum([cell.width for cell in (*left, *right, points)]) > INNER - _LEAST_GAP:
        right = [snug(*markers)]
    return row([*left, Cell(), *right, points], ink.BUTTER)


def summary(view: View, player: Player, name: str) -> list[Row]:
    photos = snug(PHOTO, text=terms.photos(player.photos))
    markers = [snug(icon, text=text) for icon, text in _markers(view, player).items()]
    return [
        row([_owner(player.seat, name), photos, _score(view, player)], ink.BUTTER, wrap=False),
        row([*(_tokens(player) or [snug(text=terms.any_tokens(0))]), Cell()]),
        *[row([*markers, Cell()])] * bool(markers),
    ]
