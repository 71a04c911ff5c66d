"""Gives simcord's people and servers a language, and tells which languages a text is in."""

import re
from functools import cache

from discord import Locale
from simcord import interactions

from render.text import CATALOGUES, ENGLISH, best, languages
from render.text.catalogues import read
from tests.bot.limits import walk

SHOWN = ("content", "label", "placeholder", "description")
SHORTEST_PHRASE = 12


def locale_of(code):
    """A Discord locale that gets the language."""
    return next(each.value for each in Locale if best(each.value) == code)


class Locales:
    def __init__(self, community, monkeypatch):
        self.community, self.chosen, self.usual = community, {}, "en-US"
        english = interactions.base_payload

        def base_payload(*args, user_id, **kwargs):
            record, payload = english(*args, user_id=user_id, **kwargs)
            return record, payload | {"locale": self.chosen.get(user_id, self.usual)}

        monkeypatch.setattr(interactions, "base_payload", base_payload)

    def person(self, name, locale):
        person = self.community.person(name)
        self.chosen[person.id] = locale
        return person

    def set_server(self, locale):
        env, guild_id = self.community.env, self.community.guild.id
        env.backend.get_guild(guild_id).preferred_locale = locale
        env.bot.get_guild(guild_id).preferred_locale = Locale(locale)


def texts(community):
    """Of every message and thread that the bot has asked Discord for."""
    for request in community.env.http_requests:
        if isinstance(request.json, dict):
            body = request.json.get("data") or request.json
            parts = [body, *walk(body.get("components") or [])]
            parts += [each for part in parts for each in part.get("options", part.get("items", []))]
            found = [body.get("name"), *(part.get(key) for part in parts for key in SHOWN)]
            yield from filter(None, found)


@cache
def _phrases():
    """For each language, the stretches of its messages that no other language has."""
    written = {ENGLISH: []}
    for code in languages()[1:]:
        messages = [each for each in read(CATALOGUES / f"{code}.po") if each.id]
        written[ENGLISH] = [each.id for each in messages]
        written[code] = [each.string for each in messages]
    whole = {
        code: "\n".join(each if isinstance(each, str) else "\n".join(each) for each in messages)
        for code, messages in written.items()
    }
    found = {}
    for code, text in whole.items():
        others = "\n".join(whole[other] for other in whole if other != code)
        stretches = {each.strip() for each in re.split(r"\{\w+\}|`[^`]*`|[\n*]", text)}
        found[code] = [s for s in stretches if len(s) >= SHORTEST_PHRASE and s not in others]
    return found


def phrases_in(*written):
    """One phrase of each language that the texts have any of."""
    text = "\n".join(set(written))
    return {code: phrase for code, own in _phrases().items() for phrase in own if phrase in text}


def languages_in(*written):
    return set(phrases_in(*written))
