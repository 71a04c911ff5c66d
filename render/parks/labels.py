"""Each action's words: in a button, a menu or autocomplete, and as a slash command."""

from engine.game import Action
from engine.parks import actions as act
from engine.parks import canteens, paying, prices, supply
from engine.parks.cards import WATER, WILDLIFE, YIELDS, CanteenEffect, Site, Tokens
from engine.parks.state import Step
from engine.parks.view import View
from render.kit.words import clip
from render.parks import moves, regrets, terms
from render.parks.terms import EMOJI, signs, tokens
from render.parks.viewer import viewer
from render.presenter import Label
from render.text import N_, _

COMMANDS: dict[type[Action], str] = {
    act.KeepYear: N_("Keep one of your two secret Year cards"),
    act.Move: N_("Move one of your hikers to a site further along the trail"),
    act.Tent: N_("Tent Gear: spend your Campfire to use a hiker's site again"),
    act.Gather: N_("Take a site's own tokens, or what your Gear offers instead"),
    act.DrawCanteen: N_("Vista: take the top Canteen"),
    act.Photo: N_("Pay for a Photo, worth 1 point"),
    act.Swap: N_("Swap one token for another"),
    act.Trade: N_("Lodge: choose the two tokens to give"),
    act.Receive: N_("Lodge: choose the two tokens to take"),
    act.Copy: N_("River: pay 1 Water to use a site that has a hiker"),
    act.Reserve: N_("Set a Park aside, for you alone to visit later"),
    act.Visit: N_("Pay for a Park, and score its points"),
    act.Buy: N_("Buy a Gear card with Sun"),
    act.PayFor: N_("See the other ways to pay for a Park, Gear, a Photo or the River"),
    act.Pay: N_("Pay with the tokens that you choose"),
    act.Fill: N_("Fill a Canteen with Water gained this turn, and take its reward"),
    act.Discard: N_("Return a token while you hold too many"),
    act.Back: N_("Go back without paying or trading"),
    act.Done: N_("Decline what is left of your turn or of a Canteen, or the season's last Photo"),
}

_DECLINES = {
    Step.LODGE: N_("No more swaps"),
    Step.SWAP: N_("No more swaps"),
    Step.WILDLIFE_OR_RESERVE: N_("Take neither"),
    Step.CAMERA: N_("No Photo"),
}


def clipped(label: Label) -> Label:
    return Label(
        clip(label.text, 80), clip(label.detail, 100), label.emoji, label.number, label.aliases
    )


def label(view: View, action: Action) -> Label:
    found = _with_tokens(view, action) or _purchase(view, action) or _other(view, action)
    if warning := regrets.warning(view, action):
        found = Label(found.text, f"{warning} {found.detail}", "⚠️", found.number, found.aliases)
    return clipped(found)


def _spelt(some: Tokens) -> list[str]:
    """Such as "forest forest", in either order."""
    words = [terms.token(kind) for kind in some]
    return [" ".join(words), " ".join(reversed(words)), tokens(some)]


def _take(some: Tokens, detail: str, *aliases: str) -> Label:
    text = _("Take {tokens}", tokens=tokens(some))
    return Label(text, detail, EMOJI[some[0]], aliases=[*_spelt(some), *aliases])


def _with_tokens(view: View, action: Action) -> Label | None:
    match action:
        case act.Gather(None):
            assert view.turn.site
            own = YIELDS[view.turn.site]
            return _take(supply.available(view, own) or own, "")
        case act.Gather(int(gear)):
            card = view.cards.gear[gear]
            some, name = supply.available(view, card.tokens) or card.tokens, terms.name(card)
            text = f"{tokens(some)}: {name}"
            return Label(text, terms.gear(card), EMOJI[some[0]], aliases=[name, *_spelt(some)])
        case act.Swap(give, take):
            first, second = terms.token(give), terms.token(take)
            aliases = [
                f"{first} {second}",
                _("{first} to {second}", first=first, second=second),
                _("Swap {give} for {take}", give=first, take=second),
            ]
            if give is take is WILDLIFE:
                return Label(_("Keep my tokens"), aliases[-1], aliases=[*aliases, first])
            # Where all swaps give Wildlife, the short form lets two buttons share a line.
            if take is WILDLIFE:
                return Label(f"{first} → {EMOJI[take]}", aliases[-1], aliases=[*aliases, first])
            return Label(aliases[-1], emoji=EMOJI[take], aliases=aliases)
        case act.Trade(give):
            return Label(_("Give {tokens}", tokens=tokens(give)), aliases=_spelt(give))
        case act.Receive(take):
            return _take(take, "")
        case act.Pay():
            text = _("Pay {tokens}", tokens=signs(action.tokens))
            return Label(text, tokens(action.tokens), aliases=_spelt(action.tokens))
        case act.Discard(token):
            text = _("Discard {tokens}", tokens=terms.amount(token, 1))
            return Label(text, emoji=EMOJI[token], aliases=[terms.token(token)])
    return None


