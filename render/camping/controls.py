"""The legal actions, laid out as buttons and menus."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping.maintenance import REPAIR_ALL
from engine.camping.state import Step
from engine.camping.view import View
from engine.game import Action
from render.camping.phrases import viewer
from render.kit.words import count
from render.presenter import Buttons, Menu

_ROW = 5
# With a long list, a step's main choice is a menu.
_PLACEHOLDERS = {
    Step.DISCARD: "Choose the second card to discard",
    Step.AMENITY: "Choose an Amenity to build",
    Step.REMOVE: "Choose a token to remove",
    Step.PLACE: "Choose where it goes",
}


def controls(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    def of(*kinds: type[Action]) -> list[Action]:
        return [action for kind in kinds for action in legal if type(action) is kind]

    me = viewer(view)
    repair_all = [action for action in legal if action == REPAIR_ALL]
    repairs = Menu("Repair one item", [a for a in of(act.Repair) if a != REPAIR_ALL])
    found: list[Buttons | Menu]
    if me.step is Step.UPKEEP:
        place = f"Place {count(me.camp.loose, 'Project token')}"
        pair = [action for action in legal if action == act.Discard()]
        cards = [a for a in of(act.BuyAmenity, act.Discard, act.RemoveAmenity) if a not in pair]
        trades = ["Buy"] * bool(of(act.BuyAmenity))
        trades += ["trade in"] * (cards != of(act.BuyAmenity))
        found = [
            # Buttons lead a newcomer to the one thing that they must buy, but a menu is shorter.
            Buttons(of(act.Expand)) if view.season == 1 else Menu("Buy a tile", of(act.Expand)),
            Menu("Add capacity", of(act.ExtraCapacity, act.SmallProject)),
            Menu("Improve a tile", of(act.Improve)),
            Menu(
                f"{' or '.join(trades).capitalize()} Amenities",
                cards,
            ),
            repairs,
            Menu(place if of(act.Work) else "Move a Project token", of(act.Work, act.TakeBack)),
            Buttons(
                [*pair, *repair_all, *of(act.Done)],
                act.Done() if me.camp.tiles and of(act.Done) else None,
            ),
        ]
    elif me.step in (Step.ROLL, Step.DRAW):
        drawing = of(act.DrawUntil, act.Roll, act.Draw, act.Done)
        found = [repairs, Buttons(repair_all), Buttons(drawing, drawing[0])]
    else:
        ways_out = of(act.Pass, act.Back)
        main = [action for action in legal if action not in ways_out]
        paying = [act.Place(n) for n, t in enumerate(me.camp.tiles) if t.kind is me.camp.drawn]
        natural = [action for action in main if action in paying]
        row = Buttons(main, natural[0] if len(natural) == 1 else None)
        choice = row if len(main) <= _ROW else Menu(_PLACEHOLDERS[me.step], main)
        found = [choice, Buttons(ways_out)]
    return [control for control in found if control.actions]
