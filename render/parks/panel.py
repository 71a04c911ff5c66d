"""A player's private panel. On a phone its bottom is in sight, so the step's subject comes last."""

from collections.abc import Sequence

from engine.game import Action, Offer
from engine.parks import actions as act
from engine.parks import scoring
from engine.parks.cards import spread
from engine.parks.state import Step
from engine.parks.view import View
from render.kit.words import bold, count, size
from render.parks import scenes, summaries
from render.parks.blunders import warnings
from render.parks.controls import controls
from render.parks.phrases import Section, fitted, hand, season, signs, viewer
from render.parks.prompts import prompt
from render.parks.refusals import out_of_reach
from render.presenter import PANEL, Buttons, Names, Panel

_MOST_ASKED = 1000


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    laid_out = controls(view, legal)
    # A menu's entry carries its own warning, but a button has no room for one.
    buttons = [each for row in laid_out if isinstance(row, Buttons) for each in row.actions]
    asking = [Section(prompt(view, legal)), warnings(view, buttons), out_of_reach(view, offers)]
    [asked] = fitted([asking], _MOST_ASKED)
    step = view.turn.step if legal else None
    shown = scenes.scene(
        _facts(view, step), _pictures(view, step, legal, names), PANEL.text - size(asked)
    )
    return Panel([shown], asked, laid_out)


def _facts(view: View, step: Step | None) -> list[Section]:
    me, year = viewer(view), hand(view).year
    held = signs(spread([*me.pack.values()])) or "no tokens"
    facts = [Section(f"**{season(view)}**")]
    if step is not Step.YEAR:
        facts.append(Section(f"-# **You:** {summaries.score(view, me)} · {held}"))
    if year is not None:
        worth = count(scoring.year_progress(view, me, year).points, "point")
        facts.append(Section(f"-# 🎯 {bold(view.cards.years[year].name)}: worth {worth}."))
    if step not in (None, Step.MOVE, Step.RIVER):  # the trail's picture has it
        facts.append(summaries.climate(view))
    if step in (None, Step.MOVE):
        facts.append(summaries.gear_prices(view))
    return [*facts, summaries.discounts(view, me)]


def _pictures(
    view: View, step: Step | None, legal: Sequence[Action], names: Names
) -> list[scenes.Sketch]:
    parks = scenes.on_show(view, gear=False)
    if step is Step.YEAR:
        return [parks, scenes.years(view)]
    pack = scenes.pack(view, viewer(view).seat, names, hand(view).year)
    if step in (None, Step.MOVE, Step.RIVER):
        return [pack, parks, scenes.trail(view, names)]
    if step in (Step.LOOKOUT, Step.TRAIL_END):
        return [pack, scenes.on_show(view)]
    if any(isinstance(action, act.Visit | act.Reserve) for action in legal):
        return [pack, parks]
    return [parks, pack]
