"""A player's private panel. On a phone its bottom is in sight, so the step's subject comes last."""

from collections.abc import Sequence

from engine.camping.state import Step
from engine.camping.view import View
from engine.game import Offer
from render.camping import hand, scenes, summaries
from render.camping.controls import controls
from render.camping.phrases import viewer
from render.camping.prompts import prompt
from render.camping.refusals import out_of_reach
from render.kit.words import lines, size
from render.presenter import PANEL, Names, Panel, Scene

_MOST_FOR_CARDS = 900


def panel(view: View, offers: Sequence[Offer], names: Names) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    asked = lines(prompt(view, legal, names), out_of_reach(view, offers))
    banner = scenes.banner(view, names)
    own = (_summer if summaries.has_guests(view) else _winter)(view, names)
    room = PANEL.text - size(asked) - sum(size(scene.text) for scene in (banner, *own))
    secrets = hand.in_panel(view, min(room, _MOST_FOR_CARDS))
    rest = [secrets, *own] if summaries.has_guests(view) else [*own, secrets]
    return Panel([banner, *rest], asked, controls(view, legal))


def _heading(view: View) -> str:
    return f"**Your campground:** {summaries.standing(view, viewer(view).camp)}"


def _winter(view: View, names: Names) -> list[Scene]:
    cards, me = view.cards, viewer(view)
    grounds = lines(
        _heading(view),
        summaries.tiles(me.camp),
        summaries.bag(me.camp),
        summaries.maintenance(cards, me.camp),
    )
    works = lines(summaries.projects(cards, me.camp), summaries.built(cards, me.camp, 150))
    campground = scenes.campground_picture(view, me.seat, names)
    if me.step is Step.UPKEEP and me.camp.loose:
        projects = scenes.projects_picture(view, me.seat, names)
        return [Scene(grounds, [campground]), Scene(works, [projects])]
    return [Scene(lines(grounds, works), [campground])]


def _summer(view: View, names: Names) -> list[Scene]:
    cards, me = view.cards, viewer(view)
    grounds = lines(
        _heading(view),
        summaries.sites(me.camp, 400),
        summaries.off_tiles(me.camp),
        summaries.maintenance(cards, me.camp),
        "" if view.finals else summaries.takings(cards, me.camp),
    )
    campground = Scene(grounds, [scenes.campground_picture(view, me.seat, names)])
    if me.step is Step.DONE:
        return [campground]
    return [Scene(summaries.odds(me.camp), [scenes.bag_picture(view, me.seat, names)]), campground]
