"""`/rules` and `/help`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from engine.games import parse_cards
from render import rulebook
from render.games import PRESENTERS
from render.kit.words import escape, lines, quoted, small
from render.presenter import RULE, Scene
from render.rulebook import Entry
from render.screens.ids import Id, Verb
from render.screens.screen import MOST_OPTIONS, Option, Screen, Select, say
from render.text import _, language
from render.text.formats import listed

_MOST_TYPED = 100


@dataclass(frozen=True, slots=True)
class Book:
    card_sources: Mapping[str, str]  # by game
    first: str | None  # the game that is being played here

    @property
    def entries(self) -> list[Entry]:
        parts = [*self.card_sources.items(), (rulebook.BOT, "")]
        return [entry for part in parts for entry in _entries(*part, language())]

    def search(self, typed: str) -> list[Entry]:
        return rulebook.search(self.entries, typed[:_MOST_TYPED], self.first)


@lru_cache(maxsize=16)
def _entries(game: str, source: str, _language: str) -> list[Entry]:
    if game == rulebook.BOT:
        return rulebook.of_bot()
    return rulebook.of_game(game, parse_cards(game, source))


def look_up(book: Book, typed: str) -> Screen:
    if not typed.strip():
        return _contents(book)
    found = book.search(typed)
    if not found:
        return say(
            _(
                "I found nothing about {typed}. Try one word, such as `scoring`, or part of a "
                "card's name. `/rules` by itself lists the topics, and `/help` explains the bot.",
                typed=quoted(typed),
            )
        )
    best, *others = found
    topic = best.topic
    text = lines(f"## {escape(topic.title)}", small(best.source), topic.text)
    options = [Option(entry.label, entry.label) for entry in others[:MOST_OPTIONS]]
    return Screen(
        [Scene(text, [topic.picture] if topic.picture else [])],
        [Select(_("Other matches…"), Id(Verb.RULES), options), _topics(book, best.game)],
    )


def _about(game: str) -> str:
    return lines(f"### {PRESENTERS[game].title}", _(PRESENTERS[game].blurb))


def _contents(book: Book) -> Screen:
    games = sorted(PRESENTERS, key=lambda game: game != book.first)
    hint = small(_("Pick a topic below, or type any card's name or a question after `/rules`."))
    return Screen(
        [Scene(lines(*map(_about, games), hint))],
        [_topics(book, g) for g in (*games, rulebook.BOT)],
    )


def _topics(book: Book, game: str) -> Select:
    options = [
        Option(entry.topic.title, entry.label)
        for entry in book.entries
        if entry.game == game and entry.topic.kind == RULE
    ]
    title = PRESENTERS[game].title if game in PRESENTERS else "Camphost"
    placeholder = _("{game} topics…", game=title)
    return Select(placeholder, Id(Verb.RULES, rest=game), options)


def help_screen() -> Screen:
    commands = listed([f"`/{shown.command}`" for shown in PRESENTERS.values()])
    steps = _(
        "1. `/play` is home. Join a table there, or have me find you players. To play with "
        "friends, `/game new` opens a lobby.\n"
        "2. When the table calls you, press **Play** to open your private panel.\n"
        "3. The panel explains each step, and offers only your moves. Stuck? Press **Hint**."
    )
    more = _(
        "`/rules` looks up any rule or card. To type your moves, use {commands}.\n"
        "`/me games` lists your games, and `/tournament create` opens an event.\n"
        "With a screen reader, `/me settings text_only:True` describes every picture in words.\n"
        "`/me forget` erases all that I store about you.",
        commands=commands,
    )
    return say(lines(steps, *map(_about, PRESENTERS), small(more)))
