"""The question at each step, put to someone who has not read the rules."""

from collections.abc import Callable, Sequence

from engine.camping import actions as act
from engine.camping import projects, scoring
from engine.camping.bag import no_site_open, tiles_for
from engine.camping.campground import capacity
from engine.camping.cards import ANIMAL, GUESTS, MAINTENANCE, PROJECT, SEASONS
from engine.camping.maintenance import flip_at_stake, on_warning
from engine.camping.state import SITES, Sitting, Step
from engine.camping.view import OPENING_ROLLS, View
from engine.game import Action
from render.camping import terms
from render.camping.narration import sealed
from render.camping.terms import EMOJI, money, points, viewer
from render.kit.words import bold, lines, short, small
from render.text import N_, _, card_name, ngettext
from render.text.formats import listed

Legal = Sequence[Action]


def prompt(view: View, legal: Legal) -> str:
    if view.finals:
        total = points(view.finals[viewer(view).seat].total)
        return _("**The game is over.** You scored {points}.", points=total)
    return _PROMPTS[viewer(view).step](view, legal)


def _no_tile(view: View) -> str:
    warning = _("⚠️ **You have no tile,** so no guest will pay or score.")
    return "" if viewer(view).camp.tiles else warning


def _at_risk(view: View) -> str:
    cards, camp = view.cards, viewer(view).camp
    tracks = [t for n, t in enumerate(cards.maintenance) if on_warning(cards, camp, n)]
    penalty = points(-scoring.UNKEMPT_POINTS)
    if tracks and view.sitting is Sitting.WINTER:
        return _("⚠️ Next summer, rolling an item marked ! would cost {points}.", points=penalty)
    if len(tracks) > 2:
        return _("⚠️ Rolling an item marked ! would cost {points}.", points=penalty)
    items = listed([short(card_name(track.name)) for track in tracks], "or")
    return (
        _("⚠️ Rolling {items} would cost {points}.", items=items, points=penalty) if tracks else ""
    )


def _tidy(have: int) -> str:
    return _(
        "Tidy items: {have}. With {needed} you score {points}.",
        needed=scoring.TIDY_TRACKS,
        points=points(scoring.TIDY_POINTS),
        have=have,
    )


def _repairs(view: View, legal: Legal) -> str:
    """What a repair could save, while one is on offer."""
    camp = viewer(view).camp
    if not any(isinstance(action, act.Repair) for action in legal):
        return ""
    return small(_at_risk(view), "" if scoring.is_tidy(camp) else _tidy(camp.trackers.count(0)))


def _bonus(view: View, legal: Legal) -> str:
    return lines(
        _("**Keep one Bonus card.** It is a secret goal that scores when the game ends."),
        small(_("New to the game? Either will do.")) if not viewer(view).bonuses else "",
    )


def _winter_advice(view: View, legal: Legal) -> str:
    """One line only. An item at risk comes first, since the summer will not stop for it."""
    repairs = _repairs(view, legal).partition("\n")[0]
    if repairs and flip_at_stake(view.cards, viewer(view).camp):
        return repairs
    if act.BuyAmenity() in legal and not terms.can_build(view):
        return small(_("You hold no Amenity that you can build yet."))
    last = _("Each {money} left at the end is 1 point.", money=money(scoring.MONEY_PER_POINT))
    return small(last) if view.season == SEASONS else repairs


def _upkeep(view: View, legal: Legal) -> str:
    camp = viewer(view).camp
    loose = terms.tokens({PROJECT: camp.loose})
    buying = any(isinstance(action, act.Expand) for action in legal)
    if view.season == 1 and buying:
        lesson = _(
            "Each adds {sites} sites, and 1 to the guests that you draw in summer (capacity). "
            "A guest pays only on its own kind.",
            sites=SITES,
        )
        if camp.tiles:
            ask = N_("**Buy another tile, or end your upkeep.**")
            ask = ask if act.Done() in legal else N_("**Buy another tile, or place {tokens}.**")
            return lines(_(ask, tokens=loose), small(_("Guests with no site earn nothing.")))
        return lines(_("**Buy a tile** for the guests in your bag."), small(lesson))
    advice = _winter_advice(view, legal)
    if act.Done() not in legal:
        ask = _("**Spend, and place {tokens}.**", tokens=loose)
        if view.season == 1:
            advice = small(_("A project gives a lasting perk once it has all its tokens."))
    else:
        ask = _("**Spend, or end your upkeep.**")
    return lines(ask, _no_tile(view) or advice)


def _discard(view: View, legal: Legal) -> str:
    first = viewer(view).discarding
    assert first is not None
    return _(
        "**Discard a second card** with {card}, for 1 Project token.",
        card=bold(card_name(view.cards.amenities[first].name)),
    )


def _market(view: View, legal: Legal) -> str:
    return _(
        "**Choose a rival.** You take {count} random tokens from their bag, to keep or not.",
        count=projects.POACHED_TOKENS,
    )


