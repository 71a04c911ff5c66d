"""Camping Season's balance at one table of computer players.

    uv run python -m tests.bench.balance [LEVEL ...] [--games N] [--seed S]

A card or project is a must-have if its holders win more than 1.4 times their fair share, and a dud
if they win less than 0.6 times it, in both cases over the whole 95% interval. It is also a dud if
fewer than 1% of players use it. An Amenity counts once it is built, even if it is later removed.
"""

import argparse
from collections import defaultdict
from math import comb
from statistics import fmean

from engine.camping.actions import Build
from engine.camping.cards import GUESTS, SEASONS
from engine.camping.scoring import RATING_BANDS, UNKEMPT_POINTS
from engine.games import GAMES
from engine.simulate import Match, play
from engine.stats import Results, Tally

GAME = GAMES["camping"]
DUD, MUST_HAVE, UNUSED = 0.6, 1.4, 0.01


def playable_openings(cards):
    """Exact, and without the cards that a project finished in season 1 would unlock."""
    deck, hand = len(cards.amenities), cards.start.amenities
    blocked = sum(card.season > 1 or card.needs is not None for card in cards.amenities)
    return 1 - comb(blocked, hand) / comb(deck, hand)


def wins(results):
    low, high = results.interval
    return f"wins {results.win_share:.1%} ({low:.1%} to {high:.1%})"


def verdict(results, fair, players):
    if len(results.scores) < UNUSED * players or results.interval[1] < DUD * fair:
        return "dud"
    return "must-have" if results.interval[0] > MUST_HAVE * fair else ""


def run(match, games):
    tally, others, tidy = Tally(match), defaultdict(Results), defaultdict(list)
    for number in range(games):
        played = play(match, number)
        tally.add(played)
        for seat, card in {(s, move.card) for s, move in played.moves if isinstance(move, Build)}:
            others["Amenity", match.cards.amenities[card].name].add(played.result, seat)
        for level, seat in zip(match.levels, played.seats, strict=True):
            camp = played.state.players[seat].camp
            tidy[level] += [
                (sheet.tidy > 0, sheet.unkempt / UNKEMPT_POINTS) for sheet in camp.sheets
            ]
            for small in camp.small_projects:
                others["Small", match.cards.small_projects[small].name].add(played.result, seat)
    tally.holdings.update(others)
    return tally, tidy


def upkeep(summers, games):
    """`summers` are whether a campground was tidy and how many tracks flipped, in season order."""
    seasons = [list(zip(*summers[n::SEASONS], strict=True)) for n in range(SEASONS)]
    late = fmean(fmean(tidy) for tidy, _ in seasons[2:])
    low, high = Results([0] * games, wins=late * games).interval
    by_season = ", ".join(f"{fmean(tidy):.0%}" for tidy, _ in seasons)
    flips = ", ".join(f"{fmean(flipped):.1f}" for _, flipped in seasons)
    return (
        f"  tidy in {late:.1%} ({low:.1%} to {high:.1%}) of seasons 3 to 6\n"
        f"  by season: tidy {by_season}; unkempt tracks {flips}"
    )


def report(tally, tidy):
    cards, levels = tally.match.cards, tally.match.levels
    print(f"{playable_openings(cards):.1%} of opening hands can build in season 1")
    for level in dict.fromkeys(levels):
        alike = [results for at, results in zip(levels, tally.players, strict=True) if at == level]
        together = Results([score for results in alike for score in results.scores])
        five = sum(score >= RATING_BANDS[-1] for score in together.scores) / len(together.scores)
        # Scores at one table rise and fall together, so the interval counts games, not players.
        low, high = Results([0] * tally.games, wins=five * tally.games).interval
        stars = f"five stars in {five:.1%} ({low:.1%} to {high:.1%})"
        print(f"{level}: median {together.median:g}, {stars}")
        print(upkeep(tidy[level], tally.games))
    for seat, results in enumerate(tally.seats, 1):
        print(f"Seat {seat} {wins(results)}, mean score {results.mean:.1f}")
    players = tally.games * len(levels)
    for group, names in {
        "Amenity": [card.name for card in cards.amenities],
        "Bonus card": [card.name for card in cards.bonuses],
        "Project": cards.projects,
        "Small": [small.name for small in cards.small_projects],
        "Plan": GUESTS,
    }.items():
        for name in names:
            results = tally.holdings[group, name]
            used = f"{len(results.scores) / players:6.1%} of players"
            flag = verdict(results, 1 / len(levels), players)
            print(f"{group:11}{name:22}{used}  {wins(results) if results.scores else ''}  {flag}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=["normal"] * 4)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=9004)
    args = parser.parse_args()
    report(*run(Match(GAME, args.levels, args.seed, GAME.options_type()), args.games))


if __name__ == "__main__":
    main()
