"""The legal actions, laid out as buttons and menus."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks.view import View
from render.presenter import Buttons, Menu
from render.text import N_, _

_ROW = 5
_MOST_ROWS = 2
_MOST_LINES = 6  # on a phone, where a long button has one to itself, as a menu does
_IN_MENUS = (act.PayFor, act.Buy, act.Reserve)  # as buttons they would fill a phone's screen
_GROUPS: dict[str, tuple[type[Action], ...]] = {
    N_("Keep a Year card"): (act.KeepYear,),
    N_("Choose where to hike"): (act.Move, act.Tent),
    N_("Choose your tokens"): (act.Gather, act.Receive, act.Trade, act.Pay, act.Discard),
    N_("Visit a Park"): (act.Visit,),
    N_("Canteen or Photo"): (act.DrawCanteen, act.Photo),
    N_("Swap 1 token"): (act.Swap,),
    N_("Copy a site"): (act.Copy,),
    N_("Fill a Canteen"): (act.Fill,),
    N_("Reserve a Park"): (act.Buy, act.Reserve),
    N_("Pay another way"): (act.PayFor,),
}


def controls(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    def position(action: Action) -> int:
        if isinstance(action, act.Move):
            return view.trail.index(action.to)
        return len(view.trail) + isinstance(action, act.Reserve)

    ordered = sorted(legal, key=position)
    groups = {
        placeholder: actions
        for placeholder, kinds in _GROUPS.items()
        if (actions := [action for action in ordered if isinstance(action, kinds)])
    }
    ways_out = [action for action in legal if isinstance(action, act.Back | act.Done)]
    # A move that names its hiker has a line to itself, and five lines do not fit under the trail.
    sites = [action.to for action in legal if isinstance(action, act.Move)]
    too_tall = len(legal) == _ROW and len(sites) - len(set(sites)) > 1
    if len(legal) <= _ROW and not too_tall:
        row = [action for actions in groups.values() for action in actions] + ways_out
        return [_buttons(row)] if row else []
    found: list[Buttons | Menu] = []
    rows = 0 if too_tall else _MOST_ROWS - bool(ways_out)
    spare = _MOST_LINES - len(groups) - len(ways_out)
    for placeholder, actions in groups.items():
        if rows and len(actions) <= min(_ROW, 1 + spare) and not isinstance(actions[0], _IN_MENUS):
            found.append(_buttons(actions))
            rows, spare = rows - 1, spare - (len(actions) - 1)
        elif isinstance(actions[0], act.Buy):
            found.append(Menu(_("Buy Gear, or reserve"), actions))
        else:
            found.append(Menu(_(placeholder), actions))
    return [*found, Buttons(ways_out)] if ways_out else found


def _buttons(actions: Sequence[Action]) -> Buttons:
    """A lone Park that can be visited stands out."""
    visits = [action for action in actions if isinstance(action, act.Visit)]
    return Buttons(actions, visits[0] if len(visits) == 1 else None)
