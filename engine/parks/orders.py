"""Queued moves: a few turns planned ahead, each a first choice and its fallbacks.

A move belongs to a hiker, and starts from wherever that hiker then stands, so a fallback leaves
the later turns in place. A turn with no choice left goes back to the player and ends the queue:
hikers never walk back, so skipping to the next move could not be put right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Self, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from engine.codec import Codec
from engine.game import Action, Offer, Refusal, value
from engine.orders import Followed, Orders
from engine.parks import actions as act
from engine.parks import paying, prices, purchases, sites, trail
from engine.parks.cards import WATER, WILDLIFE, YIELDS, Sip, Site, Tokens
from engine.parks.gear import kit
from engine.parks.state import Player, Step, Turn
from engine.parks.view import View

MOST_TURNS = 6
MOST_FALLBACKS = 2
MOST_ERRANDS = 24

_KINDS = (act.Gather, act.DrawCanteen, act.Photo, act.Swap, act.Copy)
_KINDS_AT_DESKS = (act.Visit, act.Buy, act.Reserve)
_ERRANDS: Codec[Action] = Codec({cls.kind: cls for cls in (*_KINDS, *_KINDS_AT_DESKS)})

# What to do on arrival, at a site that leaves a decision.
Errand: TypeAlias = Annotated[Action, PlainValidator(_ERRANDS.load), PlainSerializer(_ERRANDS.dump)]
Places: TypeAlias = tuple[int, ...]  # by hiker; unlike `Player.hikers`, they never change places


class Extras(StrEnum):
    """What a queued turn does about Canteens and a Lens's Photo."""

    FILL = "fill"  # the Canteens that give tokens
    SKIP = "skip"
    ASK = "ask"


@dataclass(frozen=True, slots=True)
class Cost:
    tokens: int = 0
    wildlife: int = 0  # how many of them

    def exceeds(self, other: "Cost") -> bool:
        return self.tokens > other.tokens or self.wildlife > other.wildlife


@dataclass(frozen=True, slots=True)
class Choice:
    hiker: int
    to: Site
    campfire: bool = False  # it may be spent
    errand: Errand | None = None
    cost: Cost = Cost()  # as it stood when queued


@value
class Dropped(Refusal):
    choice: Choice
    why: Refusal


@value
class Passed(Refusal):
    """A fallback has taken the hiker to the site, or beyond it."""


@value
class TakesCampfire(Refusal):
    pass


@value
class Dearer(Refusal):
    was: Cost
    now: Cost


@value
class Gone(Refusal):
    """The errand's card, token or site is not there to be had."""


class Upset(StrEnum):
    NO_CHOICE_LEFT = "no choice left"
    HIKERS_MOVED = "hikers moved"
    CALLED_IN = "called in"
    SEASON_OVER = "season over"


@value
class Abandoned(Refusal):
    turns: int
    why: Upset


