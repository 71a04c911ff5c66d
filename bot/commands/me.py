"""`/me`: a player's own games and settings, on every server."""

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.host.errors import Denied
from bot.host.host import MOST_LISTED, Host
from bot.host.times import DAY, moment, stamp, zone_of
from bot.store.rows import Preferences, Status
from bot.store.tables import Listing
from bot.ui.asks import forgetting
from bot.ui.ids import Id, Verb
from bot.ui.reply import reply
from bot.ui.screen import MOST_OPTIONS, Screen, button, notice
from bot.ui.tournament import ratings
from bot.ui.visit import user_of
from render.games import PRESENTERS
from render.kit.words import clip, escape
from render.reading import times, zones

LONGEST_VACATION = 31 * DAY
GAMES_SHOWN = 20
_STATES = {
    Status.LOBBY: "in the lobby",
    Status.PLAYING: "waiting for others",
    Status.SHELVED: "shelved",
}


class MeCommands(app_commands.Group, name="me", description="Your games and your settings"):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    @app_commands.command(description="Your games on every server, those waiting for you first")
    async def games(self, interaction: discord.Interaction) -> None:
        await reply(interaction, self._games(interaction.user.id))

    @app_commands.command(description="Your games, wins, scores and rating on this server")
    async def stats(self, interaction: discord.Interaction) -> None:
        await reply(
            interaction, ratings.stats(self._host, interaction.guild_id, user_of(interaction))
        )

    @app_commands.command(description="Erase yourself from every game, standing and setting")
    async def forget(self, interaction: discord.Interaction) -> None:
        await reply(interaction, forgetting.ask())

    async def _games(self, user_id: int) -> Screen:
        tables = await self._host.tables.listed(user_id, None, MOST_LISTED)
        tables = [table for table in tables if table.status in _STATES]
        lines = [_line(table) for table in tables[:GAMES_SHOWN]]
        if len(tables) > GAMES_SHOWN:
            lines.append(f"…and {len(tables) - GAMES_SHOWN} more.")
        plays = [
            button(f"Play #{table.id}", Id(Verb.PLAY, table.id), ButtonStyle.primary)
            for table in tables[:5]
            if table.wants_user
        ]
        return notice("\n".join(lines) or "You are in no game. `/game new` opens one.", *plays)

    @app_commands.command(
        description="How and when a game calls you, and text in place of pictures"
    )
    @app_commands.describe(
        notify="By a mention in the game's channel, or by a DM that holds your panel",
        zone="Your time zone, such as new york or UTC+2",
        quiet="When never to be told, such as 10pm-7am, or off",
        text_only="Describe every picture in words instead, as for a screen reader",
    )
    @app_commands.choices(notify=[Choice(name=way, value=way) for way in ("mention", "dm")])
    async def settings(
        self,
        interaction: discord.Interaction,
        notify: str | None = None,
        zone: app_commands.Range[str, 1, 60] | None = None,
        quiet: app_commands.Range[str, 1, 60] | None = None,
        text_only: bool | None = None,
    ) -> None:
        async def work() -> Screen:
            own = await self._host.users.preferences(interaction.user.id)
            if notify:
                own.by_dm = notify == "dm"
            if zone:
                own.zone = zones.zone(zone)
            if quiet:
                own.quiet_from, own.quiet_until = times.quiet_hours(quiet)
            if text_only is not None:
                own.text_only = text_only
            if notify or zone or quiet or text_only is not None:
                await self._host.set_preferences(interaction.user.id, own)
            return notice(_described(own, self._host.now()))

        await reply(interaction, work())

    @settings.autocomplete("zone")
    async def _zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=zone, value=zone) for zone in zones.zones_like(typed)[:MOST_OPTIONS]]

    @app_commands.command(description="Stop your clocks and reminders while you are away")
    @app_commands.describe(until="Your last day away, such as 15 Jan, or 10 days, or off")
    async def vacation(
        self, interaction: discord.Interaction, until: app_commands.Range[str, 1, 60]
    ) -> None:
        async def work() -> Screen:
            own, now = await self._host.users.preferences(interaction.user.id), self._host.now()
            if times.is_off(until):
                own.vacation_until = min(own.vacation_until, now)
            else:
                own.vacation_until = times.end_of(until, now, own.zone)
                if not now < own.vacation_until <= now + LONGEST_VACATION + DAY:
                    raise Denied(f"A vacation ends within {LONGEST_VACATION // DAY} days from now.")
            await self._host.set_preferences(interaction.user.id, own)
            return notice(_described(own, now))

        await reply(interaction, work())


def _line(table: Listing) -> str:
    link = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    state = "**your move**" if table.wants_user else _STATES[Status(table.status)]
    name = f"{PRESENTERS[table.game].title} #{table.id}"
    return f"- [{name}]({link}): {state} ({escape(clip(table.names, 40))})"


def _described(own: Preferences, now: int) -> str:
    local = moment(now).astimezone(zone_of(own.zone))
    ends = [f"{m // 60:02}:{m % 60:02}" for m in (own.quiet_from, own.quiet_until) if m is not None]
    lines = [
        f"**Notices:** by {'DM' if own.by_dm else 'mention'}",
        f"**Time zone:** {escape(own.zone)}, where it is now {local:%H:%M}",
        f"**Quiet hours:** {' to '.join(ends) or 'none'}",
        f"**Text only:** {'on' if own.text_only else 'off'}",
        "**Vacation:** none",
    ]
    if own.vacation_until > now:
        lines[-1] = (
            f"**Vacation:** until {stamp(own.vacation_until, 'f')}. Your games wait for you, "
            "except live ones and tournaments, though the others may vote to replace you."
        )
    return "\n".join(lines)
