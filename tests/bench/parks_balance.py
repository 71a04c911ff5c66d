"""What PARKS' solo Events cost `normal`, and what its Year cards bring.

    python -m tests.bench.parks_balance events|years [--games N] [--seed S]

Events: each half is put on both sides of the only card in the deck, and the scores are compared
with those of the same deals under an Event that does nothing. A card is the mean of its halves.

Years: two players. It counts which of its two cards `normal` would keep, but has it play the first,
so that every card is scored.
"""

import argparse
from collections import Counter, defaultdict
from math import sqrt
from statistics import fmean, stdev

from engine.chance import derive_seed
from engine.computer import computer
from engine.games import GAMES
from engine.parks import actions as act
from engine.parks.cards import FOREST, EventCard, EventEffect, Half
from engine.parks.events import EventFired

GAME = GAMES["parks"]
NOTHING = Half(name="Nothing", effect=EventEffect.CLEAR_WEATHER, tokens=[FOREST])


def play(cards, players, seed, policy):
    """The final state, and how many Events fired."""
    state, _ = GAME.setup(cards, GAME.options_type(), players, seed)
    fired = 0
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        action = policy(GAME.view(state, seat), GAME.legal(state, seat))
        fired += sum(isinstance(event, EventFired) for event in GAME.perform(state, seat, action))
    return state, fired


def solo(half, seeds):
    """Each game's score and number of Events."""
    card = EventCard(name=half.name, sun=half, water=half)
    cards = GAME.cards_type(**dict(GAME.cards) | {"events": (card,)})
    games = [play(cards, 1, seed, computer(GAME, "normal", seed)) for seed in seeds]
    return [(GAME.scores(state)[0], fired) for state, fired in games]


def mean(values):
    return f"{fmean(values):+.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def events(seeds):
    calm = solo(NOTHING, seeds)
    scores, fired = zip(*calm, strict=True)
    print(f"Without effects: mean score {fmean(scores):.1f}, {fmean(fired):.1f} Events a game")
    print("Points for each time that it fires, with the 95% interval:")
    for card in GAME.cards.events:
        halves = []
        for half in card.sun, card.water:
            games = solo(half, seeds)
            fired = fmean(count for _, count in games)
            halves.append([(a - b) / fired for (a, _), b in zip(games, scores, strict=True)])
        both = [fmean(pair) for pair in zip(*halves, strict=True)]
        sun, water = map(mean, halves)
        print(f"{card.name:20} {mean(both)}   Sun {sun}   Water {water}", flush=True)


def years(seeds):
    dealt, kept, points = Counter(), Counter(), defaultdict(list)
    for seed in seeds:
        normal = computer(GAME, "normal", seed)

        def policy(view, legal, normal=normal):
            action = normal(view, legal)
            if isinstance(action, act.KeepYear):
                dealt.update(offer.year for offer in legal)
                kept[action.year] += 1
                return legal[0]
            return action

        for final in play(GAME.cards, 2, seed, policy)[0].finals:
            points[final.year].append(final.year_points)
    for year, card in enumerate(GAME.cards.years):
        share = kept[year] / dealt[year]
        print(f"{card.name:16} kept {share:4.0%} of {dealt[year]}, scores {mean(points[year])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("subject", choices=["events", "years"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=9007)
    args = parser.parse_args()
    seeds = [derive_seed(args.seed, number) for number in range(args.games)]
    (events if args.subject == "events" else years)(seeds)


if __name__ == "__main__":
    main()