def _poached(view: View, legal: Legal) -> str:
    return _(
        "**You took {tokens}.** What you keep joins your bag; the rest leaves the game.",
        tokens=terms.tokens(viewer(view).camp.poached),
    )


def _amenity(view: View, legal: Legal) -> str:
    if not any(isinstance(action, act.Build) for action in legal):
        ask = _("**You can build no Amenity,** so you may invite a guest into your bag.")
        return lines(ask, _no_tile(view))
    lesson = _("Its tokens join your bag (🔧 is a roll for wear). Each ★ is a point at the end.")
    advice = _no_tile(view) or (small(lesson) if view.season == 1 else "")
    return lines(_("**Build one Amenity, for free.**"), advice)


def _remove(view: View, legal: Legal) -> str:
    choice = viewer(view).choice
    assert choice.card is not None
    stolen = _("A rival took a token that you chose, so choose again.")
    return lines(
        stolen if view.sitting is not Sitting.WINTER else "",
        ngettext(
            "**You may remove {count} token** from your bag.",
            "**You may remove {count} tokens** from your bag.",
            view.cards.amenities[choice.card].amount - len(choice.removals),
        ),
        _no_tile(view)
        or small(_("Remove guests that you have no sites for. Maintenance must stay.")),
    )


def _exchange(view: View, legal: Legal) -> str:
    return _("**You may draw a Bonus card,** then give up any one, even the new one.")


def _give_up(view: View, legal: Legal) -> str:
    return _("**Give up one Bonus card.**") if len(legal) > 2 else _bonus(view, legal)


def _ready(view: View, legal: Legal) -> str:
    if view.sitting is not Sitting.WINTER:
        return _("**You are ready for summer.**")
    return lines(
        _("**You are ready for summer.**"),
        small(
            sealed(view.cards, viewer(view).choice),
            _("You can change it until everyone is ready."),
        ),
        _no_tile(view),
    )


def _roll(view: View, legal: Legal) -> str:
    camp = viewer(view).camp
    ask = _("**Roll for wear: {roll} of {rolls}.**", roll=camp.rolls + 1, rolls=OPENING_ROLLS)
    lesson = _("Each roll wears one item. Then you draw guests. The green button does it all.")
    advice = _repairs(view, legal) or small(lesson if view.season == 1 else _at_risk(view))
    return lines(ask, _no_tile(view), advice)


def _die(view: View, legal: Legal) -> str:
    cards, camp = view.cards, viewer(view).camp
    assert camp.die is not None
    if camp.die in camp.unkempt:
        harm = _("It is already unkempt, so this does no harm.")
    elif on_warning(cards, camp, camp.die):
        harm = _("⚠️ It would become unkempt: {points}.", points=points(scoring.UNKEMPT_POINTS))
    elif camp.trackers[camp.die]:
        harm = _("It would wear by one more space.")
    else:
        harm = lines(_("It would no longer be tidy."), small(_tidy(camp.trackers.count(0))))
    item = short(card_name(cards.maintenance[camp.die].name))
    once = small(_("You can overrule a roll in this way once a season."))
    return lines(_("🎲 **You rolled {item}.**", item=item), harm, once)


def _draw(view: View, legal: Legal) -> str:
    camp, repairs = viewer(view).camp, _repairs(view, legal)
    if not any(camp.bag.values()):
        ask = _("**Your bag is empty.** Make any repairs, then stop.")
    elif no_site_open(camp):
        ask = _("**No site is open.** Stop, or draw on for Project and Amenity tokens.")
    elif repairs:
        ask = _("**Repair now, or draw on.**")
    else:
        left = capacity(view.cards, camp) - camp.seated
        ask = ngettext("**Draw {count} more guest.**", "**Draw {count} more guests.**", left)
    return lines(ask, repairs)


def _place(view: View, legal: Legal) -> str:
    camp, token = viewer(view).camp, viewer(view).camp.drawn
    assert token
    kinds = [camp.tiles[n].kind for n in tiles_for(view.cards, camp, token)]
    if token is ANIMAL:
        advice = _("Its tile then holds only 1 guest, so you lose the other sites for this summer.")
    elif token not in GUESTS:
        advice = _at_risk(view) if token is MAINTENANCE else ""
    elif not kinds:
        advice = _("No open site fits it.")
    elif token in kinds:
        advice = _(
            "A tile with {sites} of its own kind scores {points} more.",
            sites=SITES,
            points=points(scoring.CORRECT_TILE),
        )
    else:
        advice = _(
            "On another kind of tile it spoils the +{points} for {sites} of a kind. In overflow it "
            "earns nothing, and still uses capacity.",
            sites=SITES,
            points=scoring.CORRECT_TILE,
        )
    ask = _("**You drew {token}.** Where does it go?", token=terms.tokens([token]))
    return lines(f"{EMOJI[token]} {ask}", small(advice))


def _done(view: View, legal: Legal) -> str:
    return _("**Your summer is over.** It is scored when everyone has finished.")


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