class Queue(Orders):
    season: int = 0
    places: Places = (0, 0)  # where the first turn expects the hikers
    turns: tuple[tuple[Choice, ...], ...] = ()
    extras: Extras = Extras.FILL
    begun: tuple[int, Choice] | None = None  # the turn, by number, that the queue is playing

    @property
    def last(self) -> Choice:
        return self.turns[-1][-1]

    def current(self, view: View) -> Self:
        """Emptied, if it was planned for another season or for hikers who stood elsewhere."""
        if self.turns and not self._upset(view):
            return self
        return self.but(season=view.season, places=_me(view).hikers, turns=())

    def route(self, view: View) -> list[Player]:
        """The player before each turn and after the last, if all goes to plan.

        The hikers are `Places`. The pack is an estimate, good for saying what an errand will cost.
        """
        route = [replace(_me(view), hikers=self.places)]
        for choices in self.turns:
            open_ = [choice for choice in choices if not passed(view, route[-1].hikers, choice)]
            route.append(_after(view, route[-1], open_[0]) if open_ else route[-1])
        return route

    # Editing. Each method is for a `current` queue.

    def edits(self, view: View) -> dict[str, Self]:
        now = self.current(view)
        found = now.additions(view) | now.fallbacks(view) | now.errands(view)
        return found | now.campfire(view) | now.removals(view) | now.settings(view)

    def additions(self, view: View) -> dict[str, Self]:
        if view.finals or len(self.turns) == MOST_TURNS:
            return {}
        stamp = self._stamp(view)
        return {
            f"{stamp}/add/{_code(choice)}": self.but(turns=(*self.turns, (choice,)))
            for choice in _moves(view, self.route(view)[-1])
        }

    def fallbacks(self, view: View) -> dict[str, Self]:
        if not self.turns or len(self.turns[-1]) > MOST_FALLBACKS:
            return {}
        stamp, me, listed = self._stamp(view), self.route(view)[-2], self.turns[-1]
        tried = {(c.hiker, c.to): c for c in listed if not c.errand}
        found = {}
        for move in _moves(view, me):
            # A site comes again only for another errand, or to spend the Campfire after all.
            before = tried.get((move.hiker, move.to))
            if not before or (not before.campfire and _may_burn(me, move.to)):
                choice = replace(move, campfire=True) if before else move
                found[f"{stamp}/else/{_code(choice)}"] = self._ending(*listed, choice)
        return found

    def errands(self, view: View) -> dict[str, Self]:
        if not self.turns:
            return {}
        table, me = _arrived(view, self.route(view)[-2], self.last)
        offered = [action for action, _ in _offers(table, me) if not isinstance(action, act.PayFor)]
        if not offered:
            return {}
        errands = [*offered[:MOST_ERRANDS], *([] if self.last.to in YIELDS else [None])]
        return self._revised(
            view, [replace(self.last, errand=e, cost=_cost(table, me, e)) for e in errands]
        )

    def campfire(self, view: View) -> dict[str, Self]:
        if not self.turns:
            return {}
        last = self.last
        open_ = last.campfire or _may_burn(self.route(view)[-2], last.to)
        return self._revised(view, [replace(last, campfire=not last.campfire)] * open_)

    def removals(self, view: View) -> dict[str, Self]:
        """Of the last choice, and of all."""
        if not self.turns:
            return {}
        shorter = {f"{self._stamp(view)}/remove": self._ending(*self.turns[-1][:-1])}
        several = len(self.turns) > 1 or len(self.turns[0]) > 1
        return (shorter if several else {}) | {"clear": self.but(turns=())}

    def settings(self, view: View) -> dict[str, Self]:
        return {f"extras/{e}": self.but(extras=e) for e in Extras if not view.finals}

    def _stamp(self, view: View) -> str:
        """It outlasts turns that are played as planned, but no edit: a double click counts once."""
        first, second = self.route(view)[-1].hikers
        return f"{view.season}.{first}.{second}.{len(self.turns[-1]) if self.turns else 1}"

    def _ending(self, *choices: Choice) -> Self:
        return self.but(turns=self.turns[:-1] + ((choices,) if choices else ()))

    def _revised(self, view: View, choices: list[Choice]) -> dict[str, Self]:
        stamp, kept = self._stamp(view), self.turns[-1][:-1]
        return {f"{stamp}/set/{_code(c)}": self._ending(*kept, c) for c in choices}

    # Playing.

    def follow(self, view: View, legal: Sequence[Action]) -> Followed:
        step = view.turn.step
        if self.begun and self.begun[0] == view.turn.number and step is not Step.MOVE:
            action = self._carry_on(view, legal, self.begun[1])
            return Followed(action, self if action else self.but(begun=None))
        idle = self.but(begun=None)
        if not self.turns:
            return Followed(None, idle)
        if upset := self._upset(view):
            return idle._abandon(view, upset)
        return idle._move(view) if step is Step.MOVE else Followed(None, idle)

    def _upset(self, view: View) -> Upset | None:
        hikers = _me(view).hikers
        if self.season != view.season:
            return Upset.SEASON_OVER
        if tuple(sorted(self.places)) == hikers:
            return None
        return Upset.CALLED_IN if hikers[0] == view.end else Upset.HIKERS_MOVED

    def _abandon(self, view: View, upset: Upset) -> Followed:
        """The last hiker on the trail is called in, and may still run its errand at Trail End."""
        action, turns, dropped = None, len(self.turns), list[Refusal]()
        if upset is Upset.CALLED_IN and view.turn.step is Step.TRAIL_END:
            ends = [c for turn in self.turns for c in turn if c.to is Site.TRAIL_END]
            turns -= bool(ends)
            for choice in ends:
                if not (why := _errand_obstacle(view, _me(view), choice)):
                    action = choice.errand
                    break
                dropped.append(Dropped(choice, why))
        begun = (view.turn.number, choice) if action else None
        dropped += [Abandoned(turns, upset)] * bool(turns)
        return Followed(action, self.but(turns=(), begun=begun), dropped)

    def _move(self, view: View) -> Followed:
        me, dropped = replace(_me(view), hikers=self.places), list[Refusal]()
        for choice in self.turns[0]:
            if why := _obstacle(view, me, choice):
                dropped.append(Dropped(choice, why))
                continue
            places, begun = _walked(view, self.places, choice), (view.turn.number, choice)
            rest = self.but(places=places, turns=self.turns[1:], begun=begun)
            return Followed(_action(view, self.places, choice), rest, dropped)
        dropped.append(Abandoned(len(self.turns) - 1, Upset.NO_CHOICE_LEFT))
        return Followed(None, self.but(turns=()), dropped)

    def _carry_on(self, view: View, legal: Sequence[Action], choice: Choice) -> Action | None:
        turn = view.turn
        if turn.site is choice.to:
            errand = choice.errand or act.Gather()
            return errand if errand in legal else None
        second_park = any(isinstance(action, act.Visit) for action in legal)
        if turn.step is not Step.EXTRAS or second_park or self.extras is Extras.ASK:
            return None
        fills = (a for a in legal if isinstance(a, act.Fill) and self.extras is Extras.FILL)
        gains = (a for a in fills if view.cards.canteens[a.canteen].effect is Sip.GAIN)
        return next(gains, act.Done())


