"""How tables, people, channels and moments are named in a message."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.store.people import Person
from bot.store.rows import NO_SERVER, Purpose, Seat, TableRow
from bot.store.times import SECOND, WallTime
from engine.tournament.scoring import Finish
from render.games import PRESENTERS
from render.kit.lettering import drawable
from render.kit.words import bold, fold
from render.text import N_, _
from render.text.formats import ordinal

LEVELS = {"easy": N_("Easy bot"), "normal": N_("Normal bot"), "hard": N_("Hard bot")}
_PURPOSES: dict[str, str] = {
    Purpose.TUTORIAL: N_("lessons"),
    Purpose.DAILY: N_("daily deal"),
    Purpose.LATE_DAILY: N_("daily deal"),
    Purpose.RETRY: N_("second try"),
}


def title(table: TableRow) -> str:
    return f"{PRESENTERS[table.game_key].title} #{table.id}"


def name(person: Person) -> str:
    """A person's name as plain text, with their username if the pictures cannot draw it."""
    if not person.name:
        return _("Former player")
    return person.name if drawable(person.name) else _with_username(person)


def _with_username(person: Person) -> str:
    return f"{person.name} ({person.username})" if person.username else person.name


def distinct(people: Sequence[Person]) -> list[str]:
    """People's names as plain text, with the usernames of any namesakes."""
    uses = Counter(fold(person.name) for person in people)
    return [_with_username(p) if p.name and uses[fold(p.name)] > 1 else name(p) for p in people]


def seat_names(table: TableRow) -> list[str]:
    people = iter(distinct([seat.person for seat in table.seats if seat.person]))
    computers: Counter[str] = Counter()
    names = []
    for seat in table.seats:
        if seat.person:
            names.append(next(people))
        else:
            label = _(LEVELS[seat.level or ""])
            computers[label] += 1
            names.append(label if computers[label] == 1 else f"{label} {computers[label]}")
    return names


def named(table: TableRow, person: Person) -> str:
    """A person's name in bold, told apart from any namesake at the table."""
    others = [seat.person for seat in table.seats if seat.person and seat.person.id != person.id]
    return bold(distinct([person, *others])[0])


def called(table: TableRow, seat: Seat) -> str:
    """A mention of whoever sits in a seat, or a computer's name in bold."""
    if seat.user_id:
        return mention(seat.user_id)
    return bold(next(n for n, s in zip(seat_names(table), table.seats, strict=True) if s is seat))


def mention(user_id: int) -> str:
    return bold(name(Person(user_id))) if Person(user_id).erased else f"<@{user_id}>"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def link(table: TableRow) -> str:
    if table.purpose:
        return f"{title(table)} ({_(_PURPOSES[table.purpose])})"
    server = "@me" if table.guild_id == NO_SERVER else table.guild_id
    return f"[{title(table)}](https://discord.com/channels/{server}/{table.channel_id})"


def stamp(wall: WallTime, style: str = "R") -> str:
    """A timestamp that Discord shows in each reader's own zone and language."""
    return f"<t:{int(wall) // SECOND}:{style}>"


def results(finishes: Iterable[tuple[str, Finish]]) -> str:
    """Each player's place and score, best first. The names are markdown."""
    forfeit = _("forfeit")
    return ", ".join(
        f"{ordinal(own.rank)} {player} ({forfeit if own.forfeit else own.score})"
        for player, own in sorted(finishes, key=lambda each: each[1].rank)
    )
