"""Points, Year cards and tie-breaks."""

from bisect import bisect_right
from dataclasses import dataclass

from engine.game import Result
from engine.parks.cards import RESOURCES, Cards, Goal, Tier, Year
from engine.parks.state import Final, Player, State, Table

MARKER_POINTS = 1
RATING_BANDS = (20, 25, 30)  # the least points for the second to fourth solo band


@dataclass(frozen=True, slots=True)
class Progress:
    """How a player stands with a Year card."""

    count: int  # of whatever it counts
    photos: int
    points: int  # if the game ended now
    next_tier: Tier | None  # the least that would score more


def year_progress(table: Table, player: Player, year: int) -> Progress:
    card = table.cards.years[year]
    count = _count(table.cards, player, card)
    reached = [t.points for t in card.tiers if count >= t.count and player.photos >= t.photos]
    points = max(reached, default=0)
    better = [tier for tier in card.tiers if tier.points > points]
    return Progress(count, player.photos, points, min(better, key=lambda t: t.points, default=None))


def _count(cards: Cards, player: Player, year: Year) -> int:
    parks = [cards.parks[park] for park in player.visited]
    match year.goal:
        case Goal.PARKS_WITH:
            return sum([year.token in park.icons for park in parks])
        case Goal.ICONS:
            return sum([park.icons.count(year.token) for park in parks])
        case Goal.ANY_ICONS:
            return max(map([icon for park in parks for icon in park.icons].count, RESOURCES))
        case Goal.PARKS_WORTH:
            return sum([park.points in year.worth for park in parks])
        case Goal.GEAR_COST:
            return sum([cards.gear[gear].cost for gear in player.gear])


def park_points(table: Table, player: Player) -> int:
    return sum([table.cards.parks[park].points for park in player.visited])


def marker_points(table: Table, player: Player) -> int:
    return MARKER_POINTS * (table.marker == player.seat)


def open_score(table: Table, player: Player) -> int:
    """All that would score now, but for the secret Year card."""
    return park_points(table, player) + player.photos + marker_points(table, player)


def rating(points: int) -> int:
    """The solo band, from 1 to 4."""
    return 1 + bisect_right(RATING_BANDS, points)


def finals(state: State) -> tuple[Final, ...]:
    return tuple([_final(state, player) for player in state.players])


def _final(state: State, player: Player) -> Final:
    year = state.hands[player.seat].year
    assert year is not None
    points = year_progress(state, player, year).points
    parks, marker = park_points(state, player), marker_points(state, player)
    return Final(parks, player.photos, marker, year, points, open_score(state, player) + points)


def result(table: Table) -> Result:
    """A tie goes to most Parks and then, under the basic rules, to most Gear."""
    return Result.ranked(
        [
            (final.total, len(player.visited), 0 if table.published else len(player.gear))
            for final, player in zip(table.finals, table.players, strict=True)
        ]
    )
