"""The sheet on which a player leaves standing orders."""

from engine.camping.cards import SEASONS
from engine.camping.orders import ALWAYS, ASK, BUDGETS, JUDGE, NEVER, Order, StandingOrders, Topic
from engine.camping.state import Sitting
from engine.camping.view import View
from render.camping.phrases import viewer
from render.camping.terms import money
from render.kit.words import lines
from render.presenter import Edits, Label, OrderSheet, Scene

_TOPICS = {
    Topic.REPAIRS: ("🔧", "Summer repairs"),
    Topic.GUESTS: ("⛺", "Guests with no site of their kind"),
    Topic.ANIMALS: ("🐾", "Animals"),
    Topic.ROLLS: ("🎲", "Re-roll or ignore"),
    Topic.PETS: ("🐕", "Pet Friendly"),
    Topic.STOPPING: ("🛑", "With every site full"),
    Topic.FOLLOW_UPS: ("🎡", "After an Amenity"),
}

_NEEDED = "To prevent a flip, then to win back the tidy bonus"
_ORDERS = {
    Topic.REPAIRS: {
        JUDGE: Label("When it pays", "Thrifty early on, when money grows; freer in late seasons"),
        **{
            order: Label(f"Up to {money(budget)} a summer", _NEEDED)
            for order, budget in BUDGETS.items()
        },
        ALWAYS: Label("Whatever it costs", _NEEDED),
        NEVER: Label("Spend nothing", "A flipped tracker loses 3 points"),
    },
    Topic.GUESTS: {
        JUDGE: Label("Seat unless in the way", "Overflow if a paying guest may well need the site"),
        ALWAYS: Label("Seat wherever they fit", "1 point each, on the tile where they harm least"),
        NEVER: Label("Send to overflow", "Keeps tiles pure; your last guest still takes any site"),
    },
    Topic.ANIMALS: {
        JUDGE: Label("House when it pays", "Weighs 3 points against the two sites it blocks"),
        ALWAYS: Label("Always house", "On the tile where it harms least"),
        NEVER: Label("Never house", "Keeps every site for guests"),
    },
    Topic.ROLLS: {
        JUDGE: Label("To save any points", "Against a flip or a lost tidy bonus; re-roll first"),
        Order.FLIPS: Label("Only against a flip", "Re-roll first, then ignore"),
        NEVER: Label("Let every roll stand", "Leaves Reliable Wifi and Hire Staff unused"),
    },
    Topic.PETS: {
        JUDGE: Label("Use when it pays", "On a poor guest, or on Maintenance late in the summer"),
        Order.GUESTS: Label("Put back a guest", "The first with no site of their own kind"),
        Order.FLIPS: Label("Put back Maintenance", "When its roll could flip a tracker"),
        NEVER: Label("Never use", "Every token stays drawn"),
    },
    Topic.STOPPING: {
        JUDGE: Label("Draw while it pays", "Weighs Project and Amenity tokens against Maintenance"),
        ALWAYS: Label("Stop at once", "Risks no more Maintenance"),
        NEVER: Label("Draw to capacity", "Finds more Project and Amenity tokens"),
    },
    Topic.FOLLOW_UPS: {
        JUDGE: Label("Choose for me", "Keeps the likelier Bonus card; re-picks a stolen removal"),
        NEVER: Label("Decline", "No Bonus swap, and no new removals if a marked token is stolen"),
    },
}
_ASK = Label("Ask me", "The table waits for you when it matters")


def sheet(view: View, orders: StandingOrders) -> OrderSheet:
    if view.sitting is Sitting.OVER:
        return OrderSheet(Scene("### Standing orders\nThis game is over."), [])
    switches = {code: _switch(view, new) for code, new in orders.switches(view).items()}
    menus = [
        Edits(
            f"{emoji} {title}: {_label(topic, orders).text}",
            {code: _label(topic, new) for code, new in orders.refinements(view, topic).items()},
        )
        for topic, (emoji, title) in _TOPICS.items()
    ]
    return OrderSheet(Scene(_text(view, orders)), [Edits(None, switches), *menus])


def _label(topic: Topic, orders: StandingOrders) -> Label:
    return _ASK if orders.on(topic) is ASK else _ORDERS[topic][orders.on(topic)]


def _switch(view: View, new: StandingOrders) -> Label:
    if not new.hold(view):
        return Label("Turn off", emoji="✋")
    if new.until == SEASONS:
        return Label("On for all seasons", emoji="✅")
    return Label(f"On for season {new.until} only", emoji="☀️")


def _text(view: View, orders: StandingOrders) -> str:
    span = "all seasons" if orders.until == SEASONS else f"season {orders.until} only"
    asks = ASK in orders.refined.values()
    spent = orders.spent_this_season(view)
    under_way = view.sitting is not Sitting.WINTER and view.seats[viewer(view).seat].waited_on
    return lines(
        f"### Standing orders: {f'on for {span}' if orders.hold(view) else 'off'}",
        "Orders play your summers, so that the table waits for you only in winter"
        + (" and where you chose **Ask me**." if asks else ".")
        + " Guests always take a site of their own kind first.",
        "**The table is waiting for you, so orders take effect at once.** Set the menus first."
        if under_way
        else "Orders set during a summer take effect at once.",
        f"They have spent {money(spent)} on repairs this summer." if spent else "",
        "-# Only you see this. The menus' first choices suit most games.",
    )
