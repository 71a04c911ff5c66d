"""PARKS as a `Presenter`: which module answers each question."""

from collections.abc import Sequence

from engine.game import Action, Event, Offer, Refusal
from engine.parks.cards import Cards
from engine.parks.game import ParksOptions
from engine.parks.orders import Queue
from engine.parks.view import View
from render.kit.words import lines, small
from render.parks import hints, labels, narration, panel, recap, refusals, scenes, topics
from render.parks.orders import notice, sheet
from render.parks.tutorial import tutorial
from render.presenter import Label, Names, OrderSheet, Panel, Presenter, Scene, Topic, Tutorial
from render.text import N_, _


class ParksPresenter(Presenter[View]):
    title = "PARKS"
    command = "parks"
    blurb = N_(
        "Hike a trail for four seasons, gathering tokens to spend on National Parks, Photos and "
        "Gear. The most points wins."
    )
    commands = labels.COMMANDS
    orders_name = N_("Queue moves")
    option_help = {  # noqa: RUF012
        "rules": N_("basic: one Campfire a season and a stricter Lodge; published: as in the box")
    }

    def options(self, options: ParksOptions) -> str:
        own = _("Solo Events are our own, not the box's.")
        if options.rules == "published":
            return lines(_("**Rules: `published`,** as in the box."), small(own))
        heading = _("**Rules: `basic`.** These differ from the box (`rules: published`).")
        differences = _(
            "Trail End relights no Campfire. The Lodge trades two different tokens. The last "
            "season has no closing Photo. Most Gear is a second tie-break."
        )
        return lines(heading, small(differences, own))

    def orders(self, view: View, orders: Queue, names: Names) -> OrderSheet:
        return sheet(view, orders)

    def topics(self, cards: Cards) -> list[Topic]:
        return topics.topics(cards)

    def phase(self, view: View) -> str:
        return _("season {number}", number=view.season)

    def catch_up(self, view: View, events: Sequence[Event], names: Names) -> list[str]:
        return recap.catch_up(view, events, names)

    def reason(self, view: View, legal: Sequence[Action], action: Action) -> str:
        return hints.reason(view, legal, action)

    def tutorial(self) -> Tutorial:
        return tutorial()

    def label(self, view: View, action: Action, names: Names) -> Label:
        return labels.label(view, action)

    def refusal(self, view: View, reason: Refusal) -> str:
        return notice(view, reason) or refusals.refusal(view, reason)

    def narrate(self, view: View, event: Event, names: Names) -> str:
        return narration.narrate(view, event, names)

    def recap(self, view: View, events: Sequence[Event], names: Names) -> list[Scene]:
        return recap.recap(view, events, names)

    def table(self, view: View, names: Names, places: Sequence[int] | None = None) -> Scene:
        return scenes.table(view, names, places)

    def board(self, view: View, seat: int, names: Names) -> Scene:
        return scenes.board(view, seat, names)

    def secrets(self, view: View) -> Scene:
        return scenes.secrets(view)

    def panel(self, view: View, offers: Sequence[Offer], names: Names) -> Panel:
        return panel.panel(view, offers, names)
