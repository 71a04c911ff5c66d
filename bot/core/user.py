"""Whoever is asking."""

from dataclasses import dataclass, field

from bot.store.people import Person
from bot.store.rows import NO_SERVER


@dataclass(frozen=True, slots=True)
class User(Person):
    """A person, and where they are asking from."""

    guild_id: int = field(default=NO_SERVER, compare=False)
    channel_id: int = field(default=0, compare=False)
    moderator: bool = field(default=False, compare=False)  # of that channel
    manager: bool = field(default=False, compare=False)  # of that server
    roles: frozenset[int] = field(default=frozenset(), compare=False)

    @property
    def person(self) -> Person:
        return Person(self.id, self.name, self.username, locale=self.locale)
