"""A card file that someone has edited and handed in."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.cardfile import CardSet, read_toml
from engine.game import AnyGame
from engine.games import GAMES
from engine.mistakes import BadCards, Missing, Mistake, NotAllowed, TooLarge, UnknownFormat

MOST_BYTES = 100_000


@dataclass(frozen=True, slots=True)
class OwnCards:
    game: AnyGame
    source: str  # TOML
    cards: CardSet

    @property
    def built_in(self) -> bool:
        return self.cards == self.game.cards


def with_cards() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.cards_type]


def cards_type(game: AnyGame) -> type[CardSet]:
    assert game.cards_type, f"{game.key} has no cards"
    return game.cards_type


def check_size(size: int, most: int = MOST_BYTES) -> None:
    if size > most:
        raise BadCards(Mistake(TooLarge(most // 1000)))


def check(saved: bytes, game: AnyGame | None = None) -> OwnCards:
    """Reads TOML, or raises `BadCards`. With no `game`, the file says which it is for."""
    try:
        source = saved.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise BadCards(Mistake(UnknownFormat())) from error
    check_size(len(saved))
    data = read_toml(source)
    game = game_named(data.get("game"), [game] if game else with_cards())
    return OwnCards(game, source, cards_type(game).check(data))


def game_named(key: object, games: Iterable[AnyGame]) -> AnyGame:
    """The game that a file says it is for."""
    by_key = {game.key: game for game in games}
    if isinstance(key, str) and key in by_key:
        return by_key[key]
    allowed = {"enum": list(by_key)}
    raise BadCards(Mistake(NotAllowed(allowed, key) if key else Missing(allowed), ("game",)))
