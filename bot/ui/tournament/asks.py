"""What a user can ask of an event. A slash command and its button both come here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

import discord
from discord import ButtonStyle

from bot.host.errors import Denied
from bot.host.host import Host
from bot.host.hosted import User
from bot.host.times import exactly
from bot.host.tournament import entry, forfeits, organising, tables
from bot.host.tournament.tournament import Tournament
from bot.store.tournament.rows import Stage
from bot.ui.screen import Screen, notice
from bot.ui.tournament import screens
from bot.ui.tournament.controls import Deed, control
from bot.ui.tournament.export import event_csv
from bot.ui.tournament.progress import status_screen
from bot.ui.tournament.signup import NO_VACATION, start_line
from bot.ui.visit import user_of
from render.kit.words import bold, lines
from render.text.formats import ordinal

P = ParamSpec("P")

_FORFEIT = "A game under way goes to the computer, and ranks last."


async def check_organiser(host: Host, interaction: discord.Interaction) -> None:
    member = interaction.user
    if interaction.permissions.manage_guild:
        return
    role = await host.events.organiser_role(interaction.guild_id or 0)
    everyone = role == interaction.guild_id
    if role and (everyone or (isinstance(member, discord.Member) and member.get_role(role))):
        return
    other = f"the <@&{role}> role" if role else "the role that `/server organiser` names"
    raise Denied(f"This needs the **Manage Server** permission, or {other}.")


@dataclass(frozen=True, slots=True)
class Call:
    """One user at one event."""

    host: Host
    interaction: discord.Interaction
    tournament: Tournament  # as it was on arrival; a change loads it again under the lock

    @property
    def user(self) -> User:
        return user_of(self.interaction)

    async def change(
        self,
        deed: Callable[Concatenate[Tournament, User, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Tournament:
        async with self.host.changing_event(self.tournament.id) as tournament:
            deed(tournament, self.user, *args, **kwargs)
        return tournament

    async def organise(
        self,
        deed: Callable[Concatenate[Tournament, User, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Screen:
        await check_organiser(self.host, self.interaction)
        before = len(self.tournament.event.log)
        async with self.host.changing_event(self.tournament.id) as tournament:
            tournament.note_organiser(self.user)
            deed(tournament, self.user, *args, **kwargs)
        log = tournament.event.log
        return notice(lines(*dict.fromkeys(entry.text for entry in log[before:])) or "Done.")

    def confirm(self, question: str, label: str, deed: Deed, subject: int = 0) -> Screen:
        yes = control(label, self.tournament.id, deed, subject, ButtonStyle.danger)
        return notice(question, yes, control("No, go back", self.tournament.id, Deed.KEEP))

    def entrant(self, user_id: int) -> User:
        number = self.tournament.event.number_of(user_id)
        if number is None:
            raise Denied("They are no longer in this event.")
        return User(user_id, self.tournament.event.entrants[number].name)


async def join(call: Call) -> Screen:
    tournament = await call.change(entry.join)
    event, name = tournament.event, bold(tournament.terms.name)
    place = tournament.number_of(call.user) + 1 - event.terms.cap
    state = f"You are {'checked in to' if event.stage is Stage.CHECK_IN else 'in'} {name}."
    if place > 0:
        state = f"{name} is full, so you are {ordinal(place)} on its waiting list."
    return notice(lines(state, start_line(event), f"{NO_VACATION} {forfeits.RULE}"))


async def ask_to_leave(call: Call) -> Screen:
    call.tournament.check_open()
    call.tournament.number_of(call.user)
    cost = "You lose your place." if call.tournament.event.signing_up else _FORFEIT
    return call.confirm(f"Leave {bold(call.tournament.terms.name)}? {cost}", "Leave", Deed.LEAVE)


async def ask_to_remove(call: Call, player: User, deed: Deed) -> Screen:
    await check_organiser(call.host, call.interaction)
    call.tournament.number_of(player)
    past = "Their results stand." if deed is Deed.DROP else "They go to the foot of the standings."
    cost = f" {past} {_FORFEIT}" * bool(call.tournament.event.matches)
    return call.confirm(f"{deed.title()} {bold(player.name)}?{cost}", deed.title(), deed, player.id)


async def ask_to_replay(call: Call, player: User, number: int | None) -> Screen:
    await check_organiser(call.host, call.interaction)
    n = organising.match_of(call.tournament, player, number)
    name = call.tournament.match_name(organising.check_replayable(call.tournament, n))
    question = f"Replay **{name}** from a new seed? Its present game will count for nothing."
    return call.confirm(question, "Replay", Deed.REPLAY, n)


async def ask_to_cancel(call: Call) -> Screen:
    await check_organiser(call.host, call.interaction)
    call.tournament.check_open()
    question = (
        f"Cancel {bold(call.tournament.terms.name)}? Its games end, and it cannot be resumed."
    )
    return call.confirm(question, "Cancel the event", Deed.CANCEL)


async def extend(call: Call, length: int, player: User | None) -> Screen:
    """Logged first, so that no time is ever given unannounced."""
    await check_organiser(call.host, call.interaction)
    seen = call.tournament
    seen.check_running()
    own = player and seen.number_of(player)
    playing = [
        seen.opened[n].table_id
        for n in seen.unfinished
        if n in seen.opened and (player is None or own in seen.event.matches[n].seats)
    ]
    if not playing:
        raise Denied("No such clock is running.")
    whom = bold(player.name) if player else "everyone now playing"
    text = f"{bold(call.user.name)} gave {whom} another {exactly(length)}."
    await call.organise(lambda tournament, _: tournament.announce(text))
    for table_id in playing:
        async with call.host.changing(table_id) as hosted:
            tables.extend(hosted, call.user, length, player.id if player else None)
    return notice(text)


async def do(call: Call, deed: Deed, subject: int = 0) -> Screen:
    tournament = call.tournament
    match deed:
        case Deed.JOIN:
            return await join(call)
        case Deed.ASK_TO_LEAVE:
            return await ask_to_leave(call)
        case Deed.LEAVE:
            await call.change(organising.drop, call.user)
            return notice("You have left the event.")
        case Deed.STATUS:
            return await status_screen(call.host, tournament, call.user, subject)
        case Deed.ENTRANTS:
            return screens.entrants(tournament, subject)
        case Deed.STANDINGS:
            return screens.standings(tournament, subject)
        case Deed.BRACKET:
            return screens.bracket(tournament, subject)
        case Deed.LOG:
            return screens.log(tournament, subject)
        case Deed.EXPORT:
            screen = notice(f"The standings and results of {bold(tournament.terms.name)}.")
            screen.file = f"tournament-{tournament.id}.csv", event_csv(tournament)
            return screen
        case Deed.DROP:
            return await call.organise(organising.drop, call.entrant(subject))
        case Deed.DISQUALIFY:
            return await call.organise(organising.disqualify, call.entrant(subject))
        case Deed.REPLAY:
            if await call.host.events.latest_in(tournament.event.channel_id) != tournament.id:
                raise Denied("This channel has another event now, so that one cannot be reopened.")
            return await call.organise(organising.replay, subject)
        case Deed.CANCEL:
            return await call.organise(organising.cancel)
        case Deed.KEEP:
            return notice("Nothing has changed.")


async def click(host: Host, interaction: discord.Interaction, event_id: int, rest: str) -> Screen:
    deed, _, subject = rest.partition(" ")
    tournament = await host.load_event(event_id)
    known = deed in list(Deed) and subject.isdecimal()
    if not known or tournament.event.guild_id != interaction.guild_id:
        raise Denied("That control no longer works. `/tournament status` shows the event.")
    return await do(Call(host, interaction, tournament), Deed(deed), int(subject))
