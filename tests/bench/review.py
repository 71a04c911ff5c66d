"""How often a review finds one planted blunder, and the CPU time that it takes.

    python -m tests.bench.review [DEALS] [GAME]

Seat 0 plays against `normal`, at each table size in turn, and makes one blunder at a random one of
its chances. Otherwise it plays as one of three players, whose own mistakes compete with the blunder
for the three places. A move counts as a blunder only if it loses at least 3 points, and twice the
standard error, when the game is played to its very end many times, which the review never does.
"""

import sys
import time
from collections import Counter
from itertools import count, islice, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.camping import actions as camp
from engine.camping.cards import CABIN, PREMIUM
from engine.camping.state import Step as CampStep
from engine.chance import derive_seed
from engine.computer import computer
from engine.games import GAMES
from engine.parks import actions as parks
from engine.parks.cards import Site
from engine.record import make_record
from engine.review import position, review

LEAST_LOSS, WORLDS, ATTEMPTS = 3, 12, 4
CARELESS = 0.25  # the share of the careless player's moves that `easy` makes
PLAYERS = ("normal", "hard", "careless")


def ends_winter_with_60k_unspent(view, legal, usual):
    rich = view.me.step is CampStep.UPKEEP and view.me.camp.money >= 60
    return camp.Done() if rich and view.season < 6 else None


def turns_away_a_paying_premium_or_cabin(view, legal, usual):
    own = view.me.camp
    seats = isinstance(usual, camp.Place) and isinstance(usual.where, int)
    pays = seats and own.drawn in (PREMIUM, CABIN) and own.tiles[usual.where].kind is own.drawn
    return camp.Place(camp.Spot.OVERFLOW) if pays else None


def builds_nothing_instead_of_two_stars(view, legal, usual):
    good = isinstance(usual, camp.Build) and view.cards.amenities[usual.card].stars >= 2
    return camp.Pass() if good else None


def skips_the_whole_trail(view, legal, usual):
    rush = parks.Move(Site.TRAILHEAD, Site.TRAIL_END)
    return rush if view.players[0].hikers == (0, 0) else None


def forgoes_a_park_in_the_last_season(view, legal, usual):
    purchase = usual.purchase if isinstance(usual, parks.PayFor) else usual
    visit = isinstance(purchase, parks.Visit) and view.cards.parks[purchase.park].points >= 3
    last_chance = view.season == 4 and view.players[0].hikers[0] == view.end
    return parks.Reserve() if visit and last_chance else None


def moves_at_random(view, legal, usual):
    return Random(str(legal)).choice(legal)


BLUNDERS = {
    "camping": [
        ends_winter_with_60k_unspent,
        turns_away_a_paying_premium_or_cabin,
        builds_nothing_instead_of_two_stars,
        moves_at_random,
    ],
    "parks": [skips_the_whole_trail, forgoes_a_park_in_the_last_season, moves_at_random],
}


def play(game, players, seed, player, blunder, opening=()):
    """A game's record, and each chance to blunder after the opening, as an index and a move."""
    state, _ = game.setup(game.cards, game.options_type(), players, seed)
    moves, chances, luck = list(opening), [], Random(seed)
    for seat, action in opening:
        game.perform(state, seat, action)
    while waiting := game.waiting(state):
        seat = waiting[0]
        view, legal = game.view(state, seat), game.forward_moves(state, seat)
        level = "normal" if seat else player
        if level == "careless":
            level = "easy" if luck.random() < CARELESS else "normal"
        action = computer(game, level, derive_seed(seed, len(moves)))(view, legal)
        if seat == 0 and (bad := blunder(view, legal, action)) in legal and bad != action:
            chances.append((len(moves), bad))
        game.perform(state, seat, action)
        moves.append((seat, action))
    options, names = game.options_type().model_dump(), [str(n) for n in range(players)]
    terms = {"cards": game.card_source, "options": options, "players": names, "seed": seed}
    return make_record(game, state, moves=moves, **terms), chances


def plant(game, record, player, at, bad):
    """The same game up to the move at `at`, then `bad`, and then played on."""
    opening = [(move.seat, game.actions.load(move.action)) for move in record.moves[:at]]
    players = len(record.players)
    return play(game, players, record.seed, player, lambda *_: None, [*opening, (0, bad)])[0]


def final_score(game, view, action, seed):
    """Seat 0's, less the others' mean, when `normal` plays on from a move in a sampled world."""
    state = game.strategy.sample(view, seed)
    game.perform(state, 0, action)
    normal = computer(game, "normal", seed)
    while waiting := game.waiting(state):
        seat = waiting[0]
        game.perform(state, seat, normal(game.view(state, seat), game.legal(state, seat)))
    own, *others = game.scores(state)
    return own - fmean(others or [0])


def losses(game, record, at, played):
    """What a move loses against `normal`'s, in one world after another."""
    state = position(record, at)
    view = game.view(state, 0)
    usual = game.strategy.normal(view, game.forward_moves(state, 0))
    for world in count():
        seed = derive_seed("to the end", world)
        yield final_score(game, view, usual, seed) - final_score(game, view, played, seed)


def is_blunder(lost):
    """The first two worlds only save time on moves that are plainly harmless."""
    if fmean(islice(lost, 2)) < LEAST_LOSS:
        return False
    sample = list(islice(lost, WORLDS))
    return fmean(sample) >= max(LEAST_LOSS, 2 * stdev(sample) / sqrt(WORLDS))


def planted(game, number, player, blunder):
    """A record with one blunder and its index, or None if this deal gives no chance for one."""
    players, seed = game.players[number % len(game.players)], derive_seed("review", player, number)
    record, chances = play(game, players, seed, player, blunder)
    for at, bad in Random(seed).sample(chances, min(ATTEMPTS, len(chances))):
        if is_blunder(losses(game, record, at, bad)):
            return plant(game, record, player, at, bad), at
    return None


def main(deals=24, *keys):
    for key in keys or BLUNDERS:
        game, kinds = GAMES[key], BLUNDERS[key]
        seconds, found, tried = [], Counter(), Counter()
        for number, player in product(range(int(deals)), PLAYERS):
            blunder = kinds[(number + number // len(game.players)) % len(kinds)]
            if case := planted(game, number, player, blunder):
                record, at = case
                start = time.process_time()
                hit = at in [mistake.index for mistake in review(record, 0)]
                seconds.append(time.process_time() - start)
                verdict = "found" if hit else "missed"
                print(key, number, player, blunder.__name__, verdict, f"{seconds[-1]:.1f} s")
                tried.update([key, player, blunder.__name__])
                found.update([key, player, blunder.__name__] * hit)
        for name in (key, *PLAYERS, *[kind.__name__ for kind in kinds]):
            print(f"{name:40}{found[name]:4} of {tried[name]}")
        print(f"CPU time: mean {fmean(seconds):.1f} s, at most {max(seconds):.1f} s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
