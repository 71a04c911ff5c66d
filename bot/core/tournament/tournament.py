"""An event as loaded for one request: its document, its tables' results, and the time."""

from dataclasses import replace

from bot.core.clock import Clock
from bot.core.tournament import refusals
from bot.core.tournament.entries import EventEntry
from bot.core.tournament.notices import EventNotice
from bot.core.user import User
from bot.store.people import Person
from bot.store.times import BotTime, WallTime
from bot.store.tournament.events import Opened, about
from bot.store.tournament.rows import Entrant, Event, EventChanges, LogRow, Match, Out, Stage
from engine.tournament import league
from engine.tournament.rounds import Position, ranked
from engine.tournament.scoring import Finish, Played
from engine.tournament.standings import Standing, champions


class Tournament:
    """An event in memory. A change to it that is not saved leaves no trace."""

    def __init__(
        self,
        event_id: int,
        event: Event,
        opened: dict[int, Opened],
        organiser_role: int | None,
        clock: Clock,
    ) -> None:
        self.id = event_id
        self.event, self.terms, self.season = event, event.terms, event.season
        self.opened = opened
        self.organiser_role = organiser_role
        self.now, self.bot_time = clock.now(), clock.bot_time()
        self.changes = EventChanges()
        self.announced: list[EventEntry] = []  # by this request
        self.actor: int | None = None  # the user whose request this is

    def to_wall(self, time: BotTime) -> WallTime:
        return self.now + (time - self.bot_time)

    def from_wall(self, wall: WallTime) -> BotTime:
        return self.bot_time + (wall - self.now)

    @property
    def starts_as_listed(self) -> bool:
        """Whether it is still to start at the time that the organiser first gave."""
        event = self.event
        if event.stage is Stage.CHECK_IN and event.next_at and event.listed_for:
            return self.to_wall(event.next_at) >= event.listed_for
        return event.open and event.starts_at is not None

    @property
    def matches(self) -> dict[int, Match]:
        """The matches that are not void, by their place in the event's list."""
        return {n: match for n, match in enumerate(self.event.matches) if not match.void}

    def finishes(self, match: int) -> list[Finish]:
        return self.opened[match].finishes if match in self.opened else []

    def people_at(self, match: Match) -> list[Person]:
        return [self.event.entrants[entrant].person for entrant in match.seats]

    def result(self, match: int) -> list[tuple[Person, Finish]]:
        """Each player's finish in a match, best first."""
        seats = zip(self.people_at(self.event.matches[match]), self.finishes(match), strict=True)
        return sorted(seats, key=lambda seat: seat[1].rank)

    @property
    def unfinished(self) -> list[int]:
        return [n for n, m in self.matches.items() if len(m.seats) > 1 and not self.finishes(n)]

    def has_thread(self, match: int) -> bool:
        opened = self.opened.get(match)
        return opened is not None and opened.channel_id == self.event.matches[match].starter_id

    @property
    def unopened(self) -> list[int]:
        """The matches whose threads should be opened now. A pause holds back only new tables."""
        if self.event.stage is not Stage.RUNNING or self.event.channel_gone:
            return []
        waiting = [n for n in self.unfinished if not self.has_thread(n)]
        return [n for n in waiting if n in self.opened or not self.event.paused]

    def is_knockout(self, number: int) -> bool:
        return not self.season and number > (self.terms.rounds or 0)

    @property
    def out(self) -> frozenset[int]:
        return frozenset(n for n, entrant in enumerate(self.event.entrants) if entrant.out)

    @property
    def disqualified(self) -> set[int]:
        return {n for n, e in enumerate(self.event.entrants) if e.out is Out.DISQUALIFIED}

    def _played(self, division: int = 0) -> list[Played]:
        matches = sorted(self.matches.items(), key=lambda each: (each[1].round, each[1].number))
        return [
            Played(match.round, match.seats, self.is_knockout(match.round), tuple(self.finishes(n)))
            for n, match in matches
            if self.division_of(match) == division
        ]

    @property
    def position(self) -> Position:
        terms, lots = self.terms, [entrant.lot for entrant in self.event.entrants]
        shape = terms.format, terms.size, terms.rounds or 0, terms.cut
        return Position(*shape, lots, self.out, self._played(), self.event.schedule)

    @property
    def divisions(self) -> int:
        """How many divisions there are. A cup has one."""
        return 1 + max((entrant.division for entrant in self.event.entrants), default=0)

    def division_of(self, match: Match) -> int:
        return self.event.entrants[match.seats[0]].division

    def standings(self, division: int = 0) -> list[Standing]:
        if not self.season:
            return ranked(self.position, self.disqualified)
        entrants, divisions = self.event.entrants, self.divisions
        lots = {n: each.lot for n, each in enumerate(entrants) if each.division == division}
        moving = 0 if self.season.last else league.moving(len(entrants), divisions)
        up, down = moving * (division > 0), moving * (division < divisions - 1)
        played = self._played(division)
        return league.division_standings(lots, played, up, down, self.out, self.disqualified)

    def all_standings(self) -> list[Standing]:
        return [line for division in range(self.divisions) for line in self.standings(division)]

    def champions(self) -> list[int]:
        return champions(self.standings(), self.out)

    def member(self, person: Person) -> Entrant | None:
        return next((each for each in self.event.members if each.person.id == person.id), None)

    def number_of(self, person: Person) -> int:
        number = self.event.number_of(person)
        if number is None:
            raise refusals.NotEntered(person)
        return number

    def entrant(self, person: Person) -> Entrant:
        return self.event.entrants[self.number_of(person)]

    def check_open(self) -> None:
        if not self.event.open:
            raise refusals.EventOver(cancelled=self.event.stage is Stage.CANCELLED)

    def check_started(self) -> None:
        if not self.event.matches:
            self.check_open()
            raise refusals.EventNotStarted

    def announce(self, entry: EventEntry) -> None:
        self.changes.log.append(LogRow(self.event.entries, self.now, entry.dump()))
        self.event.entries += 1
        self.announced.append(entry)

    def rule(self, entry: EventEntry) -> None:
        """Announces a change that the tables being played must follow."""
        self.event.rulings += 1
        self.announce(entry)

    def tell(self, person: Person, notice: EventNotice, by: BotTime | None = None) -> None:
        """Queues a notice, which quiet hours and a digest hold back no later than `by`."""
        if not person.erased:
            season = self.season.number if self.season else 0
            notice = replace(notice, event=self.id, name=self.terms.name, season=season)
            place = about(self.id), self.event.guild_id, self.event.channel_id
            self.changes.notices.new.append(notice.row(person.id, *place, self.bot_time, by))

    def tell_other(self, person: Person, notice: EventNotice) -> None:
        """Tells someone, unless the request is their own."""
        if person.id != self.actor:
            self.tell(person, notice)

    def expire(self, person: Person, *topics: str) -> None:
        self.changes.notices.expired.update((person.id, about(self.id), topic) for topic in topics)


def check_organiser(user: User, role_id: int | None) -> None:
    """Raises unless the user may organise. A server's id is also its everyone role's."""
    if not (user.manager or role_id in (*user.roles, user.guild_id)):
        raise refusals.NeedsOrganiser(role_id)
