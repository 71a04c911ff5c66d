"""A search for a game: its screen, its notices and its refusals."""

from enum import StrEnum

from bot.core import matching
from bot.core import searching as s
from bot.core.clock import Clock
from bot.core.table import Table
from bot.store.rows import Pace
from bot.store.searches import Search
from render.games import PRESENTERS
from render.kit.words import bold, lines, small
from render.presenter import Scene
from render.screens import status
from render.screens.ids import Id, Verb
from render.screens.names import channel, seat_names, stamp, title
from render.screens.notices import Line, Reader, line
from render.screens.refusals import explain
from render.screens.screen import Button, Screen, Style, say
from render.text import N_, _, ngettext
from render.text.formats import listed

HOME = "home"


class SearchVerb(StrEnum):
    FIND = "find"
    SHOW = "search"
    STOP = "stop-search"
    READY = "ready"
    FEWER = "fewer"
    COMPUTERS = "computers"


PACES: dict[str, str] = {
    Pace.LIVE: N_("live"),
    Pace.DAILY: N_("daily"),
    Pace.RELAXED: N_("relaxed"),
}
_STOPPED = {
    s.Reason.EXPIRED: N_("{game}: your search has run out of time."),
    s.Reason.UNCONFIRMED: N_("{game}: you did not confirm the live game, so your search stopped."),
    s.Reason.MISSED: N_("{game}: your search has stopped, since you missed a turn."),
    s.Reason.VACATION: N_("{game}: your search has stopped for your vacation."),
    s.Reason.NO_ROOM: N_("{game}: I could not open a game for you, so your search stopped."),
}


def home_button() -> Button:
    return Button(_("Home"), Id(HOME))


def _id(verb: SearchVerb, about: Search | s.SearchNotice) -> Id:
    """A control for the search of whoever clicks it, since several people may share a notice."""
    return Id(verb, rest=f"{about.game} {about.guild_id}")


def stop_button(search: Search) -> Button:
    return Button(_("Stop"), _id(SearchVerb.STOP, search))


def _ready(about: Search | s.SearchNotice) -> Button:
    return Button(_("I am ready"), _id(SearchVerb.READY, about), Style.SUCCESS)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def terms(search: Search) -> str:
    size = players(search.players) if search.players else ""
    if search.players and search.fewer:
        size = _("up to {most} players", most=search.players)
    parts = [size, _(PACES[search.pace]) if search.pace else ""]
    if search.rated is not None:
        parts.append(_("rated") if search.rated else _("unrated"))
    if search.keep:
        kept = ngettext("keeps you in {count} game", "keeps you in {count} games", search.keep)
        parts.append(kept)
    return " · ".join(filter(None, parts)) or _("any table")


def heading(search: Search) -> str:
    game = bold(PRESENTERS[search.game].title)
    return lines(_("Looking for {game}", game=game), small(terms(search)))


def search_screen(search: Search, others: int, clock: Clock, *, looking: bool) -> Screen:
    last = [stop_button(search), home_button()]
    if search.asked_until is not None:
        when = stamp(clock.to_wall(search.asked_until))
        if search.ready:
            text = _(
                "You are ready. The game starts once the others are. The offer ends {when}.",
                when=when,
            )
            return say(lines(heading(search), text), *last)
        text = _("I have players for a live game. Are you ready? The offer ends {when}.", when=when)
        return say(lines(heading(search), text), _ready(search), *last)
    count = ngettext("{count} other is looking.", "{count} others are looking.", others)
    ends = stamp(clock.to_wall(search.expires))
    text = lines(
        heading(search),
        count if others else _("Nobody else is looking yet."),
        _("You will be called when your game starts.")
        if looking
        else _("You have enough games for now. I look again when one ends."),
        small(_("The search ends {when}. `/find` can change its terms.", when=ends)),
    )
    offers = [Button(_("Play computers now"), _id(SearchVerb.COMPUTERS, search))]
    if (search.players or 0) > matching.FEWEST and not search.fewer:
        offers.insert(0, Button(_("Accept a smaller table"), _id(SearchVerb.FEWER, search)))
    return Screen([Scene(text)], [offers if looking else [], last])


def found(table: Table) -> Screen:
    text = _(
        "**{game}** has started in {channel}, with {names}.",
        game=title(table),
        channel=channel(table.channel_id),
        names=listed(list(map(bold, seat_names(table)))),
    )
    play = Button(_("Play"), Id(Verb.PANEL, table.id), Style.PRIMARY)
    return say(lines(text, status.pace(table)), play, home_button())


@line.register
def _about_a_search(notice: s.SearchNotice, _reader: Reader) -> Line:
    game = PRESENTERS[notice.game].title
    match notice:
        case s.SearchStopped(reason=reason):
            return Line(game, _(_STOPPED[reason], game=game), home_button())
        case s.ConfirmLive():
            text = _("{game}: I have players for a live game. Are you ready?", game=game)
            return Line(game, text, _ready(notice))
    text = _("{game}: no game yet. Would a smaller table or computer players do?", game=game)
    return Line(game, text, Button(_("See the choices"), _id(SearchVerb.SHOW, notice)))


@explain.register
def _refusal(refusal: s.SearchRefusal) -> str:
    match refusal:
        case s.ImpossibleSize(game):
            return _(
                "A search for {game} is for {fewest} to {most} players. To play alone, use "
                "`/game new`.",
                game=PRESENTERS[game].title,
                fewest=matching.sizes_of(game)[0],
                most=matching.sizes_of(game)[-1],
            )
        case s.ImpossibleKeep():
            return _("I can keep you in 1 to {most} games.", most=s.MOST_KEPT)
        case s.KeepIsNotLive():
            return _("`keep` is for daily and relaxed games, since a live one needs you there.")
        case s.OnVacation():
            return _("You are on vacation. `/me vacation until:off` ends it.")
    return _("That search is over. `/play` shows your games and searches.")
