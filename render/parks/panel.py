"""A player's private panel: one picture, the question and the moves."""

from collections.abc import Sequence

from engine.game import Action, Offer
from engine.parks import actions as act
from engine.parks.state import Step
from engine.parks.trail import prospect
from engine.parks.view import View
from render.kit.words import lines, size, small
from render.parks import blocks, prompts, refusals, regrets
from render.parks.controls import controls
from render.parks.pictures import trails
from render.parks.scenes import scene, sheet
from render.parks.viewer import hand, viewer
from render.presenter import PANEL, Buttons, Names, Panel
from render.text import _

_MANY_BUTTONS = 3
_MOST_ROWS = 23  # of sites and Parks, with two for each button, that fit a phone


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    laid_out = controls(view, legal)
    buttons = [each for row in laid_out if isinstance(row, Buttons) for each in row.actions]
    asked = _asked(view, offers, legal, buttons) if legal else prompts.idle(view)
    picture = sheet(_blocks(view, offers, legal, len(buttons), names))
    return Panel([scene([], [picture], PANEL.text - size(asked))], asked, laid_out)


def _asked(
    view: View, offers: Sequence[Offer], legal: Sequence[Action], buttons: Sequence[Action]
) -> str:
    """The question, and as much small print as the buttons leave room for."""
    # A menu's entry carries its own warning, but a button has no room for one.
    notes = [f"⚠️ {warning}" for each in buttons if (warning := regrets.warning(view, each))]
    notes.append(prompts.tip(view, legal))
    if any(
        isinstance(a, act.Move) and prospect(view, viewer(view), a.to).occupied for a in buttons
    ):
        notes.append(f"🔥 {_('Uses your Campfire')}")
    notes += [f"🔒 {each}" for each in refusals.obstacles(view, offers)]
    room = 1 if len(buttons) >= _MANY_BUTTONS else 2
    return lines(
        f"**{prompts.question(view)}**", small(*[*dict.fromkeys(filter(None, notes))][:room])
    )


def _rows(view: View) -> int:
    me = viewer(view)
    reserved = min(len(me.reserved), blocks.RESERVED_IN_PANEL + 1)
    return len(trails.shown(view, me.seat)) + len(view.parks_on_show) + reserved


def _blocks(
    view: View, offers: Sequence[Offer], legal: Sequence[Action], buttons: int, names: Names
) -> list[blocks.Block]:
    me, step = viewer(view), view.turn.step if legal else None
    if step is Step.YEAR:
        dealt = [blocks.year_card(view, year) for year in hand(view).dealt]
        return [*dealt, blocks.park_prices(view, me)]
    found = [blocks.season(view)]
    if step in (Step.MOVE, Step.RIVER):
        closed = refusals.closed_sites(offers)
        found += [blocks.trail(view, names, me.seat, closed), *blocks.event(view)]
    found.append(blocks.park_prices(view, me))
    stand_ins = blocks.stand_ins(view, me)
    roomy = _rows(view) + len(stand_ins) + 2 * buttons <= _MOST_ROWS
    if step in (Step.LOOKOUT, Step.TRAIL_END):
        found.append(blocks.gear_for_sale(view, me, named=True))
    elif step is Step.MOVE and roomy:
        found.append(blocks.gear_for_sale(view, me))
    found += [blocks.own_pack(view, me), *stand_ins]
    if me.canteens or step is Step.VISTA:
        found.append(blocks.canteens(view, me))
    return found + blocks.year_progress(view, me, hand(view).year)
