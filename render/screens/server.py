"""What a server's managers see and set, its welcome, and its results channel."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import get_args

from bot.core import setups
from bot.core.table import Table
from bot.store.rows import Pace
from bot.store.setups import Setup
from render.games import PRESENTERS
from render.kit.words import lines, small
from render.presenter import Scene
from render.screens.ids import Id
from render.screens.names import channel, link, stamp
from render.screens.refusals import explain, permissions
from render.screens.screen import (
    Button,
    ChannelSelect,
    Option,
    RoleSelect,
    Row,
    Screen,
    Select,
    Style,
    Text,
    say,
)
from render.screens.searches import HOME, PACES
from render.screens.table import result_line
from render.text import _, languages
from render.text.formats import language_name, listed

SET, POST_HOME = "set", "post-home"
AUTOMATIC, ALWAYS = "automatic", "always"
MOST_CHOSEN = 10


class Setting(StrEnum):
    CHANNELS = "channels"
    THREADS = "threads"
    STARTERS = "starters"
    PACE = "pace"
    OPTION = "option"
    CALL_ROLE = "call"
    RESULTS = "results"
    LANGUAGE = "language"


def setup_screen(
    setup: Setup, missing: Mapping[int, Sequence[str]], home: int | None, *, silent_role: bool
) -> Screen:
    """The settings. `missing` are the permissions that the bot lacks, by channel."""
    problems = [
        _(
            "In {channel} I lack {permissions}.",
            channel=channel(each),
            permissions=permissions(names),
        )
        for each, names in missing.items()
        if names
    ]
    if silent_role:
        problems.append(_("Calls will notify nobody until that role allows anyone to mention it."))
    checked = [f"⚠️ {each}" for each in problems] or [
        small(_("I have every permission that I need."))
    ]
    posted = small(_("Home is posted in {channel}.", channel=channel(home))) if home else ""
    rows: list[Row] = [
        Text(small(_("Where games are played"))),
        ChannelSelect(_("Any channel"), _id(Setting.CHANNELS), setup.channels, MOST_CHOSEN),
        Text(small(_("Who may start games"))),
        RoleSelect(_("Everyone"), _id(Setting.STARTERS), setup.starters, MOST_CHOSEN),
        Text(small(_("The role that lobbies can call"))),
        RoleSelect(_("No role"), _id(Setting.CALL_ROLE), _some(setup.call_role)),
        Text(small(_("Where results are posted"))),
        ChannelSelect(_("No channel"), _id(Setting.RESULTS), _some(setup.results_channel)),
        *_choices(setup),
        [Button(_("Post home here"), Id(POST_HOME))],
    ]
    return Screen([Scene(lines("### " + _("Server setup"), *checked, posted))], rows)


def _id(setting: str) -> Id:
    return Id(SET, rest=setting)


def _some(chosen: int | None) -> list[int]:
    return [chosen] if chosen else []


def _menu(setting: str, labels: Mapping[str, str], chosen: str | None) -> Select:
    """A setting's menu. Each label names the setting too, since only the chosen one shows."""
    chosen = chosen if chosen in labels else AUTOMATIC
    options = [Option(label, value, chosen=value == chosen) for value, label in labels.items()]
    return Select(labels[chosen or AUTOMATIC], _id(setting), options)


def _choices(setup: Setup) -> list[Select]:
    threads = {AUTOMATIC: _("A thread only if busy"), ALWAYS: _("A thread for each game")}
    paces = {AUTOMATIC: _("Pace: {pace}", pace=_("automatic"))}
    paces |= {pace: _("Pace: {pace}", pace=_(PACES[pace])) for pace in Pace}
    names = {AUTOMATIC: _("automatic")} | {code: language_name(code) for code in languages()}
    spoken = {code: _("Language: {language}", language=name) for code, name in names.items()}
    rules = [
        _menu(
            f"{Setting.OPTION} {game} {name}",
            {value: f"{shown.title} · {name}: {value}" for value in get_args(field.annotation)},
            getattr(setups.usual_options(setup, game), name),
        )
        for game, shown in PRESENTERS.items()
        for name, field in shown.game.options_type.model_fields.items()
    ]
    return [
        _menu(Setting.THREADS, threads, ALWAYS if setup.threads else None),
        _menu(Setting.PACE, paces, setup.pace),
        *rules,
        _menu(Setting.LANGUAGE, spoken, setup.language),
    ]


def welcome() -> Screen:
    text = _(
        "Hello! I host {games}. `/play` is all that you need to find a game or learn one. "
        "Managers can choose where and how games are played with `/server setup`.",
        games=listed([f"**{shown.title}**" for shown in PRESENTERS.values()]),
    )
    return say(text, Button(_("Play"), Id(HOME), Style.PRIMARY))


def result(table: Table) -> Screen:
    return say(lines(f"**{link(table)}**", result_line(table)))


@explain.register
def _refusal(refusal: setups.ServerRefusal) -> str:
    match refusal:
        case setups.MayNotStart(roles):
            return _(
                "On this server, starting a game needs the role {roles}. `/play` lists the tables "
                "that you can join.",
                roles=listed([f"<@&{each}>" for each in roles], "or"),
            )
        case setups.NotPlayedHere(channels):
            places = listed(list(map(channel, channels)))
            return _("On this server, games are played in {channels}.", channels=places)
        case setups.CannotSend(channel_id):
            return _(
                "Discord does not let me post in {channel}. `/server setup` shows a manager why.",
                channel=channel(channel_id),
            )
        case setups.CalledLately(again):
            return _("The players were called lately. Try again {when}.", when=stamp(again))
    return _("This lobby cannot call the players now.")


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
