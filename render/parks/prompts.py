"""What each step is for, said to someone who has not read the rules."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks import canteens, prices, scoring
from engine.parks.cards import SEASONS, WILDLIFE, Site, spread
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.kit.words import count, escape, lines, listed, small
from render.parks import labels
from render.parks.phrases import viewer
from render.parks.terms import tokens

_PAYING = (Step.LOOKOUT, Step.TRAIL_END, Step.RIVER, Step.PAY, Step.DISCARD)
_FEW_HIKERS = 3
_LESSONS = 2  # turns each
_FIXED = {
    Step.YEAR: "**Keep one Year card.** It is a secret goal, worth a few extra points at the end.\n"
    "-# Most points come from visiting Parks, which you pay for with tokens found along the trail. "
    "A Park's icons are its price, and its shield is its points.",
    Step.GATHER: "**Choose your tokens:** the site's own, or what your Gear offers instead.",
    Step.WILDLIFE: "**Swap one token for a Wildlife,** which can pay in place of any token.",
    Step.LODGE: "**Lodge: choose two tokens to give.** Next you choose two of other kinds to take.",
    Step.RIVER: "**River: choose a site to copy.** You pay 1 Water and use a site that has a hiker "
    "on it, as if you stood there.",
    Step.WILDLIFE_OR_RESERVE: "**Choose your Canteen's reward:** swap a token for a Wildlife, "
    "which pays in place of any token, or reserve a Park, so that only you can visit it.",
}


def prompt(view: View, legal: Sequence[Action]) -> str:
    if not legal:
        return _idle(view)
    step, held = view.turn.step, spread([*viewer(view).pack.values()])
    fills = any(isinstance(action, act.Fill) for action in legal) and step is not Step.EXTRAS
    wild = " Wildlife pays in place of any token." * (WILDLIFE in held and step in _PAYING)
    return lines(
        _FIXED.get(step) or _ask(view, legal),
        "You may first fill a Canteen with Water that you gained this turn." * fills,
        f"-# You hold {tokens(held)}.{wild}" if held and step is not Step.MOVE else "",
    )


def _idle(view: View) -> str:
    if view.finals:
        return "The game is over."
    if view.choosing:
        return "Your Year card is kept. The hike starts once everyone has chosen."
    if viewer(view).hikers[0] == view.end:
        return "Both your hikers are at Trail End. The season ends when everyone's are."
    return "It is not your turn yet. See which Park you could save up for."


def _ask(view: View, legal: Sequence[Action]) -> str:
    turn, me = view.turn, viewer(view)
    match turn.step:
        case Step.MOVE:
            return _move(view)
        case Step.VISTA:
            camera = "" if view.camera == me.seat else " and the Camera, which makes Photos cheaper"
            return (
                "**Vista: draw a Canteen or take a Photo.** A Canteen turns 1 Water into a reward "
                f"once each season. A Photo costs {count(prices.photo_price(view, me), 'token')} "
                f"of any kind, and gives 1 point{camera}."
            )
        case Step.RECEIVE:
            return f"**Lodge: choose two tokens to take** for your {tokens(turn.trading)}."
        case Step.LOOKOUT | Step.TRAIL_END:
            return _shop(view, legal)
        case Step.PAY if turn.paying:
            purpose = escape(labels.purpose(view, turn.paying.purchase))
            return f"**Choose the tokens to pay,** to {purpose}."
        case Step.SWAP:
            left = count(turn.swaps, "swap")
            return f"**Your Canteen swaps a token for another kind.** You have {left} left."
        case Step.DISCARD:
            over = count(me.tokens - TOKEN_LIMIT, "token")
            return f"**Discard {over}.** Your pack holds only {TOKEN_LIMIT} between turns."
        case Step.CAMERA:
            price = count(prices.photo_price(view, me), "token")
            return (
                "**The season is ending, and you hold the Camera.** You may take one more Photo: "
                f"1 point for {price} of any kind."
            )
    return _extras(view, legal)


def _move(view: View) -> str:
    last = " This is the last season: spare tokens score nothing." * (view.season == SEASONS)
    lesson = (
        " Go as far as you like, but never back. Collect tokens, then spend them on a Park at "
        "Trail End. Sharing a site uses up your Campfire 🔥. Weather, the round token on a site, "
        "goes to the first there."
    )
    notes = f"{lesson * _first_turns(view)}{_closing_in(view)}{last}"
    return lines("**Move one hiker forward,** and take what the site gives.", small(notes.strip()))


def _first_turns(view: View) -> bool:
    return view.season == 1 and view.turn.number <= _LESSONS * len(view.players)


def _closing_in(view: View) -> str:
    """A warning, once the season could soon be cut short."""
    if view.rangers:
        near = view.end in view.rangers.places
        return " Once both Rangers are at Trail End, your hikers must come in." * near
    near = sum(place < view.end for place in view.hikers) <= _FEW_HIKERS
    return " The last hiker out is sent straight to Trail End." * near


def _shop(view: View, legal: Sequence[Action]) -> str:
    kinds, home = {type(action) for action in legal}, view.turn.site is Site.TRAIL_END
    marker = (
        f"Reserving now also takes First Hiker: {count(scoring.MARKER_POINTS, 'point')} if you "
        "hold it at the end" + ", and you start next season" * (view.season < SEASONS) + "."
    )
    lessons = {
        act.Visit: "🏞️ **Visit** a Park: pay its tokens and score its points.",
        act.Buy: "🎒 **Buy** Gear with Sun: it helps all game.",
        act.Reserve: "🔖 **Reserve** a Park for free, so that only you can visit it later.",
    }
    early = home and act.Buy in kinds and prices.early_buyer(view)
    return lines(
        _called_in(view) if home else "",
        f"**{'Trail End' if home else 'Lookout'}: visit or reserve a Park, or buy Gear.**",
        small(
            *[line for kind, line in lessons.items() if kind in kinds and view.season == 1],
            marker * (home and act.Reserve in kinds and not view.marker_claimed),
            "Gear is 1 Sun cheaper for you, as an early buyer." * early,
        ),
    )


def _called_in(view: View) -> str:
    if view.rangers:
        return "Both Rangers are in, so your hikers came in too." * (
            view.rangers.places[0] == view.end
        )
    return "Yours was the last hiker out, so it came straight in." * (min(view.hikers) == view.end)


def _extras(view: View, legal: Sequence[Action]) -> str:
    water = "for free, thanks to your Gear" if canteens.from_bottle(view) else "with 1 new Water"
    extras = {
        act.Fill: f"fill a Canteen {water} (each works once a season)",
        act.Photo: "take a Photo for 1 point, thanks to your Gear",
        act.Visit: "visit a second Park, thanks to your Gear",
    }
    open_ = [text for kind, text in extras.items() if any(type(a) is kind for a in legal)]
    return f"**Before your turn ends,** you may {listed(open_)}."
