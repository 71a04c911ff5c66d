"""What a player's Gear adds up to."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from engine.parks.cards import Ability, Cards, Site, Token, Tokens

StandIns: TypeAlias = tuple[tuple[Token, Token], ...]  # a token, and the icon it may pay for


@dataclass(frozen=True, slots=True)
class Kit:
    park_discount: Tokens
    gear_discount: int
    stand_ins: StandIns  # the icon with fewer of them first, so that it gets first pick
    instead: dict[Site, tuple[int, ...]]  # Gear cards
    bottles: tuple[Site, ...]
    lenses: tuple[Site, ...]
    park_pass: bool
    tent: bool


@lru_cache(maxsize=4096)
def kit(cards: Cards, gear: tuple[int, ...]) -> Kit:
    discount: Tokens = ()
    stand_ins: dict[tuple[Token, Token], None] = {}
    instead: dict[Site, tuple[int, ...]] = {}
    sites: dict[Ability, tuple[Site, ...]] = {}
    for number in gear:
        card = cards.gear[number]
        sites[card.ability] = (*sites.get(card.ability, ()), card.site)
        if card.ability is Ability.PARK_DISCOUNT:
            discount += card.tokens
        elif card.ability is Ability.STAND_IN:
            stand_ins[card.token, card.icon] = None
        elif card.ability is Ability.INSTEAD and number not in instead.get(card.site, ()):
            instead[card.site] = (*instead.get(card.site, ()), number)
    icons = [icon for _, icon in stand_ins]
    return Kit(
        tuple(sorted(discount)),
        len(sites.get(Ability.GEAR_DISCOUNT, ())),
        tuple(sorted(stand_ins, key=lambda pair: (icons.count(pair[1]), pair))),
        instead,
        sites.get(Ability.BOTTLE, ()),
        sites.get(Ability.LENS, ()),
        Ability.PARK_PASS in sites,
        Ability.TENT in sites,
    )
