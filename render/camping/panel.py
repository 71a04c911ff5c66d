"""A player's private panel. On a phone its bottom is in sight, so the step's subject comes last."""

from collections.abc import Sequence

from engine.camping.state import Sitting
from engine.camping.view import View
from engine.game import Event, Offer
from render.camping import hand, scenes, summaries
from render.camping.changes import changes
from render.camping.controls import controls
from render.camping.phrases import viewer
from render.camping.prompts import prompt
from render.camping.refusals import out_of_reach
from render.kit.words import lines, size, small
from render.presenter import PANEL, Names, Panel, Scene


def panel(view: View, offers: Sequence[Offer], names: Names, news: Sequence[Event]) -> Panel:
    legal = [action for action, refusal in offers if not refusal]
    asked = lines(prompt(view, legal, names), out_of_reach(view, offers))
    banner, own = scenes.banner(view, names), _own(view, names, news)
    room = PANEL.text - size(asked) - size(banner.in_words) - size(own.in_words)
    secrets = hand.in_panel(view, room)
    rest = [own, secrets] if secrets.pictures else [secrets, own]
    return Panel([banner, *rest], asked, controls(view, legal))


def _own(view: View, names: Names, news: Sequence[Event]) -> Scene:
    cards, me = view.cards, viewer(view)
    facts = {
        Sitting.WINTER: summaries.projects(cards, me.camp),
        Sitting.SUMMER: summaries.takings(cards, me.camp),
    }
    return Scene(
        small(f"**You:** {summaries.standing(view, me.camp)}", facts.get(view.sitting, "")),
        [scenes.campground_picture(view, me.seat, names, changes(me, news))],
    )
