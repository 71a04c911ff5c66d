"""An event together with its tables' results."""

from collections.abc import Sequence

from bot.host.errors import Denied
from bot.host.hosted import User
from bot.store.tournament.events import Opened
from bot.store.tournament.rows import Entrant, Entry, Event, Match, Out, Show, Stage
from engine.tournament.games import Finish, Played
from engine.tournament.rounds import Position, ranked
from engine.tournament.standings import Standing
from render.kit.words import bold

PINGS_A_NOTE = 50


def knockout_name(number: int, tables: int) -> str:
    return {1: "Final", 2: "Semi-finals"}.get(tables, f"Round {number}")


class Tournament:
    """Loaded afresh for each use, so a change that is not saved leaves no trace."""

    def __init__(self, event_id: int, event: Event, opened: dict[int, Opened], now: int) -> None:
        self.id = event_id
        self.event = event
        self.terms = event.terms
        self.opened = opened
        self.now = now
        self.corrected: dict[int, Sequence[Finish]] = {}

    @property
    def matches(self) -> dict[int, Match]:
        """Those that count, by their place in the event's list."""
        return {n: match for n, match in enumerate(self.event.matches) if not match.void}

    def finishes(self, match: int) -> list[Finish]:
        return self.opened[match].finishes if match in self.opened else []

    @property
    def unfinished(self) -> list[int]:
        return [n for n, m in self.matches.items() if len(m.seats) > 1 and not self.finishes(n)]

    @property
    def unopened(self) -> list[int]:
        """The matches whose tables should be opened now."""
        live = self.event.stage is Stage.RUNNING and not self.event.paused
        return [n for n in self.unfinished if live and n not in self.opened]

    def is_knockout(self, number: int) -> bool:
        return number > (self.terms.rounds or 0)

    def round_name(self, number: int) -> str:
        if not self.is_knockout(number):
            return f"Round {number} of {self.terms.rounds}"
        return knockout_name(number, sum(m.round == number for m in self.matches.values()))

    def match_name(self, match: Match) -> str:
        name = self.round_name(match.round)
        return name if name == "Final" else f"{name}, table {match.number}"

    @property
    def position(self) -> Position:
        event, terms = self.event, self.terms
        return Position(
            terms.format,
            terms.size,
            terms.rounds or 0,
            terms.cut,
            [entrant.lot for entrant in event.entrants],
            frozenset(n for n, entrant in enumerate(event.entrants) if entrant.out),
            [
                Played(m.round, m.seats, self.is_knockout(m.round), tuple(self.finishes(n)))
                for n, m in sorted(self.matches.items(), key=lambda e: (e[1].round, e[1].number))
            ],
            event.schedule,
        )

    def standings(self) -> list[Standing]:
        barred = {n for n, e in enumerate(self.event.entrants) if e.out is Out.DISQUALIFIED}
        return ranked(self.position, barred)

    def entrant(self, user: User) -> Entrant:
        return self.event.entrants[self.number_of(user)]

    def number_of(self, user: User) -> int:
        number = self.event.number_of(user.id)
        if number is None:
            raise Denied(f"{bold(user.name)} is not in {bold(self.terms.name)}.")
        return number

    def check_open(self) -> None:
        if not self.event.open:
            raise Denied(f"{bold(self.terms.name)} is {self.event.stage}.")

    def check_started(self) -> None:
        if not self.event.matches:
            self.check_open()
            raise Denied(f"{bold(self.terms.name)} has not started.")

    def check_running(self) -> None:
        self.check_open()
        self.check_started()

    def note_organiser(self, user: User) -> None:
        self.event.organisers.setdefault(user.id, set()).add(user.name)

    def announce(self, text: str, show: Show = Show.NOTE, pings: Sequence[int] = ()) -> None:
        for start in range(0, len(pings) or 1, PINGS_A_NOTE):
            some = list(pings[start : start + PINGS_A_NOTE])
            self.event.log.append(Entry(self.now, text, show, some))

    def rule(self, text: str, pings: Sequence[int] = ()) -> None:
        """Announce a change that the tables being played must follow."""
        self.event.rulings += 1
        self.announce(text, pings=pings)
