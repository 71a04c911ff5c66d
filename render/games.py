"""How each game is shown, by its key."""

from engine.games import GAMES
from render.camping.presenter import CampingPresenter
from render.parks.presenter import ParksPresenter
from render.presenter import AnyPresenter

PRESENTERS: dict[str, AnyPresenter] = {
    "camping": CampingPresenter(GAMES["camping"]),
    "parks": ParksPresenter(GAMES["parks"]),
}