def _cost(view: View, purchase: act.Purchase, price: Tokens) -> Tokens:
    """What would be paid, or else what would have to be."""
    paid = paying.natural_payment(view, viewer(view), purchase)
    return price if paid is None else paid


def _park_detail(view: View, park: int, price: Tokens) -> str:
    detail, token = terms.park(view.cards.parks[park], price), prices.park_token(view, park)
    return f"{detail} · {terms.comes_with(token)}" if token else detail


def subject(view: View, purchase: act.Purchase) -> str:
    """The name of what is paid for."""
    match purchase:
        case act.Visit(park):
            return terms.name(view.cards.parks[park])
        case act.Buy(gear):
            return terms.name(view.cards.gear[gear])
        case act.Copy(site):
            return terms.site(site)
        case act.Photo():
            return _("Photo")


def _purchase(view: View, action: Action) -> Label | None:
    if isinstance(action, act.PayFor):
        name = subject(view, action.purchase)
        place = moves.number(view, action.which) if isinstance(action.which, Site) else None
        text = _("{name}: pay another way", name=name)
        return Label(text, _("Choose which tokens to spend"), "🔀", place, [name])
    if not isinstance(action, act.Purchase):
        return None
    me, name = viewer(view), subject(view, action)
    match action:
        case act.Visit(park):
            paid = _cost(view, action, icons := prices.park_price(view, me, park))
            # The whole price would not fit a button, and the picture has it.
            text = _("Visit {park}", park=name)
            if stand_ins := prices.less(paid, icons):
                given, asked = terms.icons(stand_ins), terms.icons(prices.less(icons, paid))
                # Translators: {given} stands in for {asked}. Both are icons of tokens.
                text = _("Visit {park} ({given} for {asked})", park=name, given=given, asked=asked)
            return Label(text, _park_detail(view, park, paid), "🏞️", aliases=[name])
        case act.Buy(gear):
            paid = _cost(view, action, prices.gear_price(view, me, gear))
            text = _("Buy {gear} for {price}", gear=name, price=signs(paid))
            return Label(text, terms.gear(view.cards.gear[gear]), "🎒", aliases=[name])
        case act.Photo():
            paid = _cost(view, action, ())
            price = signs(paid) if paid else terms.any_tokens(prices.photo_price(view, me))
            return Label(_("Take a Photo for {price}", price=price), terms.points(1), "📷")
        case act.Copy(site):
            price = signs(_cost(view, action, (WATER,)))
            text = _("Copy {site} for {price}", site=name, price=price)
            place = moves.number(view, site)
            return Label(text, terms.action(site), moves.EMOJI[site], place, [name])


def _other(view: View, action: Action) -> Label:
    match action:
        case act.Move() | act.Tent():
            return moves.label(view, action)
        case act.KeepYear(year):
            name, goal = terms.name(view.cards.years[year]), terms.goal(view.cards.years[year])
            return Label(_("Keep {year}", year=name), goal, aliases=[name])
        case act.DrawCanteen():
            return Label(_("Draw a Canteen"), _("Turns 1 Water into a reward once a season"), "🍶")
        case act.Reserve(None):
            return Label(_("Reserve the top of the deck"), _("You see it once it is yours"), "🔖")
        case act.Reserve(int(park)):
            name = terms.name(view.cards.parks[park])
            text = _("Reserve {park}", park=name)
            detail = _park_detail(view, park, prices.park_price(view, viewer(view), park))
            return Label(text, detail, "🔖", aliases=[name])
        case act.Fill(number):
            card = view.cards.canteens[number]
            text = _("Fill {canteen}", canteen=terms.name(card))
            if card.effect is CanteenEffect.GAIN:
                text += f": +{signs(card.tokens)}"
            cost = _("Fill a Canteen free") if canteens.from_bottle(view) else _("Uses 1 Water")
            return Label(text, f"{terms.canteen(card)} · {cost}", "🍶", aliases=[terms.name(card)])
        case act.Back():
            return Label(_("Back"), emoji="↩️")
        case act.Done():
            return Label(_(_DECLINES.get(view.turn.step, N_("End my turn"))))
    raise ValueError(f"no words for {action}")
