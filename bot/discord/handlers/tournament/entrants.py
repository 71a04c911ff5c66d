"""What anyone can do in an event, by command or by button."""

from collections.abc import Awaitable, Callable

from bot.core.refusals import UnknownControl
from bot.core.tournament import access, refusals, signup
from bot.core.tournament.access import Change
from bot.core.tournament.tournament import Tournament
from bot.discord.handlers.registry import command, control
from bot.discord.handlers.request import Request
from bot.discord.handlers.tournament import organisers
from bot.discord.handlers.tournament.lookup import Number, event_meant, suggest_events
from bot.store.tournament.rows import Stage
from render.screens.managing import unchanged
from render.screens.screen import Screen
from render.screens.tournament import answers, export, status, views
from render.screens.tournament.controls import EVENT, Action
from render.tournament.pages import Page, paged


def _started(tournament: Tournament, _: object) -> None:
    tournament.check_started()


def _league(tournament: Tournament, _: object) -> None:
    if not tournament.season:
        raise refusals.LeagueOnly


# Each with a check that tells which event is meant, by raising for any other.
_COMMANDS: dict[str, tuple[Action, Change]] = {
    "join": (Action.JOIN, signup.join),
    "leave": (Action.ASK_TO_LEAVE, signup.leave),
    "status": (Action.STATUS, lambda *_: None),
    "standings": (Action.STANDINGS, _started),
    "bracket": (Action.BRACKET, lambda tournament, _: views.check_knockout(tournament)),
    "seasons": (Action.SEASONS, _league),
    "log": (Action.LOG, lambda *_: None),
    "export": (Action.EXPORT, _started),
}


def _handler(action: Action, check: Change) -> Callable[..., Awaitable[Screen]]:
    async def handle(request: Request, event: Number | None = None) -> Screen:
        try:
            event_id = await event_meant(request, event, check)
        except refusals.SeveralEvents as several:
            return answers.which_event(several.names, action)
        return await _do(request, event_id, action)

    return handle


for _name, _spec in _COMMANDS.items():
    command(f"tournament {_name}", event=suggest_events)(_handler(*_spec))


@control(EVENT)
async def click(request: Request) -> Screen:
    action, _, subject = request.value.partition(" ")
    if not (request.control and action in list(Action) and subject.isdecimal()):
        raise UnknownControl
    return await _do(request, request.control.subject, Action(action), int(subject))


async def _do(request: Request, event_id: int, action: Action, subject: int = 0) -> Screen:
    core, user = request.core, request.user
    tournament = await access.load(core, event_id, user)
    match action:
        case Action.JOIN:
            event_id = await access.present_season(core, tournament)
            return answers.joined(await access.change(core, event_id, user, signup.join), user)
        case Action.SIT_OUT:
            event_id = await access.present_season(core, tournament)
            return answers.sitting_out(await access.change(core, event_id, user, signup.sit_out))
        case Action.ASK_TO_LEAVE:
            await access.preview(core, event_id, user, signup.leave)
            return answers.confirm(tournament, Action.LEAVE)
        case Action.LEAVE:
            await access.change(core, event_id, user, signup.leave)
            return answers.left()
        case Action.KEEP:
            return unchanged()
        case Action.DROP | Action.DISQUALIFY | Action.REPLAY | Action.CANCEL | Action.END:
            return await organisers.confirmed(request, event_id, action, subject)
    return await _view(request, tournament, action, subject)


async def _view(request: Request, tournament: Tournament, action: Action, number: int) -> Screen:
    core, event = request.core, tournament.event
    match action:
        case Action.STATUS if event.matches:
            shown = status.matches_shown(tournament, request.user, number)
            wanted = set(tournament.unfinished) & set(
                shown.items if event.season else tournament.opened
            )
            playing = {
                n: await core.load(opened.table_id)
                for n, opened in tournament.opened.items()
                if n in wanted and event.open
            }
            return status.status_screen(tournament, request.user, shown, playing)
        case Action.STANDINGS:
            return views.standings(tournament, number, request.user)
        case Action.BRACKET:
            return views.bracket(tournament, number)
        case Action.SEASONS:
            earlier = event.season.earlier if event.season else []
            ended = [*earlier, *[tournament.id] * (event.stage is Stage.FINISHED)]
            page = paged(ended[::-1], views.SEASONS_A_PAGE, number)
            seasons = [await access.load(core, each) for each in page.items]
            return views.seasons(tournament, Page(seasons, page.number, page.pages))
        case Action.LOG:
            page = paged(range(event.entries)[::-1], views.ENTRIES_A_PAGE, number)
            start = min(page.items, default=0)
            entries = await access.log(core, tournament, start, start + len(page.items))
            return views.log(tournament, Page(entries[::-1], page.number, page.pages))
        case Action.EXPORT:
            return export.export_screen(tournament)
    return views.entrants(tournament, number)
