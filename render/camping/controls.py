"""The legal actions, laid out as buttons and menus."""

from collections.abc import Sequence

from engine.camping import actions as act
from engine.camping import scoring
from engine.camping.cards import PROJECT, Token
from engine.camping.maintenance import REPAIR_ALL
from engine.camping.state import SITES, Step
from engine.camping.view import View
from engine.game import Action
from render.camping import terms
from render.camping.terms import viewer
from render.presenter import Buttons, Menu
from render.text import _

_ROW = 5
_GROWTH = (act.Expand, act.Improve, act.ExtraCapacity, act.SmallProject)
_FREE_DRAW = act.ExchangeBonus()
_TRADES = (act.BuyAmenity, act.Discard, act.RemoveAmenity)


def _of(legal: Sequence[Action], *kinds: type[Action]) -> list[Action]:
    return [action for kind in kinds for action in legal if type(action) is kind]


def controls(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    me = viewer(view)
    found: list[Buttons | Menu]
    if me.step is Step.UPKEEP:
        found = _first_winter(view, legal) if view.season == 1 else _upkeep(view, legal)
    elif me.step in (Step.ROLL, Step.DRAW):
        drawing = _of(legal, act.DrawUntil, act.Roll, act.Draw, act.Done)
        repairs = [action for action in _of(legal, act.Repair) if action != REPAIR_ALL]
        found = [
            Menu(_("Repair one item"), repairs),
            Buttons([*drawing, *[REPAIR_ALL] * (REPAIR_ALL in legal)], drawing[0]),
        ]
    else:
        ways_out = _of(legal, act.Pass, act.Back)
        main = [action for action in legal if action not in ways_out]
        paying = [act.Place(n) for n, t in enumerate(me.camp.tiles) if t.kind is me.camp.drawn]
        natural = [a for a in main if a in paying or a == _FREE_DRAW] or _of(main, act.Build)
        row = Buttons(main, natural[0] if len(natural) == 1 else None)
        found = [row if len(main) <= _ROW else Menu(_("Choose one"), main), Buttons(ways_out)]
    return [control for control in found if control.actions]


def _projects(view: View, legal: Sequence[Action]) -> Menu:
    placeholder = _("Move a Project token")
    if _of(legal, act.Work):
        placeholder = _("Place {tokens}", tokens=terms.tokens({PROJECT: viewer(view).camp.loose}))
    return Menu(placeholder, _of(legal, act.Work, act.TakeBack))


def _upkeep(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    repairs = [action for action in _of(legal, act.Repair) if action != REPAIR_ALL]
    done, growth = _of(legal, act.Done), _of(legal, *_GROWTH)
    return [
        Menu(_("Buy tiles and capacity"), growth),
        Menu(_("Buy or trade Amenities"), _of(legal, *_TRADES)),
        Menu(_("Repair one item"), repairs),
        _projects(view, legal),
        Buttons(
            [*done, *[REPAIR_ALL] * (REPAIR_ALL in legal)],
            done[0] if done and viewer(view).camp.tiles and not growth else None,
        ),
    ]


def _first_winter(view: View, legal: Sequence[Action]) -> list[Buttons | Menu]:
    """Leads a newcomer: tiles, then the Project token, then the end. One menu holds the rest."""
    camp = viewer(view).camp
    kinds = [tile.kind for tile in camp.tiles]

    def unhoused_rent(kind: Token) -> int:
        return (camp.bag[kind] - SITES * kinds.count(kind)) * scoring.rent(view.cards, camp, kind)

    tiles = [action for action in legal if isinstance(action, act.Expand)]
    best = max(tiles, key=lambda buy: unhoused_rent(buy.tile), default=None)
    best = best if best and unhoused_rent(best.tile) > 0 else None
    lead: list[Buttons | Menu] = [Buttons(tiles, best)]
    if camp.tiles or not tiles:
        lead.append(_projects(view, legal))
    done = _of(legal, act.Done) if camp.tiles or not tiles else []
    led = {*done, *[action for control in lead for action in control.actions]}
    rest = Menu(_("Other moves"), [action for action in legal if action not in led])
    return [*lead, rest, Buttons(done, done[0] if done and not best else None)]
