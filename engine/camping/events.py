"""What happens in a game. Only the `Secret` events name a card that is not face up."""

from engine.camping.actions import Spot, Verdict
from engine.camping.cards import Project, Token
from engine.camping.state import Choice
from engine.camping.view import View
from engine.game import Event, Secret, subclasses_in, value


@value
class SeasonOpened(Event):
    season: int


@value
class PhasePassed(Event):
    """The public view at the end of a phase, so that it can still be drawn afterwards."""

    reveals = True
    view: View


@value
class Expanded(Event):
    seat: int
    tile: Token
    price: int


@value
class Improved(Event):
    seat: int
    old: Token
    new: Token
    price: int


@value
class CapacityBought(Event):
    seat: int
    price: int


@value
class SmallProjectBought(Event):
    seat: int
    number: int


@value
class Worked(Event):
    seat: int
    project: Project
    tokens: int  # negative when taken back


@value
class Completed(Event):
    seat: int
    project: Project


@value
class AmenityBought(Event):
    seat: int


@value
class AmenitiesDealt(Secret):
    reveals = True
    cards: tuple[int, ...]


@value
class AmenitiesDiscarded(Secret):
    cards: tuple[int, ...]


@value
class PairTraded(Event):
    seat: int


@value
class AmenityRemoved(Event):
    seat: int
    card: int


@value
class BonusesDrawn(Secret):
    reveals = True
    cards: tuple[int, ...]


@value
class BonusDiscarded(Secret):
    card: int


@value
class Poached(Event):
    reveals = True
    seat: int
    opponent: int
    tokens: tuple[Token, ...]


@value
class TokensKept(Event):
    seat: int
    tokens: tuple[Token, ...]


@value
class Sealed(Secret):
    choice: Choice


@value
class Played(Event):
    reveals = True
    seat: int
    card: int | None
    guest: Token | None


@value
class HandPlayed(Secret):
    """The card left its owner's hand."""

    card: int


@value
class TokensRemoved(Event):
    seat: int
    tokens: tuple[Token, ...]


@value
class Repaired(Event):
    seat: int
    tracks: tuple[int, ...]
    price: int


@value
class Rolled(Event):
    reveals = True
    seat: int
    track: int


@value
class Overruled(Event):
    seat: int
    verdict: Verdict


@value
class Worn(Event):
    seat: int
    track: int
    space: int
    unkempt: bool


@value
class Drew(Event):
    reveals = True
    seat: int
    token: Token


@value
class Placed(Event):
    seat: int
    token: Token
    where: int | Spot


@value
class Stopped(Event):
    seat: int


ALL = subclasses_in(Event, globals())
