"""A person's own games and settings."""

from collections.abc import Sequence

from bot.core.playing import waits_for
from bot.core.table import Table
from bot.store.people import Preferences
from bot.store.rows import Status
from bot.store.times import WallTime, moment
from render.games import PRESENTERS
from render.kit.words import clip, escape, lines, within
from render.screens import status
from render.screens.ids import Id, Verb
from render.screens.names import link, seat_names, stamp, title
from render.screens.screen import Button, Screen, Style, say
from render.text import N_, _
from render.text.formats import language_name, ordinal

GAMES_ROOM = 3800
_STATUSES: dict[str, str] = {
    Status.LOBBY: N_("in the lobby"),
    Status.PLAYING: N_("under way"),
    Status.SHELVED: N_("shelved"),
    Status.FINISHED: N_("finished"),
    Status.ENDED: N_("ended early"),
}


def games(tables: Sequence[Table], user_id: int) -> Screen:
    if not tables:
        return say(_("You are in no game. `/game new` opens one."))
    plays = [
        Button(title(table), Id(Verb.PLAY, table.id), Style.PRIMARY)
        for table in tables[:5]
        if waits_for(table, user_id)
    ]
    return say(within([f"- {game_line(table, user_id)}" for table in tables], GAMES_ROOM), *plays)


def game_line(table: Table, user_id: int) -> str:
    """Whether it waits for the user and until when, its phase, and their place so far."""
    seat = table.seat_of(user_id)
    if table.status != Status.PLAYING or seat is None:
        return f"{link(table)}: {_(_STATUSES[table.status])}"
    if waits_for(table, user_id):
        parts = [_("**your move**"), status.due(table, table.seats[seat])]
    else:
        parts = [_("paused") if table.paused else _("waiting for others")]
    try:
        scores = table.game.scores(table.state)
        parts.append(PRESENTERS[table.game_key].phase(table.view(None)))
    except ValueError:  # a damaged game is still listed, so that it can be ended
        scores = []
    if len(scores) > 1:
        place = ordinal(1 + sum(score > scores[seat] for score in scores))
        parts.append(_("{place} of {players}", place=place, players=len(scores)))
    return f"{link(table)}: {' · '.join(filter(None, parts))}"


def suggestion(table: Table) -> str:
    """A table in a command's list of choices."""
    names = ", ".join(seat_names(table))
    return clip(f"{title(table)} ({_(_STATUSES[table.status])}): {names}", 100)


def _clock(minutes: int | None) -> str:
    return "{:02}:{:02}".format(*divmod(minutes or 0, 60))


def settings(own: Preferences, now: WallTime) -> Screen:
    local = f"{moment(now).astimezone(own.tz):%H:%M}"
    quiet = {"start": _clock(own.quiet_from), "end": _clock(own.quiet_until)}
    text = lines(
        _("**Notices:** by DM") if own.by_dm else _("**Notices:** by mention"),
        _("**Digest:** off")
        if own.digest_at is None
        else _(
            "**Digest:** daily at {time}. A turn that would run out first is told of sooner.",
            time=_clock(own.digest_at),
        ),
        _("**Time zone:** {zone}, where it is now {time}", zone=escape(own.zone), time=local),
        _("**Quiet hours:** none")
        if own.quiet_from is None
        else _("**Quiet hours:** {start} to {end}", **quiet),
        _("**Cards by DM:** on") if own.cards_dm else _("**Cards by DM:** off"),
        _("**Text only:** on") if own.text_only else _("**Text only:** off"),
        _("**Language:** {language}", language=language_name(own.language))
        if own.language
        else _("**Language:** as your Discord"),
        _(
            "**Vacation:** until {date}. Your games wait for you, except live ones and "
            "tournaments, though the others may vote to replace you.",
            date=stamp(own.vacation_until, "f"),
        )
        if own.vacation_until > now
        else _("**Vacation:** none"),
    )
    return say(text)


def ask_to_forget() -> Screen:
    return say(
        _(
            "Erase you from Camphost, on every server? You resign from all your games and events, "
            "and cannot rejoin those games. Your settings and ratings go, and past results show "
            "“Former player”. Messages already posted stay. This cannot be undone."
        ),
        Button(_("Erase me"), Id(Verb.FORGET), Style.DANGER),
    )


def forgotten() -> Screen:
    return say(_("You have been erased. You are welcome to play again as someone new."))
