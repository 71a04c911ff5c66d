"""Camping Season as a `Presenter`: which module answers each question."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.cards import Cards
from engine.camping.orders import StandingOrders
from engine.camping.policies.reasons import reason
from engine.camping.view import View
from engine.game import Action, Event, Offer, Refusal
from render.camping import labels, narration, panel, recap, refusals, scenes
from render.camping.catch_up import catch_up
from render.camping.hints import hint
from render.camping.orders import sheet
from render.camping.pictures.campground import has_guests
from render.camping.topics import topics
from render.camping.tutorial import tutorial
from render.presenter import Label, Names, OrderSheet, Panel, Presenter, Scene, Topic, Tutorial
from render.text import N_, _

_COMMANDS: dict[type[Action], str] = {
    act.KeepBonus: N_("Keep one of the two Bonus cards that you drew"),
    act.Expand: N_("Winter: buy a tile, for 3 more sites and 1 capacity"),
    act.Improve: N_("Winter: turn one of your tiles into another kind, for 1 capacity"),
    act.ExtraCapacity: N_("Winter: buy room for one more guest each summer"),
    act.SmallProject: N_("Winter: buy a small project, for a Project token and 1 capacity"),
    act.Work: N_("Winter: put Project tokens on a project"),
    act.TakeBack: N_("Winter: take back a Project token that you placed this winter"),
    act.Market: N_("Online Marketing: choose whose bag to take tokens from"),
    act.KeepTokens: N_("Online Marketing: choose which of the tokens to keep"),
    act.BuyAmenity: N_("Winter: buy the top card of the Amenity deck"),
    act.Discard: N_("Winter: discard two Amenity cards, one at a time, for a Project token"),
    act.RemoveAmenity: N_("Winter: remove an Amenity that you built, and gain money"),
    act.Repair: N_("Pay to repair worn items, in winter or right after a roll"),
    act.Done: N_("End your winter upkeep, or stop drawing"),
    act.Build: N_("Build an Amenity from your hand"),
    act.RemoveToken: N_("Choose a token for your new Amenity to remove from your bag"),
    act.Invite: N_("Add a guest to your bag when you can build no Amenity"),
    act.Pass: N_("Decline to build, remove, take or swap"),
    act.Back: N_("Go back to winter upkeep, or to your choice of Amenity"),
    act.ExchangeBonus: N_("Draw a Bonus card, then choose one to give up"),
    act.Roll: N_("Summer: roll the maintenance die"),
    act.Die: N_("Summer: accept, re-roll or ignore your roll"),
    act.Draw: N_("Summer: draw one token from your bag"),
    act.DrawUntil: N_("Summer: roll, draw and seat guests until there is a real choice"),
    act.Place: N_("Summer: choose where the token that you drew goes"),
}


class CampingPresenter(Presenter[View]):
    title = "Camping Season"
    command = "camp"
    blurb = N_(
        "Run a campground for six seasons. Each winter you buy tiles and build an Amenity; each "
        "summer you draw guests from your bag and find them sites, for money and points. "
        "Everyone plays at once, and the most points wins."
    )
    commands = _COMMANDS
    orders_name = N_("Standing orders")

    def orders(self, view: View, orders: StandingOrders, names: Names) -> OrderSheet:
        return sheet(view, orders)

    def topics(self, cards: Cards) -> list[Topic]:
        return topics(cards)

    def phase(self, view: View) -> str:
        if has_guests(view):
            return _("season {number}, summer", number=view.season)
        return _("season {number}, winter", number=view.season)

    def catch_up(self, view: View, events: Sequence[Event], names: Names) -> list[str]:
        return catch_up(view, events, names)

    def reason(self, view: View, legal: Sequence[Action], action: Action) -> str:
        return hint(reason(view, legal, action))

    def tutorial(self) -> Tutorial:
        return tutorial(self.game)

    def label(self, view: View, action: Action, names: Names) -> Label:
        return labels.label(view, action, names)

    def refusal(self, view: View, reason: Refusal) -> str:
        return refusals.refusal(view, reason)

    def narrate(self, view: View, event: Event, names: Names) -> str | None:
        return narration.narrate(view, event, names)

    def recap(self, view: View, events: Sequence[Event], names: Names) -> list[Scene]:
        return recap.recap(events, names)

    def table(self, view: View, names: Names, places: Sequence[int] | None = None) -> Scene:
        return scenes.table(view, names, places)

    def board(self, view: View, seat: int, names: Names) -> Scene:
        return scenes.board(view, seat, names)

    def secrets(self, view: View) -> Scene:
        return scenes.secrets(view)

    def panel(self, view: View, offers: Sequence[Offer], names: Names) -> Panel:
        return panel.panel(view, offers, names)