def _me(view: View) -> Player:
    assert view.me, "a spectator queues no moves"
    return view.players[view.me.seat]


def _code(choice: Choice) -> str:
    """It holds the price that was shown, so a click never agrees to a higher one."""
    errand = _ERRANDS.dump(choice.errand).values() if choice.errand else ()
    cost = choice.cost.tokens, choice.cost.wildlife
    return ".".join(map(str, [choice.hiker, choice.to, int(choice.campfire), *cost, *errand]))


def passed(view: View, places: Places, choice: Choice) -> bool:
    return view.trail.index(choice.to) <= places[choice.hiker]


def taken(view: View, me: Player, site: Site) -> bool:
    """Whether a move there takes the Campfire, with the player's own hikers where `me` has them."""
    return trail.prospect(_with(view, me), me, site).occupied


def _with(view: View, me: Player) -> View:
    return replace(view, players=[me if p.seat == me.seat else p for p in view.players])


def _may_burn(me: Player, site: Site) -> bool:
    return me.campfire and site is not Site.TRAIL_END


def _moves(view: View, me: Player) -> Iterator[Choice]:
    """A site that is closed now is on offer too, since it may be open by then."""
    for start in sorted(set(me.hikers)):
        for site in view.trail[start + 1 :]:
            choice = Choice(me.hikers.index(start), site, me.campfire and taken(view, me, site))
            yield replace(choice, cost=_cost(*_arrived(view, me, choice), None))


def _action(view: View, places: Places, choice: Choice) -> act.Move:
    return act.Move(view.trail[places[choice.hiker]], choice.to)


def _walked(view: View, places: Places, choice: Choice) -> Places:
    to = view.trail.index(choice.to)
    return (to, places[1]) if choice.hiker == 0 else (places[0], to)


def _arrived(view: View, me: Player, choice: Choice) -> tuple[View, Player]:
    """The table and the player as they would be with the site's action still to take."""
    weather = view.weather[view.trail.index(choice.to)]
    there = me.after((weather,) if weather else ())
    there.hikers = _walked(view, me.hikers, choice)
    return replace(_with(view, there), turn=Turn(me.seat, Step.MOVE, site=choice.to)), there


def _after(view: View, me: Player, choice: Choice) -> Player:
    table, there = _arrived(view, me, choice)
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


def _offers(table: View, me: Player) -> list[Offer]:
    """The errands that a site offers a hiker who has `_arrived`. The Lodge has none."""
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
    """What a hiker who has `_arrived` is bound to pay, or None if it cannot."""
    if errand is None and table.turn.site is Site.RIVER:
        return next(((token,) for token in (WATER, WILDLIFE) if me.pack[token]), None)
    if errand is None and table.turn.site is Site.VISTA and not table.canteen_deck.cards:
        errand = act.Photo()
    return paying.natural_payment(table, me, errand) if isinstance(errand, act.Purchase) else ()


def _cost(table: View, me: Player, errand: Action | None) -> Cost:
    """If the player could not pay yet, the price with no Wildlife."""
    if (paid := _payment(table, me, errand)) is not None:
        return Cost(len(paid), paid.count(WILDLIFE))
    match errand:
        case act.Visit(park):
            return Cost(len(prices.park_price(table, me, park)))
        case act.Buy(gear):
            return Cost(len(prices.gear_price(table, me, gear)))
    return Cost(1 if table.turn.site is Site.RIVER else prices.photo_price(table, me))


def _obstacle(view: View, me: Player, choice: Choice) -> Refusal | None:
    """All is checked before the hiker moves, so that a fallback can still be played."""
    if passed(view, me.hikers, choice):
        return Passed()
    if refusal := dict(trail.offers(view, _me(view)))[_action(view, me.hikers, choice)]:
        return refusal
    if taken(view, me, choice.to) and not choice.campfire:
        return TakesCampfire()
    return doubt(view, me, choice)


def doubt(view: View, me: Player, choice: Choice) -> Refusal | None:
    """What would stop a choice's errand, for a player who set out as `me`."""
    return _errand_obstacle(*_arrived(view, me, choice), choice)


def _errand_obstacle(table: View, me: Player, choice: Choice) -> Refusal | None:
    if choice.errand and (refusal := dict(_offers(table, me)).get(choice.errand, Gone())):
        return refusal
    cost = _cost(table, me, choice.errand)
    return Dearer(choice.cost, cost) if cost.exceeds(choice.cost) else None
