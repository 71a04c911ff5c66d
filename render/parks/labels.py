"""Each action's words: in a button, a menu or autocomplete, and as a slash command."""

from engine.game import Action
from engine.parks import actions as act
from engine.parks import canteens, paying, prices, supply
from engine.parks.cards import WATER, WILDLIFE, YIELDS, Sip, Site, Tokens
from engine.parks.state import TOKEN_LIMIT, Step
from engine.parks.view import View
from render.kit.words import clip, count
from render.parks import moves, terms
from render.parks.blunders import blunder
from render.parks.phrases import EMOJI, park_face, signs, viewer, year_tiers
from render.parks.terms import sentence, tokens
from render.presenter import Label

COMMANDS: dict[type[Action], str] = {
    act.KeepYear: "Keep one of your two secret Year cards",
    act.Move: "Move one of your hikers to a site further along the trail",
    act.Tent: "Tent Gear: spend your Campfire to use a hiker's site again",
    act.Gather: "Take a site's own tokens, or what your Gear offers instead",
    act.DrawCanteen: "Vista: take the top Canteen",
    act.Photo: "Pay for a Photo, worth 1 point",
    act.Swap: "Swap one token, at the Wildlife site or with a Canteen",
    act.Trade: "Lodge: choose the two tokens to give",
    act.Receive: "Lodge: choose the two tokens to take",
    act.Copy: "River: pay 1 Water to use a site that has a hiker",
    act.Reserve: "Set a Park aside, for you alone to visit later",
    act.Visit: "Pay for a Park, and score its points",
    act.Buy: "Buy a Gear card with Sun",
    act.PayFor: "See the other ways to pay for a Park, Gear, a Photo or the River",
    act.Pay: "Pay with the tokens that you choose",
    act.Fill: "Fill a Canteen with Water gained this turn, and take its reward",
    act.Discard: f"Return a token while you hold more than {TOKEN_LIMIT}",
    act.Back: "Go back without paying or trading",
    act.Done: "Decline what is left of your turn or of a Canteen, or the season's last Photo",
}

_TEXT = 80
_DETAIL = 100
_REWARDS = {Sip.SWAP: f"{canteens.SWAPS} swaps", Sip.WILDLIFE_OR_RESERVE: "swap or reserve"}
_DECLINES = {
    Step.SWAP: Label("Done: no more swaps", "Keep your tokens as they are"),
    Step.WILDLIFE_OR_RESERVE: Label("Done: take neither", "The Canteen stays filled"),
    Step.CAMERA: Label("Done: no Photo", "Keep your tokens and end the season"),
}


def label(view: View, action: Action) -> Label:
    found = _at_a_site(view, action) or _purchase(view, action) or _other(view, action)
    if warning := blunder(view, action):
        found = Label(found.text, f"{warning}. {found.detail}", "⚠️")
    return Label(clip(found.text, _TEXT), clip(found.detail, _DETAIL), found.emoji)


def _at_a_site(view: View, action: Action) -> Label | None:
    match action:
        case act.Move() | act.Tent():
            return moves.label(view, action)
        case act.Gather(None):
            assert view.turn.site
            own = supply.available(view, YIELDS[view.turn.site])
            return Label(f"Take {tokens(own)}", "The site's own tokens", EMOJI[own[0]])
        case act.Gather(int(gear)):
            card = view.cards.gear[gear]
            text = f"Take {tokens(supply.available(view, card.tokens) or card.tokens)}"
            return Label(f"{text}: {card.name}", "Instead of the site's own", EMOJI[card.tokens[0]])
        case act.DrawCanteen():
            return Label("Draw a Canteen: free", "Turns 1 Water into a reward once a season", "🍶")
        case act.Swap(give, take):
            detail = "Wildlife pays for any token" if take is WILDLIFE else ""
            return Label(f"Swap {give.title()} for {take.title()}", detail, EMOJI[take])
        case act.Trade(give):
            return Label(f"Give {tokens(give)}", "Next, choose two of the other kinds")
        case act.Receive(take):
            return Label(f"Take {tokens(take)}", f"For {tokens(view.turn.trading)}", EMOJI[take[0]])
        case act.Reserve(None):
            return Label("Reserve unseen: top of deck", "Free; you see it once it is yours", "🔖")
        case act.Reserve(int(park)):
            face = view.cards.parks[park]
            return Label(
                f"Reserve {face.name}", f"Later: {park_face(face)}{_lure(view, park)}", "🔖"
            )
    return None


