"""What `normal` and `hard` make of things in Camping Season. Values are in points unless stated."""

from functools import cached_property
from pathlib import Path
from typing import Self

from engine.weights import BaseWeights, between

FILE = Path(__file__).with_suffix(".toml")


class Weights(BaseWeights):
    # The forecast. Were future places rated any higher, it would pay to hoard cash and live on
    # Fundraising, which is no example for hints to set.
    place_points: float = between(1, 1.6)  # what a place of capacity still to be bought scores
    place_rent: float = between(0.7, 1.15)  # and its share of an average guest's rent
    ahead: float = between(0, 0.6)  # the share of the guests still to come that tiles should suit
    animal: float = between(0, 3)
    roll: float = between(0, 2)  # lost to each roll of the die

    # Money and points in summer, and repairs
    money: float = between(0.02, 0.08)  # $1k with one winter left to spend it in
    growth: float = between(1, 1.7)  # the power of the winters left by which that grows
    fundraising: float = between(0, 2)  # how much Fundraising takes from an early point
    # What a point costs, for each early season left, once rivals have given some up this summer.
    answering: float = between(0, 3)  # when one of them gave up many
    following: float = between(0, 0.15)  # when all gave up a few
    flip: float = between(0, 5)  # a flip put off, when another roll is certain
    tidy: float = between(0, 6)  # the tidy bonus won back
    repair: float = between(0, 4)  # a repair that cash is kept for
    put_back: float = between(0, 2)  # a Pet Friendly redraw, as a share of a seated Tent

    # Amenities
    exchange: float = between(0, 4)  # the chance of a better Bonus card
    removal: float = between(0, 0.5)  # for each token and each season left
    unseen: float = between(-0.2, 0.4)  # a card in the deck, beyond its stars, for each season left
    kept: float = between(0, 1)  # the chance that a card in hand is built later

    # Bonus cards
    goal: float = between(0.3, 1)  # the share of its chances to add to a count that a player takes
    restraint: float = between(0, 1)  # the share of its points that going without something costs
    few_tiles: float = between(0.75, 1)  # the same for having few tiles

    # Projects
    later: float = between(0.99, 1)  # the share of a project's worth that is left a season late
    spare_money: float = between(20, 100)  # the cash from which a Project token can be spared
    # Times what the forecast makes of each. Outside these, every game opens with the same one.
    picnic: float = between(1.46, 1.56)
    water: float = between(0.2, 1.6)
    solar: float = between(1.15, 1.22)
    rv: float = between(0.85, 1)
    # For each season left. The App's is on top of its Bonus card.
    pets: float = between(-1, 2)
    wifi: float = between(-1, 2)
    marketing: float = between(-1, 2)
    staff: float = between(0.1, 2)
    app: float = between(-2, 2)

    # Corrections to the forecast, for each season after this one, which `normal` goes without.
    place: float = between(-0.5, 1.5, default=0)
    tile: float = between(-0.5, 2, default=0)
    rent: float = between(-0.05, 0.2, default=0)  # a guest's, for each $1k above the average
    # Only `hard` gives up points unprompted. At a table where everyone does, scores are halved.
    holding_back: float = between(0, 4, default=0)  # for each season before `holding_until`
    holding_until: float = between(2, 5.5, default=2)
    far_behind: float = between(10, 100, default=100)  # the gap at which it stops

    @cached_property
    def at_face_value(self) -> Self:
        """The same weights for a game without Fundraising, in which every point counts in full."""
        return self.model_validate(self.model_dump() | {"fundraising": 0, "holding_back": 0})


class FreeWeights(Weights):
    """The same, without the narrow ranges that keep `normal`'s usual game a good example."""

    place_points: float = between(0.5, 2.5)
    place_rent: float = between(0.4, 1.6)
    money: float = between(0.01, 0.1)
    fundraising: float = between(0, 15)
    picnic: float = between(0.5, 2.5)
    water: float = between(0.2, 2.5)
    solar: float = between(0.5, 2.5)
    rv: float = between(0.4, 1.6)
    later: float = between(0.3, 1)
    staff: float = between(-1, 2)
    few_tiles: float = between(0, 1)


NORMAL = Weights.load(FILE, "normal")
HARD = FreeWeights.load(FILE, "hard")
SOLO = FreeWeights.load(FILE, "solo").at_face_value
REVIEW = FreeWeights.load(FILE, "review").at_face_value  # fitted to predict a score, not to play
# Standing orders never give up a person's points.
ORDERS = NORMAL.model_copy(update={"answering": 0})
