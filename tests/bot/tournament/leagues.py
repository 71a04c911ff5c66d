"""A league run for whole seasons, and its promotions worked out apart from the bot's own code."""

import re
from collections import Counter, defaultdict
from fractions import Fraction
from random import Random
from statistics import mean

from tests.bot.tournament.events import play_out


def order_by_hand(games, lots):
    """Best first, by the rules on the post. Each game is a list of (name, finish)."""
    worth, shares, met = defaultdict(list), defaultdict(list), defaultdict(list)
    for game in games:
        total = sum(max(0, finish.score) for _, finish in game)
        for name, own in game:
            others = [finish for other, finish in game if other != name]
            beaten = sum(f.forfeit or f.rank > own.rank for f in others)
            level = sum(not f.forfeit and f.rank == own.rank for f in others)
            share = Fraction(max(0, own.score) * len(game), total) if total else 1
            worth[name].append(0 if own.forfeit else Fraction(2 * beaten + level, 2 * len(others)))
            shares[name].append(0 if own.forfeit else share)
            met[name] += [other for other, _ in game if other != name]

    def merit(name):
        opponents = mean(Fraction(mean(worth[other])) for other in met[name])
        return -sum(worth[name]), -opponents, -mean(shares[name]), lots[name]

    return sorted(worth, key=merit)


async def divisions_by_hand(event, season):
    """Each division's names, best first, from its tables' own results."""
    games = defaultdict(list)
    division = {each.person.name: each.division for each in season.event.entrants}
    for opened in season.opened.values():
        table = await event.community.load(opened.table_id)
        game = [(s.person.name, f) for s, f in zip(table.seats, table.finishes, strict=True)]
        games[division[game[0][0]]].append(game)
    lots = {each.person.name: each.lot for each in season.event.entrants}
    return [order_by_hand(games[n], lots) for n in sorted(games)]


def divisions(season):
    found = defaultdict(set)
    for each in season.event.entrants:
        found[each.division].add(each.person.name)
    return [found[n] for n in sorted(found)]


async def play_games(event, absent=(), unfinished=0):
    """Plays the season's games, but for `unfinished` of them. The `absent` miss every turn."""
    tables = await event.all_opened()
    Random(len(tables)).shuffle(tables)
    for number, seen in enumerate(tables):
        async with event.community.changing(seen.id) as table:
            for seat in table.people:
                if seat.person.name in absent:
                    seat.attendance.away, seat.attendance.missed = True, 1
        if number >= unfinished:
            await play_out(event.community, seen.id)
    return tables[:unfinished]


def assert_no_table_twice(event, seasons):
    for season in seasons:
        seats = Counter(e for match in season.event.matches for e in match.seats)
        assert seats == dict.fromkeys(range(len(season.event.entrants)), 4)
        assert len(season.opened) == len(season.event.matches)
    threads = [thread.name for thread in event.threads]
    assert len(threads) == len(set(threads)) == sum(len(season.opened) for season in seasons)
    assert len(re.findall(r", table \d+: ", event.said)) == len(threads)
