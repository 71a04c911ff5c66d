"""What a player has missed or just done, in short lines, with what concerns them most first."""

from collections.abc import Sequence

from engine.camping import events as ev
from engine.camping.actions import Spot
from engine.camping.cards import MAINTENANCE, Token
from engine.camping.state import Phase
from engine.camping.view import View
from engine.game import Event
from render.camping import terms
from render.camping.narration import PLACED, deed, named, narrate
from render.camping.pictures import sheets
from render.kit.words import short
from render.presenter import Names
from render.text import _

# What the panel itself shows, or another line sums up.
_UNSAID = (
    ev.Placed,
    ev.Rolled,
    ev.Worn,
    ev.Stopped,
    ev.Sealed,
    ev.AmenityBought,
    ev.BonusesDrawn,
    ev.BonusDiscarded,
)


def catch_up(view: View, events: Sequence[Event], names: Names) -> list[str]:
    seat = view.me.seat if view.me else None
    thefts, phases, steps, own, others = [], [], [], [], []
    scored = False
    for event in reversed(events):
        match event:
            case ev.Poached(taker, victim, taken) if victim == seat:
                theft = {"name": short(names[taker]), "tokens": terms.tokens(taken)}
                thefts.append(_("📣 **{name}** took {tokens} from you.", **theft))
            case ev.PhasePassed(then) if then.phase is Phase.SCORING and seat is not None:
                phases.append(_scored(then, seat))
                scored = True
            case ev.Repaired(who) | ev.Overruled(who):  # these came before any draws and rolls
                if who == seat and not scored:
                    steps.append(deed(view, event, names) or "")
            case ev.Worked(who, project) if project in view.seats[who].camp.completed:
                pass
            case ev.PhasePassed():
                phases.append(narrate(view, event, names) or "")
            case _ if getattr(event, "seat", -1) == seat and not isinstance(event, _UNSAID):
                own.append(deed(view, event, names) or "")
            case ev.Played() | ev.Completed() | ev.Poached():
                others.append(narrate(view, event, names) or "")
    phases = [line for line in phases if line]
    told = [*thefts, *phases[:1], *steps[:1], *_summer(view, events, seat), *own, *phases[1:]]
    told += [] if scored else others  # a season's line leaves no room for them
    return [line for line in told if line]


def _scored(then: View, seat: int) -> str:
    """The last draws and the scoring often come with one tap, so it says how the points arose."""
    sheet = then.seats[seat].camp.sheets[-1]
    sources = [f"{what} {terms.signed(n)}" for what, [n] in sheets.scored([sheet]).items() if n]
    if sheet.fundraising:
        sources.append(f"{_('Fundraising')} {terms.money(sheet.fundraising)}")
    return _(
        # Translators: {sources} is where the points came from, such as "Guests +9, Tidy +3".
        "🏁 Season {number}: **{money}** and **{points}** ({sources}).",
        number=then.season,
        money=terms.money(sheet.income + sheet.fundraising),
        points=terms.points(sheet.points),
        sources=", ".join(sources) or _("nothing"),
    )


def _summer(view: View, events: Sequence[Event], seat: int | None) -> list[str]:
    """The viewer's draws and rolls since the last scoring, summed up."""
    placed: dict[Spot | None, list[Token]] = {None: [], **{spot: [] for spot in Spot}}
    rolled, flips = [], []
    for event in reversed(events):
        match event:
            case ev.SeasonOpened():
                break
            case ev.Placed(who, token, where) if who == seat:
                if (token, where) != (MAINTENANCE, Spot.ASIDE):
                    placed[where if isinstance(where, Spot) else None].append(token)
            case ev.Worn(who, track, _space, False) if who == seat:
                rolled.append(view.cards.maintenance[track])
            case ev.Worn(who) if who == seat:
                flips.append(deed(view, event, ()) or "")
    housed = placed.pop(None)
    return [
        *dict.fromkeys(flips),
        _("🎲 Rolled {items}.", items=named(reversed(rolled))) if rolled else "",
        _("Housed {tokens}.", tokens=terms.tokens(housed)) if housed else "",
        *[
            _(PLACED[spot], tokens=terms.tokens(some))
            for spot, some in placed.items()
            if spot and some
        ],
    ]
