"""A card file that someone has edited and handed in."""

from dataclasses import dataclass

from engine.cardfile import BadCards, read_toml
from engine.game import AnyGame
from engine.games import GAMES

MOST_BYTES = 100_000


@dataclass(frozen=True, slots=True)
class OwnCards:
    game: AnyGame
    source: str


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadCards(f"It is larger than the {MOST_BYTES // 1000} KB that a card file may be.")


def check(saved: bytes, game: AnyGame | None = None) -> OwnCards:
    """Raises `BadCards`. With no `game`, the file says which it is for."""
    check_size(len(saved))
    try:
        source = saved.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise BadCards("It is not UTF-8 text. Save it again with the encoding UTF-8.") from error
    data = read_toml(source)
    allowed = [each.key for each in ([game] if game else GAMES.values()) if each.cards_type]
    if data.get("game") not in allowed:
        lines = " or ".join(f'game = "{key}"' for key in allowed)
        raise BadCards(f"game: the file should begin with {lines}")
    game = GAMES[data["game"]]
    assert game.cards_type
    game.cards_type.check(data)
    return OwnCards(game, source)
