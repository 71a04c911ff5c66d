"""A player's private panel: one picture, the question and the moves."""

from collections.abc import Sequence

from engine.game import Action, Offer
from engine.parks import actions as act
from engine.parks.state import Step
from engine.parks.view import View
from render.kit.words import lines, size, small
from render.parks import blocks, refusals, regrets
from render.parks.controls import controls
from render.parks.prompts import prompt
from render.parks.scenes import scene, sheet
from render.parks.viewer import hand, viewer
from render.presenter import PANEL, Buttons, Names, Panel

_MOST_NOTES = 2


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    laid_out = controls(view, legal)
    # A menu's entry carries its own warning, but a button has no room for one.
    buttons = [each for row in laid_out if isinstance(row, Buttons) for each in row.actions]
    warnings = dict.fromkeys(filter(None, [regrets.warning(view, each) for each in buttons]))
    notes = [f"⚠️ {each}" for each in warnings]
    notes += [f"🔒 {each}" for each in refusals.obstacles(view, offers)]
    asked = lines(prompt(view, legal), small(*notes[:_MOST_NOTES]))
    picture = sheet(view.season, _blocks(view, offers, legal, names))
    return Panel([scene([], [picture], PANEL.text - size(asked))], asked, laid_out)


def _blocks(
    view: View, offers: Sequence[Offer], legal: Sequence[Action], names: Names
) -> list[blocks.Block]:
    me, step = viewer(view), view.turn.step if legal else Step.MOVE
    if step is Step.YEAR:
        dealt = [blocks.year_card(view, year) for year in hand(view).dealt]
        return [*dealt, blocks.park_prices(view, me)]
    found = [blocks.season(view)]
    if step in (Step.MOVE, Step.RIVER):
        closed = refusals.closed_sites(offers)
        found += [blocks.trail(view, names, me.seat, closed), *blocks.event(view)]
    found.append(blocks.park_prices(view, me))
    if step is Step.MOVE or any(isinstance(action, act.Buy) for action, _ in offers):
        found.append(blocks.gear_for_sale(view, me))
    found.append(blocks.own_pack(view, me))
    if me.canteens or step is Step.VISTA:
        found.append(blocks.canteens(view, me))
    return found + blocks.year_progress(view, me, hand(view).year)
