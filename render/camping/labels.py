"""Each action's words, in a button, a menu or autocomplete."""

from collections.abc import Sequence
from dataclasses import replace

from engine.camping import actions as act
from engine.camping import campground, maintenance, projects, scoring, winter
from engine.camping.actions import Spot, Verdict
from engine.camping.cards import ANIMAL, GUESTS, PROJECT, SEASONS, Ability, Token
from engine.camping.state import SITES, Phase, Step, Tile
from engine.camping.view import View
from engine.game import Action
from render.camping import terms
from render.camping.pictures.tiles import numbered
from render.camping.terms import EMOJI, dotted, money, title, viewer
from render.kit.words import clip
from render.presenter import Label, Names
from render.text import N_, _, ngettext

_DETAIL = 100
_ONE_OFF = (Ability.REMOVE, Ability.EXCHANGE, Ability.CASH)

# The text, detail and emoji of actions whose words never change.
_FIXED: dict[Action, tuple[str, str, str | None]] = {
    act.ExchangeBonus(): (N_("Draw a Bonus card"), N_("Then give up any one"), "🎯"),
    act.Back(Phase.UPKEEP): (N_("Back to upkeep"), N_("What you bought stays bought"), None),
    act.Back(Phase.AMENITY): (N_("Change my Amenity"), N_("Choose again from your hand"), None),
    act.KeepTokens(()): (N_("Keep none"), N_("They leave the game"), None),
    act.Roll(): (N_("Roll the die"), N_("It wears one maintenance item"), None),
    act.Die(Verdict.ACCEPT): (N_("Accept the roll"), N_("Let it stand"), "✅"),
    act.Die(Verdict.REROLL): (N_("Re-roll"), N_("Uses Reliable Wifi for this season"), "🎲"),
    act.Die(Verdict.IGNORE): (N_("Ignore the roll"), N_("Uses Hire Staff for this season"), "🚫"),
    act.Draw(): (N_("Draw one"), N_("One token from your bag"), None),
    act.DrawUntil(): (
        N_("Draw until I must choose"),
        N_("Seats guests on their own kind of tile"),
        "⏩",
    ),
    # Translators: Overflow is the car park for guests who get no site.
    act.Place(Spot.OVERFLOW): (N_("Overflow"), N_("No money or points; uses 1 capacity"), "🚫"),
    act.Place(Spot.BAG): (N_("Put back in the bag"), N_("Uses Pet Friendly"), "🔄"),
}
_PASSES = {
    Step.MARKET: N_("Take nothing"),
    Step.AMENITY: N_("Build nothing"),
    Step.REMOVE: N_("Remove no more"),
    Step.EXCHANGE: N_("Keep what I have"),
}


def label(view: View, action: Action, names: Names) -> Label:
    if action in _FIXED:
        text, detail, emoji = _FIXED[action]
        return Label(_(text), _(detail), emoji)
    found = (
        _purchase(view, action)
        or _project(view, action, names)
        or _card(view, action)
        or _step(view, action)
    )
    detail = clip(found.detail, _DETAIL)
    return found if detail == found.detail else replace(found, detail=detail)


def _priced(what: str, price: int | None) -> str:
    return dotted(what, _("sold out") if price is None else money(price))


def _rent(view: View, kind: Token) -> str:
    rent = money(scoring.rent(view.cards, viewer(view).camp, kind))
    return _("{guests} pay {money} each here", guests=_(terms.GUEST_PLURALS[kind]), money=rent)


def _typed(token: Token) -> list[str]:
    return [terms.kind(token), *([_(terms.GUEST_PLURALS[token])] if token in GUESTS else [])]


