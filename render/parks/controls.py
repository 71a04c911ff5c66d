"""The legal actions, laid out as buttons and menus."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks.view import View
from render.presenter import Buttons, Menu

_ROW = 5
_MOST_ROWS = 2
_IN_MENUS = (act.PayFor, act.Buy, act.Reserve)  # as buttons they would fill a phone's screen
_GROUPS: dict[str, tuple[type[Action], ...]] = {
    "Keep a Year card": (act.KeepYear,),
    "Choose where to hike": (act.Move, act.Tent),
    "Choose your tokens": (act.Gather, act.Receive),
    "Visit a Park": (act.Visit,),
    "Buy Gear": (act.Buy,),
    "Take a Canteen or a Photo": (act.DrawCanteen, act.Photo),
    "Swap a token": (act.Swap,),
    "Choose two tokens to give": (act.Trade,),
    "Choose a site to copy": (act.Copy,),
    "Reserve a Park for later": (act.Reserve,),
    "Choose how to pay": (act.Pay,),
    "Fill a Canteen": (act.Fill,),
    "Discard a token": (act.Discard,),
    "Pay another way": (act.PayFor,),
}


def controls(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    def along_the_trail(action: Action) -> int:
        return view.trail.index(action.to) if isinstance(action, act.Move) else len(view.trail)

    ordered = sorted(legal, key=along_the_trail)
    groups = {
        placeholder: actions
        for placeholder, kinds in _GROUPS.items()
        if (actions := [action for action in ordered if isinstance(action, kinds)])
    }
    ways_out = [action for action in legal if isinstance(action, act.Back | act.Done)]
    if len(legal) <= _ROW:
        row = [action for actions in groups.values() for action in actions] + ways_out
        return [_buttons(row)] if row else []
    found: list[Buttons | Menu] = []
    rows = _MOST_ROWS - bool(ways_out)
    for placeholder, actions in groups.items():
        if rows and len(actions) <= _ROW and not isinstance(actions[0], _IN_MENUS):
            found.append(_buttons(actions))
            rows -= 1
        else:
            found.append(Menu(placeholder, actions))
    return [*found, Buttons(ways_out)] if ways_out else found


def _buttons(actions: Sequence[Action]) -> Buttons:
    """A lone Park that can be visited stands out."""
    visits = [action for action in actions if isinstance(action, act.Visit)]
    return Buttons(actions, visits[0] if len(visits) == 1 else None)