def _lure(view: View, park: int) -> str:
    token = prices.park_token(view, park)
    return f" · comes with {tokens([token])}" if token else ""


def _cost(view: View, purchase: act.Purchase, price: Tokens) -> Tokens:
    """What would be paid, or else what would have to be."""
    paid = paying.natural_payment(view, viewer(view), purchase)
    return price if paid is None else paid


def _pay(words: str, paid: Tokens) -> str:
    return f"pay {words}" if paid else "free"


def _purchase(view: View, action: Action) -> Label | None:
    me = viewer(view)
    match action:
        case act.Visit(park):
            face, paid = (
                view.cards.parks[park],
                _cost(view, action, prices.park_price(view, me, park)),
            )
            text = f"Visit {face.name} (+{face.points}): {_pay(signs(paid), paid)}"
            detail = f"{count(face.points, 'point')}: {_pay(tokens(paid), paid)}{_lure(view, park)}"
            return Label(text, detail, "🏞️")
        case act.Buy(gear):
            card, paid = (
                view.cards.gear[gear],
                _cost(view, action, prices.gear_price(view, me, gear)),
            )
            return Label(f"Buy {card.name}: {_pay(tokens(paid), paid)}", terms.gear(card), "🎒")
        case act.Photo():
            paid = _cost(view, action, ())
            cost = tokens(paid) if paid else count(prices.photo_price(view, me), "token")
            camera = view.turn.site is Site.VISTA and view.camera != me.seat
            return Label(f"Photo (+1): pay {cost}", "1 point" + ", and the Camera" * camera, "📷")
        case act.Copy(site):
            paid = _cost(view, action, (WATER,))
            text = f"Copy {site.title()}: {moves.brief(site)}, for {tokens(paid)}"
            return Label(text, sentence(terms.site(site)), moves.EMOJI[site])
        case act.PayFor():
            text = f"Pay another way: {purpose(view, action.purchase)}"
            return Label(text, "Choose which tokens to spend", "🔀")
        case act.Pay():
            return Label(f"Pay {tokens(action.tokens)}")
    return None


def purpose(view: View, purchase: act.Purchase) -> str:
    match purchase:
        case act.Visit(park):
            return f"visit {view.cards.parks[park].name}"
        case act.Buy(gear):
            return f"buy {view.cards.gear[gear].name}"
        case act.Copy(site):
            return f"copy {terms.the(site)}"
        case act.Photo():
            return "take a Photo"


def _other(view: View, action: Action) -> Label:
    match action:
        case act.KeepYear(year):
            card = view.cards.years[year]
            return Label(f"Keep {card.name}", year_tiers(card))
        case act.Fill(number):
            canteen = view.cards.canteens[number]
            reward = _REWARDS.get(canteen.effect, f"+{tokens(canteen.tokens)}")
            cost = "Free" if canteens.from_bottle(view) else "Spend 1 Water"
            return Label(
                f"Fill {canteen.name}: {reward}", f"{cost}: {terms.canteen(canteen)}", "🍶"
            )
        case act.Discard(token):
            held = f"You hold {viewer(view).pack[token]}"
            return Label(f"Discard 1 {token.title()}", held, EMOJI[token])
        case act.Back():
            return Label("Back", "Nothing is paid", "↩️")
        case act.Done():
            return _DECLINES.get(view.turn.step, Label("Done: end my turn", "Keep what you hold"))
    raise ValueError(f"no words for {action}")
