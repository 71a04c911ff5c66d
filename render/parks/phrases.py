"""Pieces of text that several PARKS messages share."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.parks.cards import SEASONS, Park, Token, Tokens, Year
from engine.parks.state import Hand, Player
from engine.parks.view import View
from render.kit.words import count, size, within
from render.parks import terms

EMOJI = {
    Token.FOREST: "🌲",
    Token.MOUNTAIN: "⛰️",
    Token.SUN: "☀️",
    Token.WATER: "💧",
    Token.WILDLIFE: "🐾",
}


class Section(NamedTuple):
    """A list under a head, which loses its last items when a message is full."""

    head: str
    items: Sequence[str] = ()
    between: str = "\n"

    def text(self, limit: int | None = None) -> str:
        whole = self.head + self.between.join(self.items)
        if limit is None or size(whole) <= limit:
            return whole
        # `within` allows two characters between items, and small print takes more.
        room = limit - size(self.head) - max(0, size(self.between) - 2) * len(self.items)
        return self.head + within(self.items, room, self.between)


def fitted(groups: Sequence[Sequence[Section]], limit: int) -> list[str]:
    """The text of each group, within one limit for all. The longest sections give way first."""
    texts = {id(section): section.text() for group in groups for section in group}
    lists = [section for group in groups for section in group if section.items]
    room = limit - sum(size(text) + 1 for text in texts.values())
    if room < 0:
        room += sum(size(section.text()) for section in lists)
        for n, section in enumerate(sorted(lists, key=lambda section: size(section.text()))):
            texts[id(section)] = section.text(room // (len(lists) - n))
            room -= size(texts[id(section)])
    return ["\n".join(filter(None, (texts[id(section)] for section in group))) for group in groups]


def hand(view: View) -> Hand:
    assert view.me, "a spectator has no moves or secrets"
    return view.me


def viewer(view: View) -> Player:
    return view.players[hand(view).seat]


def season(view: View) -> str:
    return f"Season {view.season} of {SEASONS}"


def signs(tokens: Tokens) -> str:
    """Such as "2🌲 1☀️", where words would not fit."""
    return " ".join(f"{n}{EMOJI[token]}" for token, n in Counter(tokens).items())


def park_face(park: Park) -> str:
    return f"{count(park.points, 'point')} for {terms.tokens(park.icons)}"


def year_tiers(year: Year) -> str:
    return "; ".join(f"{count(t.points, 'point')} for {terms.tier(year, t)}" for t in year.tiers)
