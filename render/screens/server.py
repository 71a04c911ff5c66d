"""Answers to a server's managers."""

from collections.abc import Sequence

from render.screens.refusals import permissions
from render.screens.screen import Screen, say
from render.text import _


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
