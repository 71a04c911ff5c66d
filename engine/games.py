"""The games that Camphost knows, by key."""

from engine.camping.game import Camping
from engine.game import AnyGame
from engine.parks.game import Parks

GAMES: dict[str, AnyGame] = {game.key: game for game in (Camping(), Parks())}