def _purchase(view: View, action: Action) -> Label | None:
    cards, camp, capacity = view.cards, viewer(view).camp, _("+{amount} capacity", amount=1)
    match action:
        case act.Expand(kind):
            text = _priced(terms.tile(kind), campground.expansion_price(cards, camp, kind))
            detail = dotted(_("+{count} sites", count=SITES), capacity, _rent(view, kind))
            return Label(text, detail, EMOJI[kind], aliases=[*_typed(kind), terms.tile(kind)])
        case act.Improve(old, new):
            kinds = {"old": terms.kind(old), "new": terms.kind(new)}
            price = campground.improvement_price(cards, camp, new)
            # Translators: Turns a tile of one kind into another.
            text = _priced(_("Improve {old} to {new}", **kinds), price)
            # Translators: Never shown. It is one way in which a player might type this move.
            aliases = [_("{old} to {new}", **kinds)]
            return Label(text, dotted(capacity, _rent(view, new)), "🔼", aliases=aliases)
        case act.ExtraCapacity():
            text = _priced(_("Extra Capacity"), campground.extra_capacity_price(cards, camp))
            later = cards.extra_capacity[camp.extra_capacity + 1 :]
            then = _("The next costs {money}", money=money(later[0])) if later else ""
            return Label(text, dotted(_("Draw one more guest every summer"), then), "👥")
        case act.SmallProject(number):
            price = None if number in camp.small_projects else cards.small_projects[number].price
            name = title(cards.small_projects, number)
            detail = _("Small project: +1 capacity, and a Project token to place")
            return Label(_priced(name, price), detail, "🔨", aliases=[name])
        case act.BuyAmenity():
            text = _priced(_("Buy an Amenity card"), winter.AMENITY_PRICE)
            return Label(text, _("A random card goes to your hand"), EMOJI[Token.AMENITY])
        case act.Discard(None):
            text = _priced(_("Buy a Project token"), 2 * winter.AMENITY_PRICE)
            return Label(text, _("Buys two Amenity cards and discards them unseen"), EMOJI[PROJECT])
        case act.Repair():
            return _repair(view, action)
    return None


def _repair(view: View, action: act.Repair) -> Label:
    cards, camp = view.cards, viewer(view).camp
    price = maintenance.repair_price(cards, camp, action)
    if action.track is None:
        # Translators: Never shown. A player types it to repair everything.
        aliases = [_("all")]
        return Label(_priced(_("Repair all"), price), _("Worn items become tidy"), aliases=aliases)
    item = title(cards.maintenance, action.track)
    if action.spaces == camp.trackers[action.track]:
        text = _priced(_("Repair {item}", item=item), price)
        return Label(text, _("It becomes tidy"), "🔧", aliases=[item])
    text = _priced(_("Repair {item} by {spaces}", item=item, spaces=action.spaces), price)
    return Label(text, _("Safe from the next roll, but not tidy"), "🔧")


def _project(view: View, action: Action, names: Names) -> Label | None:
    cards, me = view.cards, viewer(view)
    match action:
        case act.Work(project, tokens):
            name, cost = terms.project(project), cards.projects[project]
            left = projects.still_needed(cards, me.camp).get(project, tokens) - tokens
            wanted = any(cards.amenities[card].needs is project for card in me.hand)
            detail = dotted(
                terms.effect(cards, project, len(names)),
                _("Reaches {placed}/{cost}", placed=cost - left, cost=cost)
                if left
                else _("Completes it"),
                _("A card of yours needs it") if wanted else "",
            )
            text = dotted(name, ngettext("{count} token", "{count} tokens", tokens))
            return Label(text, detail, EMOJI[PROJECT] if left else "✅", aliases=[name])
        case act.TakeBack(project):
            name = terms.project(project)
            text = _("Take back from {project}", project=name)
            return Label(text, _("Frees 1 Project token"), "🔙", aliases=[name])
        case act.Market(opponent):
            name = terms.told_apart(names, opponent)
            theirs = terms.tokens(view.seats[opponent].camp.bag | {Token.MAINTENANCE: 0})
            return Label(_("Take from {name}", name=name), theirs, aliases=[name])
        case act.KeepTokens(kept):
            text = _("Keep {tokens}", tokens=terms.tokens(kept))
            aliases = _typed(kept[0]) if len(kept) == 1 else []
            return Label(text, _("Into your bag"), aliases=aliases)
    return None


