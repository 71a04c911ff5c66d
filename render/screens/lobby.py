"""A lobby's public message, and the answers to what is done in it."""

from bot.core.lobby import most_seats, seat_key
from bot.core.outlook import Outlook
from bot.core.table import Table
from bot.store.people import Person
from bot.store.rows import Seat
from render.games import PRESENTERS
from render.kit.words import bold, escape, lines, small
from render.presenter import Scene
from render.screens import packs, status
from render.screens.ids import Id, Verb
from render.screens.names import LEVELS, called, channel, link, seat_names, title
from render.screens.screen import Button, Option, Push, Screen, Select, Style, UserSelect, say
from render.text import N_, _, ngettext
from render.text.formats import roughly

CHALLENGE = "challenge"
_ADD = {"easy": N_("Add easy bot"), "normal": N_("Add normal bot"), "hard": N_("Add hard bot")}


def lobby_screen(table: Table, outlook: Outlook) -> Screen:
    shown, free = PRESENTERS[table.game_key], most_seats(table) - len(table.seats)
    rules, _break, details = shown.options(table.options).partition("\n")
    terms = lines(
        f"## {title(table)}",
        small(_(shown.blurb), _learn()) if outlook.first_timer else "",
        rules,
        small(*[each.removeprefix("- ").removeprefix("-# ") for each in details.splitlines()]),
        packs.in_use(table.pack, rated=table.rated),
        status.pace(table),
        small(_length(outlook)),
    )
    scenes = [Scene(terms), Scene(_seats(table)), Scene(small(_how_to_start(table)))]
    buttons = [
        Button(_("Join"), Id(Verb.JOIN, table.id), Style.SUCCESS),
        Button(_("Leave"), Id(Verb.LEAVE, table.id), Style.DANGER),
        _start(table),
    ]
    screen = Screen(scenes, [buttons])
    if free:
        if outlook.role_to_call:
            buttons.append(Button(_("Call players"), Id(Verb.CALL_ROLE, table.id)))
        screen.rows += [
            _computers(table, Verb.ADD_COMPUTER),
            UserSelect(_("Reserve a seat for…"), Id(Verb.INVITE, table.id), free),
        ]
    named = zip(seat_names(table), table.seats, strict=True)
    others = {seat_key(s): name for name, s in named if s.user_id != table.host_id}
    options = [Option(name, key) for key, name in others.items()]
    screen.rows.append(Select(_("Remove a player…"), Id(Verb.REMOVE, table.id), options))
    return screen


def in_dm(table: Table, outlook: Outlook) -> Screen:
    """A DM's lobby, which turns into the panel."""
    text = lines(
        f"## {title(table)}",
        _(PRESENTERS[table.game_key].blurb),
        _seats(table),
        small(_("Add computer players, or start alone."), _learn() if outlook.first_timer else ""),
    )
    full = len(table.seats) == most_seats(table)
    return Screen(
        [Scene(text)], [[] if full else _computers(table, Verb.ADD_OPPONENT), [_start(table)]]
    )


def _start(table: Table) -> Button:
    return Button(_("Start"), Id(Verb.START, table.id), Style.PRIMARY)


def _computers(table: Table, verb: Verb) -> list[Button]:
    return [Button(_(_ADD[level]), Id(verb, table.id, rest=level)) for level in LEVELS]


def _learn() -> str:
    return _("New to this game? `/learn` is a guided first game.")


def _length(outlook: Outlook) -> str:
    text = N_("For {players} players, expect about {length}.")
    if outlook.measured:
        text = N_("For {players} players, games on this server take about {length}.")
    if outlook.players == 1:
        return ""
    return _(text, players=outlook.players, length=roughly(outlook.length))


def _seats(table: Table) -> str:
    named = zip(seat_names(table), table.seats, strict=True)
    return lines(
        "### " + _("Seats: {taken} of {most}", taken=len(table.seats), most=most_seats(table)),
        *[f"- {_seat(table, *each)}" for each in named],
    )


def _seat(table: Table, name: str, seat: Seat) -> str:
    if seat.invited:
        return _("{name} is invited: press **Join** to take the seat", name=called(table, seat))
    return _("{name} (host)", name=escape(name)) if seat.user_id == table.host_id else escape(name)


def _how_to_start(table: Table) -> str:
    if table.players:
        return _("Anyone can join. The game starts by itself when every seat is taken.")
    if len(table.seats) == 1 and 1 in table.game.players and not table.rated:
        return _("Anyone can join. With nobody else seated, **Start** begins a solo game.")
    return _("Anyone can join. The host starts the game, and the seats are then drawn.")


def opened(table: Table, here: int) -> Screen:
    if table.channel_id != here:
        return say(_("Your lobby is in {channel}.", channel=channel(table.channel_id)))
    if table.players:
        return say(_("Your lobby is open. You will be called when the game starts."))
    return say(_("Your lobby is open. Press **Start** there when everyone has a seat."))


def thread_name(game: str, table_id: int) -> str:
    """It names nobody, since a title would outlast `/me forget`."""
    return f"{PRESENTERS[game].title} #{table_id}"


def joined(table: Table) -> Screen:
    text = N_("You have a seat in {game}. You will be called when it starts.")
    return say(_(text, game=link(table)))


def call(table: Table, role_id: int) -> Push:
    text = ngettext(
        "{game} has {count} free seat.",
        "{game} has {count} free seats.",
        most_seats(table) - len(table.seats),
        game=title(table),
    )
    join = Button(_("Join"), Id(Verb.JOIN_FROM_AFAR, table.id), Style.SUCCESS)
    return Push(f"{text} <@&{role_id}>", [join], roles=[role_id])


def called_role() -> Screen:
    return say(_("The players have been called."))


def challenge(opponent: Person) -> Screen:
    games = [
        Button(shown.title, Id(CHALLENGE, rest=f"{key} {opponent.id}"), Style.PRIMARY)
        for key, shown in PRESENTERS.items()
    ]
    return say(_("Challenge {name} to which game?", name=bold(opponent.name)), *games)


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
