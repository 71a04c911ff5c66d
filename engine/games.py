"""The games that Camphost knows, by key."""

from functools import lru_cache

from engine.camping.game import Camping
from engine.cardfile import CardSet
from engine.game import AnyGame
from engine.parks.game import Parks

GAMES: dict[str, AnyGame] = {game.key: game for game in (Camping(), Parks())}


@lru_cache(maxsize=64)
def parse_cards(game: str, source: str) -> CardSet | None:
    return GAMES[game].parse_cards(source)
