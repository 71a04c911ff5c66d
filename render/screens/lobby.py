"""A lobby's public message, and the answers to what is done in it."""

from bot.core.lobby import seat_key
from bot.core.table import Table
from bot.store.rows import Pace, Seat
from bot.store.times import HOUR
from render.games import PRESENTERS
from render.kit.words import bold, clip, escape, lines, small
from render.presenter import Scene
from render.screens import packs, status
from render.screens.ids import Id, Verb
from render.screens.names import LEVELS, called, channel, mention, seat_names, title
from render.screens.screen import Button, Option, Screen, Select, Style, UserSelect, say
from render.text import N_, _
from render.text.formats import roughly

UNHURRIED_WAIT = 12 * HOUR  # a guess at how long a wait lasts where there is no deadline
LIKELY_SHARE = 0.5  # and at how much of an allowance is used
_ADD = {"easy": N_("Add easy bot"), "normal": N_("Add normal bot"), "hard": N_("Add hard bot")}


def lobby_screen(table: Table) -> Screen:
    shown, most = PRESENTERS[table.game_key], table.game.players[-1]
    named = list(zip(seat_names(table), table.seats, strict=True))
    text = lines(
        f"## {title(table)}",
        _(shown.blurb),
        shown.options(table.options),
        packs.in_use(table.pack, rated=table.rated),
        status.pace(table),
        _length(table),
        "### " + _("Seats: {taken} of {most}", taken=len(named), most=most),
        *[f"- {_seat(table, *each)}" for each in named],
        small(_how_to_start(table)),
    )
    buttons = [
        Button(_("Join"), Id(Verb.JOIN, table.id), Style.SUCCESS),
        Button(_("Leave"), Id(Verb.LEAVE, table.id), Style.DANGER),
        Button(_("Start"), Id(Verb.START, table.id), Style.PRIMARY),
    ]
    screen = Screen([Scene(text)], [buttons])
    if free := most - len(named):
        screen.rows += [
            [Button(_(_ADD[lv]), Id(Verb.ADD_COMPUTER, table.id, rest=lv)) for lv in LEVELS],
            UserSelect(_("Reserve a seat for…"), Id(Verb.INVITE, table.id), free),
        ]
    others = {seat_key(s): name for name, s in named if s.user_id != table.host_id}
    options = [Option(name, key) for key, name in others.items()]
    screen.rows.append(Select(_("Remove a player…"), Id(Verb.REMOVE, table.id), options))
    return screen


def _length(table: Table) -> str:
    players = max(2, len(table.seats))
    turns = table.game.length(players).waits
    each = table.allowance * LIKELY_SHARE if table.allowance else UNHURRIED_WAIT
    text = N_("For {players} players that is about {turns} turns, so perhaps {length}.")
    if table.pace == Pace.RELAXED:
        text = N_(
            "For {players} players that is about {turns} turns, so perhaps {length} "
            "if people look in twice a day."
        )
    return _(text, players=players, turns=turns, length=roughly(turns * each))


def _seat(table: Table, name: str, seat: Seat) -> str:
    if seat.invited:
        return _("{name} is invited: press **Join** to take the seat", name=called(table, seat))
    return _("{name} (host)", name=escape(name)) if seat.user_id == table.host_id else escape(name)


def _how_to_start(table: Table) -> str:
    if len(table.seats) == 1 and 1 in table.game.players and not table.rated:
        return _("Anyone can join. With nobody else seated, **Start** begins a solo game.")
    return _("Anyone can join. The host starts the game, and the seats are then drawn.")


def opened(table: Table, *, in_thread: bool) -> Screen:
    if in_thread:
        text = N_("This channel has a game already, so your lobby is in {thread}.")
        return say(_(text, thread=channel(table.channel_id)))
    return say(_("Your lobby is open. Press **Start** there when everyone has a seat."))


def thread_name(game: str, host: str) -> str:
    return clip(_("{game} with {name}", game=PRESENTERS[game].title, name=host), 100)


def joined() -> Screen:
    return say(_("You have a seat. You will be called when the game starts."))


def left() -> Screen:
    return say(_("You have left the table."))


def reserved() -> Screen:
    return say(_("The seat is reserved."))


def computer_added(level: str) -> Screen:
    return say(_("{name} has a seat.", name=bold(_(LEVELS[level]))))


def removed() -> Screen:
    return say(_("Their seat is free again."))


def started() -> Screen:
    return say(_("The game has started."))


def in_rematch(table: Table) -> Screen:
    return say(
        _(
            "You have a seat in the rematch, **{game}**. Its host, {host}, presses **Start** in "
            "its lobby when everyone has joined.",
            game=title(table),
            host=mention(table.host_id),
        )
    )
