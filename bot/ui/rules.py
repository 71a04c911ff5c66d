"""Looking up a rule or a card, with the values that apply where it is asked."""

from dataclasses import dataclass
from functools import lru_cache

import discord
from discord import SelectOption

from bot.host.errors import Denied
from bot.host.host import Host
from bot.store.rows import Status, Table
from bot.ui.ids import Id, Verb
from bot.ui.screen import MOST_OPTIONS, Row, Screen, menu, option
from engine.games import parse_cards
from render import rulebook
from render.games import PRESENTERS
from render.kit.words import escape, quoted
from render.presenter import RULE, Scene
from render.rulebook import Entry

_MOST_TYPED = 100


@dataclass(frozen=True, slots=True)
class Book:
    entries: list[Entry]
    first: str | None  # the game that is being played here

    def search(self, typed: str) -> list[Entry]:
        return rulebook.search(self.entries, typed[:_MOST_TYPED], self.first)


@lru_cache(maxsize=16)
def _entries(game: str, source: str) -> list[Entry]:
    return rulebook.of_game(game, parse_cards(game, source))


async def _table(host: Host, interaction: discord.Interaction) -> Table | None:
    """The channel's latest table or, in a DM, the one that most wants the user."""
    if interaction.guild_id:
        return await host.tables.latest_in(interaction.channel_id or 0)
    listed = await host.tables.listed(interaction.user.id, None, 1)
    return await host.tables.get(listed[0].id) if listed else None


async def book(host: Host, interaction: discord.Interaction) -> Book:
    table, entries = await _table(host, interaction), []
    guild_id = interaction.guild_id or (table.guild_id if table else 0)
    for game in PRESENTERS:
        if table and table.game == game and table.cards and table.status == Status.PLAYING:
            source = await host.card_files.source(table.cards)
        else:
            source = await host.cards_for(guild_id, game)
        entries += _entries(game, source)
    return Book(entries + rulebook.of_bot(), table.game if table else None)


async def look_up(host: Host, interaction: discord.Interaction, typed: str) -> Screen:
    rules = await book(host, interaction)
    if not typed.strip():
        return _contents(rules)
    found = rules.search(typed)
    if not found:
        raise Denied(
            f"I found nothing about {quoted(typed)}. Try one word, such as `scoring`, "
            "or part of a card's name. `/rules` by itself lists the topics, and `/help` explains "
            "the bot."
        )
    best, *others = found
    topic = best.topic
    text = f"## {escape(topic.title)}\n-# {best.source}\n{topic.text}"
    scene = Scene(text, [topic.picture] if topic.picture else [])
    similar = menu("Other matches…", Id(Verb.RULES, 0), map(_option, others[:MOST_OPTIONS]))
    return Screen([scene], [similar, _topics(rules, best.game) if best.game in PRESENTERS else []])


def _contents(rules: Book) -> Screen:
    games = sorted(PRESENTERS, key=lambda game: game != rules.first)
    scenes = [Scene(f"### {PRESENTERS[game].title}\n{PRESENTERS[game].blurb}") for game in games]
    hint = Scene("-# Pick a topic below, or type any card's name or a question after `/rules`.")
    return Screen([*scenes, hint], [_topics(rules, game) for game in games])


def _option(entry: Entry) -> SelectOption:
    return option(entry.label, entry.label)


def _topics(rules: Book, game: str) -> Row:
    options = [
        option(entry.topic.title, entry.label)
        for entry in rules.entries
        if entry.game == game and entry.topic.kind == RULE
    ]
    return menu(f"{PRESENTERS[game].title} topics…", Id(Verb.RULES, 0, rest=game), options)
