"""Camping Season as a `Presenter`: which module answers each question."""

from collections.abc import Sequence

from engine.camping.cards import Cards
from engine.camping.orders import StandingOrders
from engine.camping.view import View
from engine.game import Action, Event, Offer, Refusal
from render.camping import hand, labels, narration, panel, recap, refusals, scenes
from render.camping.orders import sheet
from render.camping.topics import topics
from render.presenter import Label, Names, OrderSheet, Panel, Presenter, Scene, Topic


class CampingPresenter(Presenter[View]):
    title = "Camping Season"
    command = "camp"
    blurb = (
        "Run a campground for six seasons. Each winter you buy tiles and build an Amenity; each "
        "summer you draw guests from your bag and find them sites, for money and points. "
        "Everyone plays at once, and the most points wins."
    )
    commands = labels.COMMANDS
    orders_name = "Standing orders"

    def orders(self, view: View, orders: StandingOrders, names: Names) -> OrderSheet:
        return sheet(view, orders)

    def topics(self, cards: Cards) -> list[Topic]:
        return topics(cards)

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

    def panel(
        self, view: View, offers: Sequence[Offer], names: Names, news: Sequence[Event] = ()
    ) -> Panel:
        return panel.panel(view, offers, names, news)
