"""What a queued move would do and cost, and what would stop it."""

from dataclasses import replace

from engine.game import Action, Offer, Refusal
from engine.parks import actions as act
from engine.parks import paying, prices, purchases, sites, trail
from engine.parks.cards import WATER, WILDLIFE, YIELDS, Site, Tokens
from engine.parks.gear import kit
from engine.parks.orders.choices import Choice, Cost, Places
from engine.parks.orders.reasons import (
    Dearer,
    Gone,
    Passed,
    TakesCampfire,
)
from engine.parks.state import Player, Step, Turn
from engine.parks.view import View


def own_player(view: View) -> Player:
    assert view.me, "a spectator queues no moves"
    return view.players[view.me.seat]


def passed(view: View, places: Places, choice: Choice) -> bool:
    return view.trail.index(choice.to) <= places[choice.hiker]


def taken(view: View, me: Player, site: Site) -> bool:
    """Whether a move there takes the Campfire, with the player's own hikers where `me` has them."""
    return trail.prospect(_with_player(view, me), me, site).occupied


def _with_player(view: View, me: Player) -> View:
    return replace(view, players=[me if p.seat == me.seat else p for p in view.players])


def move_action(view: View, places: Places, choice: Choice) -> act.Move:
    return act.Move(view.trail[places[choice.hiker]], choice.to)


def walked(view: View, places: Places, choice: Choice) -> Places:
    to = view.trail.index(choice.to)
    return (to, places[1]) if choice.hiker == 0 else (places[0], to)


def arrived(view: View, me: Player, choice: Choice) -> tuple[View, Player]:
    """The table and the player as they would be with the site's action still to take."""
    weather = view.weather[view.trail.index(choice.to)]
    there = me.after((weather,) if weather else ())
    there.hikers = walked(view, me.hikers, choice)
    return replace(_with_player(view, there), turn=Turn(me.seat, Step.MOVE, site=choice.to)), there


def after_turn(view: View, me: Player, choice: Choice) -> Player:
    table, there = arrived(view, me, choice)
    gained, spent = YIELDS.get(choice.to, ()), _payment(table, there, choice.errand) or ()
    match choice.errand:
        case act.Copy(site):
            gained = YIELDS.get(site, ())
        case act.Gather(int(gear)):
            gained = view.cards.gear[gear].tokens
        case act.Swap(give, take) if there.pack[give]:
            gained, spent = (take,), (give,)
    there.campfire |= view.published and choice.to is Site.TRAIL_END
    return there.after(gained, spent)


def errand_offers(table: View, me: Player) -> list[Offer]:
    """The errands that a site offers a hiker who has `arrived`. The Lodge has none."""
    match site := table.turn.site:
        case Site.VISTA:
            return sites.vista_offers(table, me)
        case Site.WILDLIFE:
            return sites.wildlife_offers(table, me)
        case Site.RIVER if me.pack[WATER] or me.pack[WILDLIFE]:
            return sites.river_offers(table, me)
        case Site.LOOKOUT | Site.TRAIL_END:
            return purchases.offers(table, me, site)
    return sites.gather_offers(table, me) if site in kit(table.cards, me.gear).instead else []


def _payment(table: View, me: Player, errand: Action | None) -> Tokens | None:
    """What a hiker who has `arrived` is bound to pay, or None if it cannot."""
    if errand is None and table.turn.site is Site.RIVER:
        return next(((token,) for token in (WATER, WILDLIFE) if me.pack[token]), None)
    if errand is None and table.turn.site is Site.VISTA and not table.canteen_deck.cards:
        errand = act.Photo()
    return paying.natural_payment(table, me, errand) if isinstance(errand, act.Purchase) else ()


def errand_cost(table: View, me: Player, errand: Action | None) -> Cost:
    """If the player could not pay yet, the price with no Wildlife."""
    if (paid := _payment(table, me, errand)) is not None:
        return Cost(len(paid), paid.count(WILDLIFE))
    match errand:
        case act.Visit(park):
            return Cost(len(prices.park_price(table, me, park)))
        case act.Buy(gear):
            return Cost(len(prices.gear_price(table, me, gear)))
    return Cost(1 if table.turn.site is Site.RIVER else prices.photo_price(table, me))


def obstacle(view: View, me: Player, choice: Choice) -> Refusal | None:
    """All is checked before the hiker moves, so that a fallback can still be played."""
    if passed(view, me.hikers, choice):
        return Passed()
    if refusal := dict(trail.offers(view, own_player(view)))[move_action(view, me.hikers, choice)]:
        return refusal
    if taken(view, me, choice.to) and not choice.campfire:
        return TakesCampfire()
    return expected_obstacle(view, me, choice)


def expected_obstacle(view: View, me: Player, choice: Choice) -> Refusal | None:
    """What would stop a choice's errand, for a player who set out as `me`."""
    return errand_obstacle(*arrived(view, me, choice), choice)


def errand_obstacle(table: View, me: Player, choice: Choice) -> Refusal | None:
    if choice.errand and (refusal := dict(errand_offers(table, me)).get(choice.errand, Gone())):
        return refusal
    cost = errand_cost(table, me, choice.errand)
    return Dearer(choice.cost, cost) if cost.exceeds(choice.cost) else None
