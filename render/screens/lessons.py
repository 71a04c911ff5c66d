"""A guided game: the real panel with one lesson in place of its question, and the last screen."""

from dataclasses import replace

from bot.core import lessons
from bot.core.table import Table
from engine.game import Action
from render.games import PRESENTERS
from render.kit.words import lines
from render.presenter import Menu, Panel
from render.screens.ids import Id, Verb
from render.screens.screen import Button, Screen, Style, say
from render.text import _


def guided(table: Table, panel: Panel) -> tuple[Panel, Action, str]:
    """The panel with only the control that the lesson needs, its move, and how far it has got."""
    tutorial, left = PRESENTERS[table.game_key].tutorial(), lessons.left(table)
    move, written = left[0], tutorial.lessons if tutorial else []
    number = len(written) - len(left)
    # After an upgrade, the lessons may no longer be those that this game began with.
    text = written[number].text if number >= 0 and written[number].action == move else panel.prompt
    controls = [
        replace(each, actions=sorted(each.actions, key=lambda a: a != move))
        if isinstance(each, Menu)
        else each
        for each in panel.controls
        if move in each.actions
    ]
    progress = _("Step {number} of {steps}", number=max(0, number) + 1, steps=len(written))
    return Panel(panel.scenes, text, controls), move, progress


def skip(table: Table) -> Button:
    return Button(_("Skip the lessons"), Id(Verb.SKIP_LESSONS, table.id))


def last_screen(table: Table) -> Screen:
    shown = PRESENTERS[table.game_key]
    tutorial = shown.tutorial()
    heading = "### " + _("You are ready to play {game}", game=shown.title)
    return say(
        lines(heading, tutorial.summary if tutorial else ""),
        Button(_("Play on"), Id(Verb.PANEL, table.id), Style.PRIMARY),
        Button(_("Find a game"), Id("find", rest=table.game_key), Style.SUCCESS),
        Button(_("Start again"), Id(Verb.LEARN_AGAIN, rest=table.game_key)),
    )
