"""Playing a queue when its turn comes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.game import Action, Refusal
from engine.orders import Followed
from engine.parks import actions as act
from engine.parks.cards import CanteenEffect, Site
from engine.parks.orders.choices import Choice, Extras
from engine.parks.orders.forecast import (
    errand_obstacle,
    move_action,
    obstacle,
    own_player,
    walked,
)
from engine.parks.orders.reasons import (
    Abandoned,
    Dropped,
    QueueEnded,
)
from engine.parks.state import Step
from engine.parks.view import View

if TYPE_CHECKING:
    from engine.parks.orders.queue import Queue


def follow(queue: "Queue", view: View, legal: Sequence[Action]) -> Followed:
    step = view.turn.step
    if queue.begun and queue.begun[0] == view.turn.number and step is not Step.MOVE:
        action = _continue_turn(queue, view, legal, queue.begun[1])
        return Followed(action, queue if action else queue.but(begun=None))
    idle = queue.but(begun=None)
    if not queue.turns:
        return Followed(None, idle)
    if cause := outdated_by(queue, view):
        return _abandon(idle, view, cause)
    return _move(idle, view) if step is Step.MOVE else Followed(None, idle)


def outdated_by(queue: "Queue", view: View) -> QueueEnded | None:
    """What has changed since the queue was planned, if anything."""
    hikers = own_player(view).hikers
    if queue.season != view.season:
        return QueueEnded.SEASON_OVER
    if tuple(sorted(queue.places)) == hikers:
        return None
    return QueueEnded.CALLED_IN if hikers[0] == view.end else QueueEnded.HIKERS_MOVED


def _abandon(queue: "Queue", view: View, cause: QueueEnded) -> Followed:
    """The last hiker on the trail is called in, and may still run its errand at Trail End."""
    action, turns, dropped = None, len(queue.turns), list[Refusal]()
    if cause is QueueEnded.CALLED_IN and view.turn.step is Step.TRAIL_END:
        ends = [c for turn in queue.turns for c in turn if c.to is Site.TRAIL_END]
        turns -= bool(ends)
        for choice in ends:
            if not (why := errand_obstacle(view, own_player(view), choice)):
                action = choice.errand
                break
            dropped.append(Dropped(choice, why))
    begun = (view.turn.number, choice) if action else None
    dropped += [Abandoned(turns, cause)] * bool(turns)
    return Followed(action, queue.but(turns=(), begun=begun), dropped)


def _move(queue: "Queue", view: View) -> Followed:
    me, dropped = replace(own_player(view), hikers=queue.places), list[Refusal]()
    for choice in queue.turns[0]:
        if why := obstacle(view, me, choice):
            dropped.append(Dropped(choice, why))
            continue
        places, begun = walked(view, queue.places, choice), (view.turn.number, choice)
        rest = queue.but(places=places, turns=queue.turns[1:], begun=begun)
        return Followed(move_action(view, queue.places, choice), rest, dropped)
    dropped.append(Abandoned(len(queue.turns) - 1, QueueEnded.NO_CHOICE_LEFT))
    return Followed(None, queue.but(turns=()), dropped)


def _continue_turn(
    queue: "Queue", view: View, legal: Sequence[Action], choice: Choice
) -> Action | None:
    turn = view.turn
    if turn.site is choice.to:
        errand = choice.errand or act.Gather()
        return errand if errand in legal else None
    second_park = any(isinstance(action, act.Visit) for action in legal)
    if turn.step is not Step.EXTRAS or second_park or queue.extras is Extras.ASK:
        return None
    fills = (a for a in legal if isinstance(a, act.Fill) and queue.extras is Extras.FILL)
    gains = (a for a in fills if view.cards.canteens[a.canteen].effect is CanteenEffect.GAIN)
    return next(gains, act.Done())
