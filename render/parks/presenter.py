"""PARKS as a `Presenter`: which module answers each question."""

from collections.abc import Sequence

from engine.game import Action, Event, Offer, Refusal
from engine.parks.cards import Cards
from engine.parks.game import ParksOptions
from engine.parks.orders import Queue
from engine.parks.view import View
from render.parks import labels, narration, panel, recap, refusals, scenes
from render.parks.orders import notice, sheet
from render.parks.topics import topics
from render.presenter import Label, Names, OrderSheet, Panel, Presenter, Scene, Topic

_RULES = {
    "basic": (
        "**Rules: basic.** These differ from the box (`rules: published`) in four ways:\n"
        "- Your Campfire works once a season. In the box, reaching Trail End relights it.\n"
        "- The Lodge takes two different tokens. In the box, a pair will do.\n"
        "- The game ends with no last Photo for the Camera's holder.\n"
        "- A tie goes to most Parks, then most Gear. The box counts only Parks."
    ),
    "published": (
        "**Rules: published,** as in the box. Reaching Trail End relights your Campfire, the Lodge "
        "takes a pair, the Camera's holder may take a last Photo, and a tie goes to most Parks."
    ),
}


class ParksPresenter(Presenter[View]):
    title = "PARKS"
    command = "parks"
    blurb = (
        "Walk two hikers along a trail for four seasons, gathering Forest, Mountain, Sun and "
        "Water. Spend them on visits to National Parks, Photos and Gear. Players take turns, or "
        "one plays alone against the Rangers, and the most points wins."
    )
    commands = labels.COMMANDS
    orders_name = "Queue moves"

    def options(self, options: ParksOptions) -> str:
        return (
            f"{_RULES[options.rules]}\n-# The solo game's Event cards are our own, not the box's."
        )

    def orders(self, view: View, orders: Queue, names: Names) -> OrderSheet:
        return sheet(view, orders)

    def topics(self, cards: Cards) -> list[Topic]:
        return topics(cards)

    def label(self, view: View, action: Action, names: Names) -> Label:
        return labels.label(view, action)

    def refusal(self, view: View, reason: Refusal) -> str:
        return notice(view, reason) or refusals.refusal(view, reason)

    def narrate(self, view: View, event: Event, names: Names) -> str | None:
        return narration.narrate(view, event, names)

    def recap(self, view: View, events: Sequence[Event], names: Names) -> list[Scene]:
        return recap.recap(view, events, names)

    def table(self, view: View, names: Names) -> Scene:
        return scenes.table(view, names)

    def board(self, view: View, seat: int, names: Names) -> Scene:
        return scenes.board(view, seat, names)

    def secrets(self, view: View) -> Scene:
        return scenes.secrets(view)

    def panel(
        self, view: View, offers: Sequence[Offer], names: Names, news: Sequence[Event] = ()
    ) -> Panel:
        return panel.panel(view, offers, names)
