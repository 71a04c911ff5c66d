"""Home: what waits for you, what you can join, and how to start something."""

from collections.abc import Sequence
from enum import StrEnum

from bot.core.home import Home, seats_of
from bot.store.lobbies import Lobby
from bot.store.people import Preferences
from bot.store.rows import NO_SERVER
from bot.store.times import WallTime
from bot.store.tournament.events import OpenEvent
from engine.games import GAMES
from render.games import PRESENTERS
from render.kit.words import bold, clip, lines, small
from render.presenter import Scene
from render.screens import me, searches
from render.screens.ids import Id, Verb
from render.screens.names import title
from render.screens.screen import Button, Row, Screen, Style, Text
from render.screens.searches import PACES, SearchVerb, home_button
from render.screens.tournament.controls import Action, button
from render.text import N_, _, ngettext

MOST_JOINABLE = 3  # so that all fits a phone's screen
PAGE = 6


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
    """Home, with buttons under their text: on a phone one beside it takes a whole row."""
    user, shown = home.user, home.joinable[:MOST_JOINABLE]
    in_dm = bool(user and user.guild_id == NO_SERVER)
    rows: list[Row] = []
    if home.waiting:
        plays = [Button(title(t), Id(Verb.PLAY, t.id), Style.PRIMARY) for t in home.waiting]
        rows += [Text(bold(_("Your move"))), plays]
    rows += _joinable(shown, more=len(home.joinable) > len(shown))
    if in_dm:
        for search in home.searches[:MOST_JOINABLE]:
            rows += [Text(searches.heading(search)), [searches.stop_button(search)]]
    for game in PRESENTERS:
        rows += _game(home, game, in_dm=in_dm)
    last = [Button(_("My games"), Id(HomeVerb.GAMES))] if home.games or not user else []
    last += [Button(_("Settings"), Id(HomeVerb.SETTINGS)), Button(_("Help"), Id(HomeVerb.HELP))]
    return Screen([Scene("" if user else "### " + _("Play a board game"))], [*rows, last])


def _joinable(listed: Sequence[Lobby | OpenEvent], *, more: bool) -> list[Row]:
    if not listed:
        return []
    offers = list(map(_offer, listed))
    texts, buttons = [text for text, _join in offers], [join for _text, join in offers]
    buttons += [Button(_("More"), Id(HomeVerb.JOINABLE))] * more
    return [Text(lines(bold(_("Open tables and events")), small(*texts))), buttons]


def _offer(each: Lobby | OpenEvent) -> tuple[str, Button]:
    game = PRESENTERS[each.game].title
    if isinstance(each, OpenEvent):
        label = _("Join {name}", name=clip(each.name, 16))
        join = button(label, each.id, Action.JOIN, style=Style.SUCCESS)
        return f"🏆 {bold(clip(each.name, 30))} · {game}", join
    parts = [f"**{game} #{each.id}**", f"{each.taken}/{seats_of(each)}", _(PACES[each.pace])]
    label = _("Join {name}", name=f"#{each.id}")
    join = Button(label, Id(Verb.JOIN_FROM_AFAR, each.id), Style.SUCCESS)
    return " · ".join(parts + [_("rated")] * each.rated), join


def _game(home: Home, game: str, *, in_dm: bool) -> list[Row]:
    """A game's heading and buttons. A search takes the place of the button that starts one."""
    text, count = bold(PRESENTERS[game].title), home.looking.get(game, 0)
    buttons = [
        # Translators: three short buttons in one row: open a table, learn the game, today's deal.
        Button(_("New"), Id(HomeVerb.HOST, rest=game), Style.PRIMARY if in_dm else Style.SECONDARY),
        Button(_("Learn"), Id(Verb.LEARN, rest=game)),
        Button(_("Daily"), Id(Verb.DAILY, rest=game)),
    ]
    if in_dm:
        return [Text(text), buttons]
    if search := next((each for each in home.searches if each.game == game), None):
        return [Text(searches.heading(search)), [searches.stop_button(search), *buttons]]
    if count:
        text += " · " + ngettext("{count} is looking", "{count} are looking", count)
    find = Button(_("Find a game"), Id(SearchVerb.FIND, rest=game), Style.PRIMARY)
    return [Text(text), [find], buttons]


def joinable_screen(home: Home, page: int) -> Screen:
    start = page * PAGE if page * PAGE < len(home.joinable) else 0
    more = Button(_("More"), Id(HomeVerb.JOINABLE, number=start // PAGE + 1))
    rows: list[Row] = []
    for text, join in map(_offer, home.joinable[start : start + PAGE]):
        rows += [Text(text), [join]]
    rows.append([more, home_button()] if len(home.joinable) > PAGE else [home_button()])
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
    return with_home_button(Screen([Scene(text)], rows))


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
    return with_home_button(screen)


def with_home_button(screen: Screen) -> Screen:
    screen.rows.append([home_button()])
    return screen