def _card(view: View, action: Action) -> Label | None:
    amenities, bonuses, me = view.cards.amenities, view.cards.bonuses, viewer(view)
    deck: Sequence[terms.Named]
    match action:
        case act.KeepBonus(card):
            text, deck, detail = N_("Keep {card}"), bonuses, terms.goal(bonuses[card])
        case act.ExchangeBonus(int(card)) if len(held := me.bonuses + me.offered) == 2:
            # Worded like the first choice between two Bonus cards. A typed name still gives it up.
            name, kept = title(bonuses, card), title(bonuses, held[held[0] == card])
            return Label(
                _("Keep {card}", card=kept), _("Give up {card}", card=name), aliases=[name]
            )
        case act.ExchangeBonus(int(card)):
            text, deck, detail = N_("Give up {card}"), bonuses, terms.goal(bonuses[card])
        case act.Build(card):
            text, deck, detail = N_("Build {card}"), amenities, terms.gives(amenities[card])
        case act.Discard(int(card)):
            text, deck, face = N_("Discard {card}"), amenities, amenities[card]
            lacking = terms.needs(face, view.season, me.camp.completed)
            trade = _("2 cards make a Project token")
            detail = dotted(trade, f"{face.stars}★", terms.ability(face), lacking)
        case act.RemoveAmenity(card):
            text, deck, face = N_("Remove {card} · gain {money}"), amenities, amenities[card]
            lasting = "" if face.ability in _ONE_OFF else terms.ability(face)
            lost = _("You lose: {things}", things=dotted(f"{face.stars}★", lasting))
            detail = dotted(lost, _("Its tokens stay in your bag"))
        case _:
            return None
    name = title(deck, card)
    return Label(_(text, card=name, money=money(winter.AMENITY_REFUND)), detail, aliases=[name])


def _step(view: View, action: Action) -> Label:
    me = viewer(view)
    match action:
        case act.Done() if me.step is not Step.UPKEEP:
            return Label(_("Stop drawing"), _("Ends your summer"))
        case act.Done() if not me.camp.tiles:
            return Label(_("End upkeep with no tile"), _("No guest will pay or score"), "⚠️")
        case act.Done():
            return Label(_("End upkeep"), _("Next, choose an Amenity to build"))
        case act.RemoveToken(token):
            text = _("Remove {tokens}", tokens=terms.tokens([token]))
            return Label(text, _("It leaves your bag"), EMOJI[token], aliases=_typed(token))
        case act.Invite(guest):
            text = _("Invite {tokens}", tokens=terms.tokens([guest]))
            return Label(text, _("Into your bag"), EMOJI[guest], aliases=_typed(guest))
        case act.Pass() if me.step is Step.AMENITY and not terms.can_build(view):
            return Label(_("Invite nobody"))
        case act.Pass():
            return Label(_(_PASSES[me.step]))
        case act.Place(Spot.ASIDE):
            return _aside(view)
        case act.Place(int(index)):
            return _on_tile(view, index)
    raise ValueError(f"no label for {action}")


def _aside(view: View) -> Label:
    token = viewer(view).camp.drawn
    if token is ANIMAL:
        return Label(_("Let it go"), _("It scores nothing"), "🚫", aliases=[_("Set aside")])
    if token is Token.MAINTENANCE:
        return Label(_("Set aside and roll"), _("It wears one maintenance item"), "🎲")
    if view.season == SEASONS:
        return Label(_("Set aside and keep"), _("It scores 1 point at the end"))
    return Label(_("Set aside and keep"), _("You use it next winter"))


def _on_tile(view: View, index: int) -> Label:
    camp = viewer(view).camp
    after = camp.copy()
    tile, filled = camp.tiles[index], after.tiles[index]
    if camp.drawn in GUESTS:
        filled.guests.append(camp.drawn)
    else:
        filled.animals += 1
    now, then = (scoring.tally(view.cards, each, most_premiums=False) for each in (camp, after))
    # Translators: Points gained, abbreviated. Keep it one word, with no space after the number.
    gain = _("+{points}pt", points=then.points - now.points)
    gain = gain if camp.drawn is ANIMAL else f"{money(then.income - now.income)}, {gain}"
    name = numbered(camp, index)
    # Translators: Never shown. It is one way in which a player might type this move.
    aliases = [name, _("tile {number}", number=index + 1), terms.tile(tile.kind)]
    return Label(dotted(name, gain), _filling(tile, filled), EMOJI[tile.kind], index + 1, aliases)


def _filling(before: Tile, after: Tile) -> str:
    """What the move does to the points for a tile that is filled correctly."""

    def spoiled(tile: Tile) -> bool:
        return bool(tile.animals) or any(guest is not tile.kind for guest in tile.guests)

    if after.filled_correctly:
        text = N_("Includes the +{points} for {guests} here")
    elif spoiled(before):
        text = N_("Nothing left to spoil here")
    elif spoiled(after):
        text = N_("Spoils the +{points} for {guests} here")
    else:
        text = N_("{open} short of the +{points} for {guests} here")
    guests = terms.tokens({before.kind: SITES})
    return _(text, points=scoring.CORRECT_TILE, guests=guests, open=after.open_sites)
