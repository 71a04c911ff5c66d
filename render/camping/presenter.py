"""Camping Season as a `Presenter`: which module answers each question."""

from collections.abc import Sequence

from engine.camping.state import State
from engine.camping.view import View
from engine.game import Action, Event, Game, Offer, Refusal
from render.camping import hand, labels, narration, panel, recap, refusals, scenes
from render.presenter import Label, Names, Panel, Presenter, Scene


class CampingPresenter(Presenter[View]):
    title = "Camping Season"
    command = "camp"
    blurb = (
        "Run a campground for six seasons. Each winter you buy tiles and build an Amenity; each "
        "summer you draw guests from your bag and find them sites, for money and points. "
        "Everyone plays at once, and the most points wins."
    )
    commands = labels.COMMANDS

    def __init__(self, game: Game[State, View]) -> None:
        self.game = game

    def label(self, view: View, action: Action, names: Names) -> Label:
        return labels.label(view, action, names)

    def refusal(self, view: View, reason: Refusal) -> str:
        return refusals.refusal(view, reason)

    def narrate(self, view: View, event: Event, names: Names) -> str | None:
        return narration.narrate(view, event, names)

    def recap(self, view: View, events: Sequence[Event], names: Names) -> list[Scene]:
        return recap.recap(events, names)

    def table(self, view: View, names: Names) -> Scene:
        return scenes.table(view, names)

    def board(self, view: View, seat: int, names: Names) -> Scene:
        return scenes.board(view, seat, names)

    def secrets(self, view: View) -> Scene:
        return hand.secrets(view)

    def panel(self, view: View, offers: Sequence[Offer], names: Names) -> Panel:
        return panel.panel(view, offers, names)
