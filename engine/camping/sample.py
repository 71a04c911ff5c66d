"""A guess at what a view hides."""

from dataclasses import replace

from engine.camping.amenities import obstacle
from engine.camping.state import Choice, Player, Sitting, State, Step
from engine.camping.view import View
from engine.chance import Chance, Deck


def sample(view: View, seed: str) -> State:
    chance, me = Chance(seed), view.me
    seen = {card for other in view.seats for card in other.camp.built}
    amenities = _unseen("amenities", len(view.cards.amenities), seen.union(me.hand if me else ()))
    bonuses = _unseen(
        "bonuses", len(view.cards.bonuses), set(me.bonuses + me.offered if me else ())
    )
    players = []
    for seat, other in enumerate(view.seats):
        camp = other.camp.copy()
        if me and me.seat == seat:
            player = replace(me, camp=camp, hand=[*me.hand], bonuses=[*me.bonuses])
            player.offered = [*me.offered]
        else:
            player = Player(seat, camp, other.step, amenities.deal(chance, other.hand))
            player.bonuses = bonuses.deal(chance, other.bonuses)
            player.offered = bonuses.deal(chance, other.offered)
            player.choice = _guess_choice(view, player)
        players.append(player)
    amenities.discards = amenities.deal(chance, view.amenity_discards)
    bonuses.discards = bonuses.deal(chance, view.bonus_discards)
    return State(
        view.cards,
        chance,
        amenities,
        bonuses,
        players,
        view.season,
        view.sitting,
        view.new_seasons.copy(),
        view.finals.copy(),
        view.rules_version,
    )


def _unseen(stream: str, size: int, seen: set[int]) -> Deck:
    return Deck(stream, [card for card in range(size) if card not in seen])


def _guess_choice(view: View, player: Player) -> Choice:
    if view.sitting is Sitting.FOLLOW_UP:
        return player.camp.played or Choice()
    if player.step is Step.READY:
        for card in player.hand:
            if not obstacle(view.cards.amenities[card], view.season, player.camp):
                return Choice(card)
    return Choice()
