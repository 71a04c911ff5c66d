"""How events, rounds, tables and their results are named."""

from collections.abc import Sequence

from bot.core.tournament.tournament import Tournament
from bot.store.people import Person
from bot.store.tournament.rows import Match
from engine.tournament.scoring import Finish
from render.kit.words import bold, clip, short
from render.screens.names import distinct, results
from render.text import _, pgettext
from render.text.formats import listed
from render.tournament.standings import Field


def event_title(name: str, season: int) -> str:
    """An event's name as plain text, with a league's season. A cup's `season` is 0."""
    return _("{league}, season {number}", league=name, number=season) if season else name


def title(tournament: Tournament) -> str:
    return event_title(tournament.terms.name, tournament.season.number if tournament.season else 0)


def division_name(division: int) -> str:
    return _("Division {number}", number=division + 1)


def knockout_name(number: int, tables: int) -> str:
    names = {1: pgettext("the last round", "Final"), 2: _("Semi-finals")}
    return names.get(tables) or _("Round {number}", number=number)


def round_name(tournament: Tournament, number: int) -> str:
    if not tournament.is_knockout(number):
        return _("Round {number} of {rounds}", number=number, rounds=tournament.terms.rounds)
    return knockout_name(number, sum(m.round == number for m in tournament.matches.values()))


def match_name(tournament: Tournament, match: Match) -> str:
    if tournament.season:
        stage = division_name(tournament.division_of(match))
    elif (stage := round_name(tournament, match.round)) == knockout_name(0, 1):
        return stage
    # Translators: {stage} is a round or a division.
    return _("{stage}, table {number}", stage=stage, number=match.number)


def thread_name(tournament: Tournament, match: Match) -> str:
    return clip(f"{match_name(tournament, match)} · {title(tournament)}", 100)


def field_of(tournament: Tournament) -> Field:
    entrants = tournament.event.entrants
    names, lots = distinct([each.person for each in entrants]), [each.lot for each in entrants]
    return Field(tournament.terms.name, names, lots, tournament.out, tournament.disqualified)


def named(tournament: Tournament, person: Person) -> str:
    """A person's name in bold, told apart from any namesake in the event."""
    namesakes = [
        each.person
        for each in tournament.event.members
        if each.person.id != person.id and each.person.name.casefold() == person.name.casefold()
    ]
    return bold(distinct([person, *namesakes])[0])


def players(people: Sequence[Person]) -> str:
    return listed([short(name) for name in distinct(people)])


def result_line(result: Sequence[tuple[Person, Finish]]) -> str:
    names = distinct([person for person, _finish in result])
    return results((f"**{short(n)}**", own) for n, (_who, own) in zip(names, result, strict=True))
