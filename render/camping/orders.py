"""The sheet on which a player leaves standing orders."""

from engine.camping.cards import SEASONS
from engine.camping.orders import ALWAYS, ASK, BUDGETS, JUDGE, NEVER, Order, StandingOrders, Topic
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping.terms import money, pair, viewer
from render.kit.words import lines, small
from render.presenter import Edits, Label, OrderSheet, Scene
from render.text import N_, _

_TOPICS = {
    Topic.REPAIRS: ("🔧", N_("Summer repairs")),
    Topic.GUESTS: ("⛺", N_("Guests with no match")),
    Topic.ANIMALS: ("🐾", N_("Animals")),
    Topic.ROLLS: ("🎲", N_("Re-roll or ignore")),
    Topic.PETS: ("🐕", N_("Pet Friendly")),
    Topic.STOPPING: ("🛑", N_("With every site full")),
    Topic.FOLLOW_UPS: ("🎡", N_("After an Amenity")),
}

_PAYS = N_("When it pays")
_NEEDED = N_("To keep an item from going unkempt, then to be tidy")
_ORDERS = {
    Topic.REPAIRS: {
        JUDGE: (_PAYS, N_("Thrifty early on, when money grows; freer in late seasons")),
        **dict.fromkeys(BUDGETS, (N_("Up to {money} a summer"), _NEEDED)),
        ALWAYS: (N_("Whatever it costs"), _NEEDED),
        NEVER: (N_("Spend nothing"), N_("Unkempt items cost points")),
    },
    Topic.GUESTS: {
        JUDGE: (N_("Seat unless in the way"), N_("Overflow if a paying guest may need the site")),
        ALWAYS: (N_("Seat wherever they fit"), N_("On the tile where it harms least")),
        NEVER: (N_("Send to overflow"), N_("Unless it would pay, or a site is spare")),
    },
    Topic.ANIMALS: {
        JUDGE: (_PAYS, N_("Weighs its points against the sites that it blocks")),
        ALWAYS: (N_("Always house"), N_("On the tile where it harms least")),
        NEVER: (N_("Never house"), N_("Keeps every site for guests")),
    },
    Topic.ROLLS: {
        JUDGE: (N_("To save any points"), N_("Re-roll first, then ignore")),
        Order.FLIPS: (N_("Only against unkempt"), N_("Re-roll first, then ignore")),
        NEVER: (N_("Let every roll stand"), N_("Leaves Reliable Wifi and Hire Staff unused")),
    },
    Topic.PETS: {
        JUDGE: (_PAYS, N_("On a poor guest, or on Maintenance late in the summer")),
        Order.GUESTS: (N_("Put back a guest"), N_("The first with no site of their own kind")),
        Order.FLIPS: (N_("Put back Maintenance"), N_("When its roll could make an item unkempt")),
        NEVER: (N_("Never use"), N_("Every token stays drawn")),
    },
    Topic.STOPPING: {
        JUDGE: (N_("Draw while it pays"), N_("Weighs useful tokens against Maintenance")),
        ALWAYS: (N_("Stop at once"), N_("Risks no more Maintenance")),
        NEVER: (N_("Draw to capacity"), N_("Finds more Project and Amenity tokens")),
    },
    Topic.FOLLOW_UPS: {
        JUDGE: (N_("Choose for me"), N_("Keeps the better Bonus card; re-picks a stolen removal")),
        NEVER: (N_("Decline"), N_("No Bonus swap, and no new removals if a token is stolen")),
    },
}
_ASK = N_("Ask me"), N_("The table waits for you when it matters")


def sheet(view: View, orders: StandingOrders) -> OrderSheet:
    if view.sitting is Sitting.OVER:
        return OrderSheet(Scene(lines("### " + _("Standing orders"), _("This game is over."))), [])
    switches = {code: _switch(view, new) for code, new in orders.switches(view).items()}
    menus = [
        Edits(
            f"{emoji} {_(title)}",
            {code: _label(topic, new) for code, new in orders.refinements(view, topic).items()},
        )
        for topic, (emoji, title) in _TOPICS.items()
    ]
    return OrderSheet(Scene(_text(view, orders)), [Edits(None, switches), *menus])


def _label(topic: Topic, orders: StandingOrders) -> Label:
    order = orders.on(topic)
    text, detail = _ASK if order is ASK else _ORDERS[topic][order]
    return Label(_(text, money=money(BUDGETS.get(order, 0))), _(detail))


def _span(orders: StandingOrders) -> str:
    if orders.until == SEASONS:
        return _("On for all seasons")
    return _("On for season {number} only", number=orders.until)


def _switch(view: View, new: StandingOrders) -> Label:
    return Label(_span(new), emoji="✅") if new.hold(view) else Label(_("Turn off"), emoji="✋")


def _text(view: View, orders: StandingOrders) -> str:
    spent = orders.spent_this_season(view)
    under_way = view.sitting is not Sitting.WINTER and view.seats[viewer(view).seat].waited_on
    settings = [
        f"{emoji} {pair(_(title), f'**{_label(topic, orders).text}**')}"
        for topic, (emoji, title) in _TOPICS.items()
    ]
    return lines(
        "### " + pair(_("Standing orders"), _span(orders) if orders.hold(view) else _("Off")),
        _("Orders play your summers for you. Guests take a site of their own kind first."),
        _("**The table is waiting for you, so orders take effect at once.** Set the menus first.")
        if under_way
        else "",
        _("They have spent {money} on repairs this summer.", money=money(spent)) if spent else "",
        small(*settings),
    )
