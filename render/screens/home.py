"""Home: what waits for you, what you can join, and how to start something."""

from enum import StrEnum

from bot.core.home import Home, seats_of
from bot.core.table import Table
from bot.store.lobbies import Lobby
from bot.store.people import Preferences
from bot.store.rows import NO_SERVER
from bot.store.setups import OpenEvent
from bot.store.times import WallTime
from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold, clip, lines, small
from render.presenter import Scene
from render.screens import me, searches, status
from render.screens.ids import Id, Verb
from render.screens.names import title
from render.screens.screen import Button, Item, Row, Screen, Style
from render.screens.searches import SearchVerb, home_button
from render.screens.setup import SETUP
from render.screens.tournament.controls import Action, button
from render.text import N_, _, ngettext

MOST_ITEMS = 5  # above the ways to start, so that all fits a phone's screen
PAGE = 10


class HomeVerb(StrEnum):
    HOME = searches.HOME
    JOINABLE = "joinable"
    HOST = "host"
    GAMES = "my-games"
    SETTINGS = "settings"
    HELP = "help"


# The labels that turn each of a person's settings on and off.
SWITCHES = {
    "by_dm": (N_("Notices by DM"), N_("Notices by mention")),
    "cards_dm": (N_("Send cards by DM"), N_("Stop cards by DM")),
    "text_only": (N_("Text only"), N_("Show pictures")),
}


def home_screen(home: Home) -> Screen:
    user = home.user
    in_dm = bool(user and user.guild_id == NO_SERVER)
    own = [_waiting(table, user.id) for table in home.waiting if user]
    wanted = [Item(searches.heading(each), searches.stop_button(each)) for each in home.searches]
    # A search takes the place of its game's line, which would only offer it again.
    by_game = {} if in_dm else {s.game: item for s, item in zip(home.searches, wanted, strict=True)}
    own += wanted[: MOST_ITEMS - len(own)] if in_dm else []
    shown = home.joinable[: MOST_ITEMS - len(own)]
    rows: list[Row] = [*own, *map(_joinable, shown)]
    for game in PRESENTERS:
        rows += [by_game.get(game) or _game(home, game, in_dm=in_dm), _ways(game, in_dm=in_dm)]
    last = [Button(_("All tables"), Id(HomeVerb.JOINABLE))] * (len(home.joinable) > len(shown))
    if home.games or not user:
        last.append(Button(_("My games"), Id(HomeVerb.GAMES)))
    last += [Button(_("Settings"), Id(HomeVerb.SETTINGS)), Button(_("Help"), Id(HomeVerb.HELP))]
    if user and user.manager and not in_dm:
        last.append(Button(_("Server setup"), Id(SETUP)))
    return Screen([Scene("" if user else "### " + _("Play a board game"))], [*rows, last])


def _waiting(table: Table, user_id: int) -> Item:
    due = status.due(table, table.seats[table.seat_of(user_id) or 0])
    text = lines(f"**{title(table)}**", small(" · ".join(filter(None, [_("Your move"), due]))))
    return Item(text, Button(_("Play"), Id(Verb.PLAY, table.id), Style.PRIMARY))


def _joinable(each: Lobby | OpenEvent) -> Item:
    game = PRESENTERS[each.game].title
    if isinstance(each, OpenEvent):
        text = lines(f"🏆 {bold(clip(each.name, 40))}", small(game))
        return Item(text, button(_("Join"), each.id, Action.JOIN, style=Style.SUCCESS))
    seats = _("{taken} of {most} seats", taken=each.taken, most=seats_of(each))
    terms = [seats, _(searches.PACES[each.pace]), *[_("rated")] * each.rated]
    text = lines(f"**{game} #{each.id}**", small(" · ".join(terms)))
    return Item(text, Button(_("Join"), Id(Verb.JOIN_FROM_AFAR, each.id), Style.SUCCESS))


def _game(home: Home, game: str, *, in_dm: bool) -> Item:
    name, count = bold(PRESENTERS[game].title), home.looking.get(game, 0)
    if in_dm:
        return Item(name)
    looking = ngettext("{count} is looking", "{count} are looking", count) if count else ""
    find = Button(_("Find a game"), Id(SearchVerb.FIND, rest=game), Style.PRIMARY)
    return Item(lines(name, small(looking)), find)


def _ways(game: str, *, in_dm: bool) -> Row:
    return [
        # Translators: three short buttons in one row: open a table, learn the game, today's deal.
        Button(_("New"), Id(HomeVerb.HOST, rest=game), Style.PRIMARY if in_dm else Style.SECONDARY),
        Button(_("Learn"), Id(Verb.LEARN, rest=game)),
        Button(_("Daily"), Id(Verb.DAILY, rest=game)),
    ]


def joinable_screen(home: Home, page: int) -> Screen:
    start = page * PAGE if page * PAGE < len(home.joinable) else 0
    more = Button(_("More"), Id(HomeVerb.JOINABLE, number=start // PAGE + 1))
    last = [more, home_button()] if len(home.joinable) > PAGE else [home_button()]
    rows: list[Row] = [*map(_joinable, home.joinable[start : start + PAGE]), last]
    return Screen([Scene("### " + _("Open tables and events"))], rows)


def how_many(game: str) -> Screen:
    shown = PRESENTERS[game]
    text = lines(
        f"### {shown.title}",
        _(shown.blurb),
        _("For how many players? It starts when every seat is taken, by people or computers."),
    )
    sizes = [
        Button(str(size), Id(HomeVerb.HOST, number=size, rest=game), Style.PRIMARY)
        for size in GAMES[game].players
    ]
    rows: list[Row] = [sizes[start : start + 3] for start in range(0, len(sizes), 3)]
    return with_way_home(Screen([Scene(text)], rows))


def settings(own: Preferences, now: WallTime) -> Screen:
    screen = me.settings(own, now)
    screen.scenes.append(Scene(small(_("`/me settings` and `/me vacation` change the rest."))))
    screen.rows.append(
        [
            Button(_(labels[on]), Id(HomeVerb.SETTINGS, number=int(not on), rest=name))
            for name, labels in SWITCHES.items()
            for on in [bool(getattr(own, name))]
        ]
    )
    return with_way_home(screen)


def with_way_home(screen: Screen) -> Screen:
    screen.rows.append([home_button()])
    return screen
