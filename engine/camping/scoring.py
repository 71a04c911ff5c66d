"""Phase 6, and the end of the game."""

from bisect import bisect_right
from dataclasses import replace

from engine.camping import bonuses
from engine.camping.campground import from_amenities
from engine.camping.cards import (
    AMENITY,
    CABIN,
    CAMPER,
    PREMIUM,
    PROJECT,
    TENT,
    Ability,
    Cards,
    Project,
    Token,
)
from engine.camping.state import Campground, Final, Player, Sheet, State

PICNIC_INCOME = 5  # on top of a Tent's usual rent
CORRECT_TILE = 2
MOST_PREMIUMS = 2
SOLO_PREMIUMS = 3  # how many count as "the most" with no opponent
ANIMAL_POINTS = 3
TIDY_TRACKS = 4
TIDY_POINTS = 3
UNKEMPT_POINTS = -3
FUNDRAISING = 5
MONEY_PER_POINT = 50
RATING_BANDS = (90, 105, 115, 135)  # the least points for two to five stars

_INCOME_ABILITIES = {
    CAMPER: Ability.CAMPER_INCOME,
    PREMIUM: Ability.PREMIUM_INCOME,
    CABIN: Ability.CABIN_INCOME,
}


def pays(guest: Token, tile: Token) -> bool:
    # A Cabin only ever stands on another tile through Water Infrastructure, which lets it pay.
    return guest is tile or guest is CABIN


def rent(cards: Cards, camp: Campground, guest: Token) -> int:
    """What one paying guest of this kind brings in."""
    if guest is TENT:
        return cards.income[TENT] + PICNIC_INCOME * (Project.PICNIC in camp.completed)
    return cards.income[guest] + from_amenities(cards, camp, _INCOME_ABILITIES[guest])


def placed(camp: Campground, guest: Token) -> int:
    return sum([tile.guests.count(guest) for tile in camp.tiles])


def is_tidy(camp: Campground) -> bool:
    return camp.trackers.count(0) >= TIDY_TRACKS


def tally(cards: Cards, camp: Campground, most_premiums: bool) -> Sheet:
    """A campground's sheet as it stands, before Fundraising."""
    paying = [guest for tile in camp.tiles for guest in tile.guests if pays(guest, tile.kind)]
    lines = (
        sum([len(tile.guests) for tile in camp.tiles]),
        placed(camp, CABIN),
        CORRECT_TILE * sum([tile.filled_correctly for tile in camp.tiles]),
        MOST_PREMIUMS * most_premiums,
        ANIMAL_POINTS * sum([tile.animals for tile in camp.tiles]),
        TIDY_POINTS * is_tidy(camp),
        UNKEMPT_POINTS * len(camp.unkempt),
    )
    income = sum([rent(cards, camp, guest) * paying.count(guest) for guest in set(paying)])
    return Sheet(income, *lines, points=sum(lines), score=max(0, camp.score + sum(lines)))


def score_season(state: State) -> None:
    camps = [player.camp for player in state.players]
    premiums = [placed(camp, PREMIUM) for camp in camps]
    enough = max(1, *premiums) if len(camps) > 1 else SOLO_PREMIUMS
    sheets = [tally(state.cards, c, n >= enough) for c, n in zip(camps, premiums, strict=True)]
    lead = max(sheet.score for sheet in sheets)
    for camp, sheet in zip(camps, sheets, strict=True):
        fundraising = FUNDRAISING * (lead - sheet.score)
        camp.score = sheet.score
        camp.money += sheet.income + fundraising
        camp.sheets.append(replace(sheet, fundraising=fundraising))


def rating(points: int) -> int:
    return 1 + bisect_right(RATING_BANDS, points)


def final(cards: Cards, player: Player) -> Final:
    camp = player.camp
    tokens = camp.aside.count(PROJECT) + camp.aside.count(AMENITY)
    money = camp.money // MONEY_PER_POINT
    stars = sum(cards.amenities[card].stars for card in camp.built)
    scored = tuple((card, bonuses.points(cards, camp, card)) for card in player.bonuses)
    total = camp.score + tokens + money + stars + sum(points for _, points in scored)
    return Final(camp.score, tokens, money, stars, scored, total, rating(total))
