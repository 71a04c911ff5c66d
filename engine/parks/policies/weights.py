"""What the computer makes of things in PARKS. Values are in points unless stated."""

from functools import cached_property
from pathlib import Path

from engine.parks.cards import TOKENS, Ability, CanteenEffect, Token, Tokens
from engine.weights import BaseWeights, between

FILE = Path(__file__).with_suffix(".toml")


class Weights(BaseWeights):
    # Tokens
    land: float = between(0.2, 1)  # a Forest or Mountain with no Park in mind
    weather: float = between(0.1, 0.7)  # a Sun or Water
    wildlife: float = between(0.3, 1.1)
    clutter: float = between(0, 0.5)  # the share of a Forest lost for each token in a full pack
    park: float = between(0.3, 1)  # the share of a Park's profit that is won once it is affordable
    reach: float = between(0.4, 1)  # what is left of that for each Forest or Mountain lacking
    leftover: float = between(0, 0.5)  # the share of its worth that a token keeps at the very end

    # Gear and Canteens, for each season left
    discount: float = between(1, 8)  # times the tokens saved on an average Park
    instead: float = between(0, 1.5)  # times what the card adds to its site
    gear_discount: float = between(0, 1)
    bottle: float = between(0, 1)
    lens: float = between(0, 1.5)
    park_pass: float = between(0, 1)
    stand_in: float = between(0, 1.5)
    tent: float = between(0, 1)
    canteen: float = between(0, 1)
    crowding: float = between(0, 0.9)  # the share that is left for the next card of a kind

    swap: float = between(0, 1.5)  # filling a Swap Canteen
    wildlife_or_reserve: float = between(0, 1.5)  # filling a Wildlife Canteen
    camera: float = between(0, 2)
    marker: float = between(0, 1)  # before the last season, when it only decides who starts
    reservation: float = between(0, 0.5)  # the share of a Park's appeal from having it to oneself

    # Year cards
    usual_parks: float = between(5, 11)  # visited in a game
    usual_gear: float = between(2, 5)  # bought in a game by a player whose Year counts Gear
    year_pace: float = between(1, 3)  # how many times a tier a whole game might bring, with luck

    # Walking
    passed: float = between(0.5, 3)  # times a site's worth, for walking past it
    passed_occupied: float = between(0, 2)
    passed_in_front: float = between(0.2, 1.2)  # times those, with the other hiker still behind
    weather_first: float = between(0, 4)  # extra weight: it is gone once anyone has stopped there
    campfire: float = between(0, 2)  # until the season is half over
    home: float = between(0, 1.5)  # the share of Trail End's action that might be gone later
    hurry: float = between(-1, 2)  # and what waiting might add to it
    stranding: float = between(0, 1.5)  # the share of its sites that a hiker left alone loses
    lodge: float = between(0.2, 1.2)  # the share of the best imaginable trade that it allows

    @cached_property
    def tokens(self) -> dict[Token, float]:
        worths = self.land, self.land, self.weather, self.weather, self.wildlife
        return dict(zip(TOKENS, worths, strict=True))

    def loose(self, tokens: Tokens) -> float:
        """What tokens are worth with no Park in mind."""
        return sum([self.tokens[token] for token in tokens])

    @cached_property
    def abilities(self) -> dict[Ability, float]:
        return {
            Ability.GEAR_DISCOUNT: self.gear_discount,
            Ability.BOTTLE: self.bottle,
            Ability.LENS: self.lens,
            Ability.PARK_PASS: self.park_pass,
            Ability.STAND_IN: self.stand_in,
            Ability.TENT: self.tent,
        }

    @cached_property
    def sips(self) -> dict[CanteenEffect, float]:
        return {
            CanteenEffect.SWAP: self.swap,
            CanteenEffect.WILDLIFE_OR_RESERVE: self.wildlife_or_reserve,
        }


NORMAL = Weights.load(FILE, "normal")
