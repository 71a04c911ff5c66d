"""What one viewer may know."""

from dataclasses import dataclass

from engine.camping.cards import Cards
from engine.camping.state import Campground, Final, Phase, Player, Sitting, State, Step
from engine.cardfile import Linked

# Steps whose very existence would give away something about a hand.
_DISGUISES = {Step.DISCARD: Step.UPKEEP, Step.REMOVE: Step.AMENITY}
_UPKEEP = frozenset({Step.BONUS, Step.UPKEEP, Step.DISCARD, Step.MARKET, Step.POACHED})
RESTING = frozenset({Step.READY, Step.DONE})
OPENING_ROLLS = 2


@dataclass(slots=True)
class PublicPlayer:
    """A player as the others see them: the campground, and the backs of the cards."""

    camp: Campground
    step: Step
    hand: int
    bonuses: int
    offered: int

    @property
    def waited_on(self) -> bool:
        return self.step not in RESTING


@dataclass(slots=True)
class View:
    cards: Linked[Cards]
    season: int
    sitting: Sitting
    phase: Phase
    seats: list[PublicPlayer]
    new_seasons: list[int]
    amenity_discards: int
    bonus_discards: int
    finals: list[Final]  # empty until the game is over
    me: Player | None  # None for a spectator
    rules_version: int = 1


def view(state: State, viewer: int | None) -> View:
    disguises = _DISGUISES if state.sitting is Sitting.WINTER else {}
    return View(
        state.cards,
        state.season,
        state.sitting,
        table_phase(state),
        [
            PublicPlayer(
                p.camp, disguises.get(p.step, p.step), len(p.hand), len(p.bonuses), len(p.offered)
            )
            for p in state.players
        ],
        state.new_seasons,
        len(state.amenity_deck.discards),
        len(state.bonus_deck.discards),
        state.finals,
        None if viewer is None else state.players[viewer],
        state.rules_version,
    )


def snapshot(state: State, phase: Phase) -> View:
    """A public view that later moves leave alone."""
    now = view(state, None)
    now.phase, now.new_seasons, now.finals = phase, now.new_seasons.copy(), []
    for other in now.seats:
        other.camp = other.camp.copy()
    return now


def phase_of(player: Player, sitting: Sitting) -> Phase:
    if sitting is Sitting.OVER:
        return Phase.SCORING
    if sitting is not Sitting.SUMMER:
        return Phase.UPKEEP if player.step in _UPKEEP else Phase.AMENITY
    rolling = player.step is Step.ROLL or (
        player.step is Step.DIE and player.camp.rolls <= OPENING_ROLLS
    )
    return Phase.MAINTENANCE if rolling else Phase.GUESTS


def table_phase(state: State) -> Phase:
    """The phase of the slowest seat."""
    return min([phase_of(player, state.sitting) for player in state.players])
