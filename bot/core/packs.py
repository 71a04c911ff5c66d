"""A server's packs of cards, and the choice of one for a table or an event."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.core import Core
from bot.core.refusals import Refusal
from bot.store.cards import MOST_PACKS, UNNAMED, Pack
from engine.games import GAMES, parse_cards
from engine.owncards import OwnCards

# What is typed for the two choices that have no name of their own.
BUILT_IN = "built-in"
DEFAULT = "default"
LONGEST_NAME = 32


class PackRefusal(Refusal): ...


class HasNoCards(PackRefusal):
    game: str


class NoSuchPack(PackRefusal):
    typed: str
    names: Sequence[str]  # of those that there are


class UnusableName(PackRefusal):
    typed: str


class TooManyPacks(PackRefusal): ...


@dataclass(frozen=True, slots=True)
class Chosen:
    """The cards for a table or an event."""

    name: str | None = None  # a pack's, `BUILT_IN`, or None if there was nothing to choose
    hash: str | None = None  # None for the built-in cards, as they are when play begins


def is_own(name: str | None) -> bool:
    """Whether a `Chosen.name` means other cards than the built-in ones."""
    return name not in (None, BUILT_IN)


def _key(name: str) -> str:
    """What a pack is found by: its name without case, spaces or punctuation."""
    key = "".join(filter(str.isalnum, name.casefold())) or name.strip()
    return UNNAMED if key == DEFAULT else key


async def find(core: Core, guild_id: int, game: str, name: str = UNNAMED) -> Pack | None:
    """A server's pack, or None for the built-in cards, which also replace a missing default."""
    if not GAMES[game].cards_type:
        raise HasNoCards(game)
    pack = await core.card_files.pack(guild_id, game, _key(name))
    if not pack and _key(name) not in (UNNAMED, _key(BUILT_IN)):
        raise NoSuchPack(name, await core.card_files.pack_names(guild_id, game))
    return pack


async def choose(core: Core, guild_id: int, game: str, name: str | None = None) -> Chosen:
    """The cards that a name stands for, or with no name the server's default."""
    if name is None and not GAMES[game].cards_type:
        return Chosen()
    pack = await find(core, guild_id, game, name or UNNAMED)
    if pack and await asyncio.to_thread(parse_cards, game, pack.source) != GAMES[game].cards:
        return Chosen(pack.name, pack.hash)
    return Chosen(BUILT_IN if _key(name or UNNAMED) else None)


async def if_kept(core: Core, guild_id: int, game: str, name: str | None) -> str | None:
    """The name to choose an earlier game's cards by again: None if its pack has been deleted."""
    kept = name == BUILT_IN or (name and await core.card_files.pack(guild_id, game, _key(name)))
    return name if kept else None


async def default_source(core: Core, guild_id: int, game: str) -> str:
    """The card file that a table opened on this server now would use."""
    pack = await core.card_files.pack(guild_id, game, UNNAMED)
    return pack.source if pack else GAMES[game].card_source


async def save(core: Core, guild_id: int, name: str, own: OwnCards) -> tuple[Pack, Pack | None]:
    """Saves a pack. Returns it, and any that it replaced."""
    files, game, key = core.card_files, own.game.key, _key(name)
    if key == _key(BUILT_IN) or (key and not any(map(str.isalnum, key))):
        raise UnusableName(name)
    pack = Pack(" ".join(name.split()) if key else UNNAMED, own.cards.digest, own.source)
    async with core.lock("packs", guild_id):
        replaced = await files.pack(guild_id, game, key)
        named = [name for name in await files.pack_names(guild_id, game) if name]
        if key and not replaced and len(named) >= MOST_PACKS:
            raise TooManyPacks
        await files.save_pack(guild_id, game, key, pack, await asyncio.to_thread(own.cards.as_toml))
    return pack, replaced


async def delete(core: Core, guild_id: int, game: str, name: str) -> Pack | None:
    """Deletes a pack, and returns it if there was one."""
    async with core.lock("packs", guild_id):
        if _key(name) == _key(BUILT_IN):
            raise UnusableName(name)
        pack = await find(core, guild_id, game, name)
        await core.card_files.delete_pack(guild_id, game, _key(name))
    return pack
