"""A player's private panel. On a phone its bottom is in sight, so the step's subject comes last."""

from collections.abc import Sequence

from engine.game import Action, Offer
from engine.parks import actions as act
from engine.parks.state import Step
from engine.parks.view import View
from render.parks import scenes, summaries
from render.parks.controls import controls
from render.parks.phrases import Section, fitted, hand, viewer
from render.parks.prompts import prompt
from render.parks.refusals import out_of_reach
from render.presenter import PANEL, Names, Panel, Picture, Scene

_Part = tuple[list[Section], Sequence[Picture]]


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    parts = _parts(view, legal, names)
    asking = [Section(prompt(view, legal)), out_of_reach(view, offers)]
    *texts, asked = fitted([*[sections for sections, _ in parts], asking], PANEL.text)
    shown = [Scene(text, pictures) for text, (_, pictures) in zip(texts, parts, strict=True)]
    return Panel(shown, asked, controls(view, legal))


def _parts(view: View, legal: Sequence[Action], names: Names) -> list[_Part]:
    step, kinds = view.turn.step if legal else None, {type(action) for action in legal}
    heading, me = summaries.heading(view, "###"), viewer(view)
    route = [summaries.trail(view), summaries.players(view, names), summaries.rangers(view)]
    parks = [summaries.parks(view, me)]
    shop = [*parks, summaries.gear(view)]
    if step is Step.YEAR:
        years = scenes.secrets(view)
        shown = [scenes.on_show_picture(view, gear=False)]
        return [([heading, *parks], shown), ([Section(years.text)], years.pictures)]
    pack = _pack(view, names)
    if step in (None, Step.MOVE, Step.RIVER):
        shown = [scenes.on_show_picture(view, gear=False)]
        return [([heading, *shop], shown), pack, (route, [scenes.trail_picture(view, names)])]
    if step in (Step.LOOKOUT, Step.TRAIL_END):
        return [([heading, *pack[0]], pack[1]), (shop, [scenes.on_show_picture(view)])]
    shown = [scenes.on_show_picture(view, gear=False)]
    if kinds & {act.Visit, act.Reserve}:
        return [([heading, *pack[0]], pack[1]), (parks, shown)]
    return [([heading, *parks], shown), pack]


def _pack(view: View, names: Names) -> _Part:
    me, year = viewer(view), hand(view).year
    sections = summaries.pack(view, me, "**Your pack:** ")
    if year is not None:
        so_far = summaries.year_progress(view, me, year)
        sections.append(
            Section(f"**Your secret goal**\n-# {summaries.year(view, year)} So far: {so_far}.")
        )
    return sections, [scenes.pack_picture(view, me.seat, names, year)]
