"""What each step is for, told to someone who has not read the rules."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.camping import actions as act
from engine.camping import projects, scoring
from engine.camping.bag import no_site_open, tiles_for
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, GUESTS, MAINTENANCE, SEASONS
from engine.camping.maintenance import on_warning
from engine.camping.state import SITES, Sitting, Step
from engine.camping.view import OPENING_ROLLS, View
from engine.game import Action
from render.camping import phrases, terms
from render.camping.labels import label
from render.camping.phrases import EMOJI, a, points, viewer
from render.camping.terms import TOKENS, money
from render.kit.words import bold, count, lines, listed, short, small, within
from render.presenter import Names

Legal = Sequence[Action]

_ROUTINE = (
    "-# **Draw until I must choose** rolls, draws and seats each guest on its own kind of tile. "
    "It pauses when you have a real choice."
)
# Buttons show no detail, so at these steps the prompt spells each choice out.
_SPELLED_OUT = (Step.MARKET, Step.PLACE)
_NO_TILE = "⚠️ **You have no tile,** so no guest will pay or score."
_UNKEMPT = f"unkempt ({points(scoring.UNKEMPT_POINTS)})"
_GLOSSARY = {
    "expansion": "An expansion is a tile that you buy.",
    "improvement": "An improvement changes a tile's kind.",
    "token": "Tokens are what your bag holds.",
    "Amenit": "Amenities are cards; you build one each winter.",
    "season": "A card's season is the first in which it can be built.",
    "complete": "Projects are perks that you complete with Project tokens.",
    "small project": "A small project is bought, for capacity and a Project token.",
    "Capacity": "Extra Capacity is bought, for one more guest each summer.",
}
_TIDY = f"{scoring.TIDY_TRACKS} tidy items at summer's end score {points(scoring.TIDY_POINTS)}"


def prompt(view: View, legal: Legal, names: Names) -> str:
    if view.finals:
        return f"**The game is over.** You scored {points(view.finals[viewer(view).seat].total)}."
    step = viewer(view).step
    labels = [label(view, action, names) for action in legal if step in _SPELLED_OUT]
    choices = [f"-# {bold(each.text)}: {each.detail}" for each in labels]
    return lines(_PROMPTS[step](view, legal), within(choices, 700))


def _at_first(view: View, lesson: str) -> str:
    """A rule is told at length only in the first season."""
    return lesson if view.season == 1 else ""


def _no_tile(view: View) -> str:
    me = viewer(view)
    if me.camp.tiles or view.sitting is not Sitting.WINTER:
        return ""
    return f"{_NO_TILE} {'Buy one' if me.step is Step.UPKEEP else 'Go back to buy one'}."


def _at_risk(view: View) -> str:
    cards, camp = view.cards, viewer(view).camp
    tracks = [short(t.name) for n, t in enumerate(cards.maintenance) if on_warning(cards, camp, n)]
    which = " or ".join(tracks) if len(tracks) <= 2 else f"any of {len(tracks)} items"
    return f"-# ⚠️ One more roll of {which} makes it {_UNKEMPT}." if tracks else ""


def _bonus(view: View, _: Legal) -> str:
    goals = " ".join(terms.goal(view.cards.bonuses[card]) for card in viewer(view).offered)
    return lines(
        "**Keep one of the two Bonus cards.** It is a secret goal that scores when the game ends.",
        small(" ".join(meaning for word, meaning in _GLOSSARY.items() if word in goals)),
    )


def _upkeep(view: View, legal: Legal) -> str:
    cards, camp = view.cards, viewer(view).camp
    rents = ", ".join(f"{TOKENS[g]} {money(scoring.rent(cards, camp, g))}" for g in GUESTS)
    last = f"Last season: each {money(scoring.MONEY_PER_POINT)} left at the end is 1 point."
    lesson = (
        f"A tile adds {SITES} sites and 1 capacity. A guest on a site scores, but pays only on its "
        "own kind of tile, so buy what your bag holds. "
        f"A tile full of its own kind scores {scoring.CORRECT_TILE} more. Rent: {rents}."
    )
    return lines(
        f"**Winter upkeep: you have {money(camp.money)}** to spend. In summer you draw "
        f"{count(capacity(cards, camp), 'guest')} (your capacity).",
        small(
            _at_first(view, lesson),
            last if view.season == SEASONS else "",
            "" if scoring.is_tidy(camp) else f"🔧 {_TIDY}; you have {camp.trackers.count(0)}.",
        ),
        _at_risk(view),
        _no_tile(view),
        f"🚧 To finish, place your **{count(camp.loose, 'Project token')}** towards a lasting perk."
        if act.Done() not in legal
        else "",
    )


def _discard(view: View, _: Legal) -> str:
    first = viewer(view).discarding
    assert first is not None
    name = bold(view.cards.amenities[first].name)
    return f"**Choose a second card to discard** with {name}. The pair gives you 1 Project token."


def _market(*_: object) -> str:
    return (
        f"**Online Marketing: choose a rival.** You take {projects.POACHED_TOKENS} random tokens "
        "from their bag, never Maintenance, and keep those that you want."
    )


def _poached(view: View, _: Legal) -> str:
    taken = terms.tokens(viewer(view).camp.poached)
    return f"**You took {taken}.** What you keep joins your bag; the rest leaves the game."


def _amenity(view: View, legal: Legal) -> str:
    if any(isinstance(action, act.Build) for action in legal):
        lesson = (
            "-# You get its ability, its tokens join your bag, and each ★ is a point at the end. "
            "Your choice is secret until everyone is ready."
        )
        ask = lines("**Build one Amenity, for free.**", _at_first(view, lesson))
    else:
        ask = (
            "**You have no Amenity that you can build,** so you may invite one guest of your "
            "choice into your bag instead."
        )
    return lines(ask, _no_tile(view))


def _remove(view: View, _: Legal) -> str:
    me = viewer(view)
    assert me.choice.card is not None
    amenity, marked = view.cards.amenities[me.choice.card], me.choice.removals
    sealed = view.sitting is Sitting.WINTER
    left = Counter(me.camp.bag) + Counter(amenity.adds if sealed else {}) - Counter(marked)
    more = count(amenity.amount - len(marked), "more token" if marked else "token")
    return lines(
        ""
        if sealed
        else "A rival's Online Marketing took a token that you chose, so choose again.",
        f"{bold(amenity.name)} lets you **remove up to {more}** from your bag, so that the "
        "guests you want come out more often. Maintenance cannot be removed.",
        f"Chosen so far: {terms.tokens(marked)}." if marked else "",
        f"-# Your bag would hold {terms.tokens(left)}.",
        _no_tile(view),
    )


def _exchange(*_: object) -> str:
    return (
        "**Your new Amenity lets you swap a Bonus card.** Draw one, then give up any one; "
        "that can be the new card, so you risk nothing."
    )


def _give_up(*_: object) -> str:
    return "**Give up one Bonus card.** What you keep scores when the game ends."


def _ready(view: View, _: Legal) -> str:
    if view.sitting is not Sitting.WINTER:
        return "**You are ready for summer.** It starts once the new Amenities are dealt with."
    choice = phrases.choice(view.cards, viewer(view).choice)
    return lines(
        f"**You are ready for summer,** and will {choice}. "
        "You can change your mind until everyone is ready.",
        _no_tile(view),
    )


def _repairs(view: View, legal: Legal) -> str:
    camp = viewer(view).camp
    if not any(isinstance(action, act.Repair) for action in legal):
        return _at_risk(view)
    return lines(
        _at_risk(view),
        "-# 🔧 You can repair only until your next draw or roll. "
        f"{_TIDY}; you have {camp.trackers.count(0)}.",
    )


def _roll(view: View, legal: Legal) -> str:
    roll = viewer(view).camp.rolls + 1
    return lines(
        f"**Summer starts with maintenance: roll {roll} of {OPENING_ROLLS}.** Guests come next.",
        _at_first(view, f"-# Items start tidy. Each roll wears one; worn out, it is {_UNKEMPT}."),
        "" if viewer(view).camp.tiles else f"{_NO_TILE} They will all go to overflow.",
        _repairs(view, legal),
        _at_first(view, _ROUTINE),
    )


def _die(view: View, legal: Legal) -> str:
    cards, camp = view.cards, viewer(view).camp
    assert camp.die is not None
    track, space = cards.maintenance[camp.die], camp.trackers[camp.die]
    if camp.die in camp.unkempt:
        harm = "It is already unkempt, so this does no more harm."
    elif on_warning(cards, camp, camp.die):
        harm = f"⚠️ If you accept, it becomes {_UNKEMPT}."
    else:
        harm = f"If you accept, it becomes {terms.wear(track, space + 1)}."
        if not space:
            harm += f" {_TIDY}; you would have {camp.trackers.count(0) - 1}."
    perks = {act.Verdict.REROLL: "re-roll", act.Verdict.IGNORE: "ignore a roll"}
    left = listed([perk for verdict, perk in perks.items() if act.Die(verdict) in legal])
    return lines(
        f"🎲 **You rolled** {bold(track.name)}. {harm}", f"-# You may {left} once a season."
    )


def _guests_left(view: View) -> str:
    camp = viewer(view).camp
    return count(capacity(view.cards, camp) - camp.seated, "more guest")


def _draw(view: View, legal: Legal) -> str:
    camp = viewer(view).camp
    if not any(camp.bag.values()):
        return lines("**Your bag is empty.** Make any repairs, then stop.", _repairs(view, legal))
    if no_site_open(camp):
        ask = "**No site is open, so you may stop,** or draw on for Project and Amenity tokens."
    else:
        ask = f"**Draw from your bag for {_guests_left(view)},** or until your sites are full."
    worth = (
        "Project and Amenity tokens score 1 point each in this last season"
        if view.season == SEASONS
        else "next winter, you place the Project tokens and get a card for each Amenity token"
    )
    tokens = f"-# A Maintenance token means a roll; {worth}."
    return lines(ask, tokens if view.season in (1, SEASONS) else "", _repairs(view, legal))


def _place(view: View, _: Legal) -> str:
    token = viewer(view).camp.drawn
    assert token
    if token in GUESTS:
        fits = tiles_for(view.cards, viewer(view).camp, token)
        ask = "Where does it stay?" if fits else "No open site fits it."
        ask += f" You have room for {_guests_left(view)}, this one included."
    elif token is ANIMAL:
        ask = f"On a tile it scores {points(scoring.ANIMAL_POINTS)}, but only 1 guest can join it."
    else:
        ask = "Pet Friendly lets you put it back."
    drew = a(token) if token in (*GUESTS, ANIMAL) else f"{a(token)} token"
    return lines(
        f"{EMOJI[token]} **You drew {drew}.** {ask}",
        _at_risk(view) if token is MAINTENANCE else "",
    )


def _done(*_: object) -> str:
    return (
        "**Your summer is over.** The season is scored when everyone has finished, with "
        f"{points(scoring.MOST_PREMIUMS)} more for whoever hosted the most Premiums."
    )


_PROMPTS: dict[Step, Callable[[View, Legal], str]] = {
    Step.BONUS: _bonus,
    Step.UPKEEP: _upkeep,
    Step.DISCARD: _discard,
    Step.MARKET: _market,
    Step.POACHED: _poached,
    Step.AMENITY: _amenity,
    Step.REMOVE: _remove,
    Step.EXCHANGE: _exchange,
    Step.GIVE_UP: _give_up,
    Step.READY: _ready,
    Step.ROLL: _roll,
    Step.DIE: _die,
    Step.DRAW: _draw,
    Step.PLACE: _place,
    Step.DONE: _done,
}
