"""Answers to a server's managers."""

from collections.abc import Sequence

from render.games import PRESENTERS
from render.kit.words import escape, lines
from render.screens.refusals import permissions
from render.screens.screen import Screen, say
from render.text import _, ngettext

MISTAKES_SHOWN = 10


def organisers(role_id: int | None) -> Screen:
    if role_id is None:
        return say(_("Anyone with **Manage Server** can run tournaments."))
    role = f"<@&{role_id}>"
    return say(
        _("Anyone with **Manage Server**, or the {role} role, can run tournaments.", role=role)
    )


def permission_check(missing: Sequence[str]) -> Screen:
    if not missing:
        return say(_("I have every permission that I need in this channel."))
    return say(
        _(
            "I lack {permissions} here. Allow that under Edit Channel, Permissions.",
            permissions=permissions(missing),
        )
    )


def cards_in_use(game: str, source: str, *, own: bool) -> Screen:
    title = PRESENTERS[game].title
    if own:
        text = _("This server plays {game} with its own cards.", game=title)
    else:
        text = _("This server plays {game} with the built-in cards.", game=title)
    how = _("To change them, edit this file and give it to `/server cards` as `file`.")
    screen = say(f"{text} {how}")
    screen.file = f"{game}.toml", source.encode()
    return screen


def cards_changed(game: str, previous: str | None, *, own: bool) -> Screen:
    title = PRESENTERS[game].title
    if own:
        text = _("New games of {game} will use your cards.", game=title)
    else:
        text = _("New games of {game} will use the built-in cards.", game=title)
    running = _("Games already running keep the cards they began with.")
    screen = say(f"{text} {running}")
    if previous:  # handed back, in case it was the only copy
        screen.file = f"{game}-previous.toml", previous.encode()
    return screen


def card_mistakes(mistakes: Sequence[str]) -> Screen:
    head = ngettext(
        "That file has {count} mistake, so nothing has changed.",
        "That file has {count} mistakes, so nothing has changed.",
        len(mistakes),
    )
    screen = say(lines(head, *[f"- {escape(each)}" for each in mistakes[:MISTAKES_SHOWN]]))
    if len(mistakes) > 1:
        screen.file = "all-mistakes.txt", "\n".join(mistakes).encode()
    return screen
