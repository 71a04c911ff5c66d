"""Each action's words: in a button, a menu or autocomplete, and as a slash command."""

from engine.camping import actions as act
from engine.camping import campground, maintenance, projects, scoring, winter
from engine.camping.cards import CABIN, CAMPER, PREMIUM, TENT, Ability, Token
from engine.camping.state import SITES, Phase, Step
from engine.camping.view import View
from engine.game import Action
from render.camping import placing, terms
from render.camping.phrases import EMOJI, a, card_face, gives, name_of, told_apart, viewer
from render.camping.terms import PROJECTS, TOKENS, money
from render.kit.words import clip, count
from render.presenter import Label, Names

COMMANDS: dict[type[Action], str] = {
    act.KeepBonus: "Keep one of the two Bonus cards that you drew",
    act.Expand: "Winter: buy a tile, for 3 more sites and 1 capacity",
    act.Improve: "Winter: turn one of your tiles into another kind, for 1 capacity",
    act.ExtraCapacity: "Winter: buy room for one more guest each summer",
    act.SmallProject: "Winter: buy a small project, for a Project token and 1 capacity",
    act.Work: "Winter: put Project tokens on a project",
    act.TakeBack: "Winter: take back a Project token that you placed this winter",
    act.Market: "Online Marketing: choose whose bag to take tokens from",
    act.KeepTokens: "Online Marketing: choose which of the tokens to keep",
    act.BuyAmenity: "Winter: buy the top card of the Amenity deck",
    act.Discard: "Winter: discard two Amenity cards, one at a time, for a Project token",
    act.RemoveAmenity: "Winter: remove an Amenity that you built, and gain money",
    act.Repair: "Pay to repair worn items, in winter or right after a roll",
    act.Done: "End your winter upkeep, or stop drawing",
    act.Build: "Build an Amenity from your hand",
    act.RemoveToken: "Choose a token for your new Amenity to remove from your bag",
    act.Invite: "Add a guest to your bag when you can build no Amenity",
    act.Pass: "Build nothing, remove no more tokens, or keep your Bonus cards",
    act.Back: "Go back to winter upkeep, or to your choice of Amenity",
    act.ExchangeBonus: "Draw a Bonus card, then choose one to give up",
    act.Roll: "Summer: roll the maintenance die",
    act.Die: "Summer: accept, re-roll or ignore your roll",
    act.Draw: "Summer: draw one token from your bag",
    act.DrawUntil: "Summer: roll, draw and seat guests until there is a real choice",
    act.Place: "Summer: choose where the token that you drew goes",
}

_DETAIL = 100
_ALSO_TAKES = {TENT: "", CAMPER: "; Tents fit", PREMIUM: "; Campers and Tents fit", CABIN: ""}
_ONE_OFF = (Ability.REMOVE, Ability.EXCHANGE, Ability.CASH)
_PASSES = {
    Step.MARKET: Label("Take no tokens", "Leave every bag as it is", "⏭️"),
    Step.AMENITY: Label("Pass: build nothing", "Keep all your cards for a later season"),
    Step.REMOVE: Label("Pass: remove no more", "Leave the rest of your bag as it is"),
    Step.EXCHANGE: Label("Pass: keep what I have", "Leave your Bonus cards as they are"),
}
_VERDICTS = {
    act.Verdict.ACCEPT: Label("Accept the roll", "Let it stand", "✅"),
    act.Verdict.REROLL: Label("Re-roll", "Uses Reliable Wifi for this season", "🎲"),
    act.Verdict.IGNORE: Label("Ignore the roll", "Uses Hire Staff for this season", "🚫"),
}


def label(view: View, action: Action, names: Names) -> Label:
    found = (
        _purchase(view, action)
        or _project(view, action, names)
        or _card(view, action)
        or _step(view, action)
    )
    return Label(found.text, clip(found.detail, _DETAIL), found.emoji)


def _priced(what: str, price: int | None) -> str:
    return f"{what} · {'sold out' if price is None else money(price)}"


def _hosts(view: View, kind: Token) -> str:
    rent = money(scoring.rent(view.cards, viewer(view).camp, kind))
    return f"{TOKENS[kind]}s pay {rent} each here{_ALSO_TAKES[kind]}"


def _purchase(view: View, action: Action) -> Label | None:
    cards, camp = view.cards, viewer(view).camp
    match action:
        case act.Expand(kind):
            text = _priced(f"{TOKENS[kind]} tile", campground.expansion_price(cards, camp, kind))
            return Label(text, f"+{SITES} sites, +1 capacity. {_hosts(view, kind)}", EMOJI[kind])
        case act.Improve(old, new):
            price = campground.improvement_price(cards, camp, new)
            text = _priced(f"{TOKENS[old]} to {TOKENS[new]}", price)
            return Label(text, f"+1 capacity. {_hosts(view, new)}", EMOJI[new])
        case act.ExtraCapacity():
            text = _priced("Extra Capacity +1", campground.extra_capacity_price(cards, camp))
            return Label(text, "Draw one more guest every summer", "👥")
        case act.SmallProject(number):
            price = None if number in camp.small_projects else cards.small_projects[number].price
            text = _priced(name_of(cards.small_projects, number), price)
            return Label(text, "+1 capacity, and a Project token to place now", "🔨")
        case act.BuyAmenity():
            text = _priced("Buy an Amenity card", winter.AMENITY_PRICE)
            return Label(text, "The top card of the deck goes to your hand", EMOJI[Token.AMENITY])
        case act.Discard(None):
            text = _priced("Project token", 2 * winter.AMENITY_PRICE)
            return Label(text, "Buys two Amenity cards and discards them unseen", "🔨")
        case act.Repair():
            return _repair(view, action)
    return None


def _repair(view: View, action: act.Repair) -> Label:
    cards, camp = view.cards, viewer(view).camp
    if action.track is None:
        what, effect = "all", "Every worn item becomes tidy"
    else:
        what, effect = name_of(cards.maintenance, action.track), "It becomes tidy"
        if left := camp.trackers[action.track] - action.spaces:
            what += f" by {action.spaces}"
            effect = f"Its wear drops to {left}: out of danger, but not tidy"
    price = maintenance.repair_price(cards, camp, action)
    return Label(_priced(f"Repair {what}", price), effect, EMOJI[Token.MAINTENANCE])


def _project(view: View, action: Action, names: Names) -> Label | None:
    cards, me = view.cards, viewer(view)
    match action:
        case act.Work(project, tokens):
            left = projects.still_needed(cards, me.camp)[project] - tokens
            text = f"{PROJECTS[project]} · {count(tokens, 'token')}"
            progress = f"Needs {left} more after this" if left else "Completes it"
            wanted = any(cards.amenities[card].needs is project for card in me.hand)
            detail = f"{progress}. {terms.project_effect(project, len(names))}"
            detail += ". A card you hold needs it" if wanted else ""
            return Label(text, detail, EMOJI[Token.PROJECT] if left else "✅")
        case act.TakeBack(project):
            return Label(f"Take back from {PROJECTS[project]}", "Frees 1 Project token", "🔙")
        case act.Market(opponent):
            theirs = terms.tokens(view.seats[opponent].camp.bag | {Token.MAINTENANCE: 0})
            return Label(f"Take from {told_apart(names, opponent)}", theirs)
        case act.KeepTokens(()):
            return Label("Keep none", "They leave the game")
        case act.KeepTokens(kept):
            both = "both: " if len(kept) > 1 else "only " if len(me.camp.poached) > 1 else ""
            return Label(f"Keep {both}{terms.tokens(kept)}", "Into your bag")
    return None


def _card(view: View, action: Action) -> Label | None:
    amenities, bonuses = view.cards.amenities, view.cards.bonuses
    match action:
        case act.KeepBonus(card):
            return Label(f"Keep {name_of(bonuses, card)}", terms.goal(bonuses[card]), "🎯")
        case act.ExchangeBonus(None):
            return Label("Draw a Bonus card", "Then give up any one, even the new one", "🎯")
        case act.ExchangeBonus(int(card)):
            return Label(f"Give up {name_of(bonuses, card)}", terms.goal(bonuses[card]))
        case act.Build(card):
            text = f"Build {name_of(amenities, card)}"
            return Label(text, gives(amenities[card]), EMOJI[Token.AMENITY])
        case act.Discard(int(card)):
            detail = f"2 cards make a Project token. {card_face(amenities[card])}"
            return Label(f"Discard {name_of(amenities, card)}", detail)
        case act.RemoveAmenity(card):
            amenity = amenities[card]
            text = f"Remove {name_of(amenities, card)} · gain {money(winter.AMENITY_REFUND)}"
            ability = "" if amenity.ability in _ONE_OFF else f" and “{terms.ability(amenity)}”"
            return Label(text, f"You lose its {amenity.stars}★{ability}; its tokens stay", "💰")
    return None


def _step(view: View, action: Action) -> Label:
    me = viewer(view)
    match action:
        case act.Done() if me.step is not Step.UPKEEP:
            return Label("Stop drawing", "Ends your summer", "🏁")
        case act.Done() if not me.camp.tiles:
            return Label("End upkeep with no tile", "No guest will pay or score this summer", "⚠️")
        case act.Done():
            return Label("End upkeep", "Next, choose an Amenity to build", "✅")
        case act.RemoveToken(token):
            return Label(f"Remove {a(token)}", "It leaves your bag for good", EMOJI[token])
        case act.Invite(guest):
            return Label(f"Invite {a(guest)}", "It joins your bag for good", EMOJI[guest])
        case act.Pass():
            return _PASSES[me.step]
        case act.Back(Phase.UPKEEP):
            return Label("Back to upkeep", "What you have bought stays bought", "🔙")
        case act.Back():
            return Label("Change my Amenity choice", "Choose again from your hand", "🔄")
        case act.Roll():
            return Label("Roll the die", "It wears one maintenance item", "🎲")
        case act.Die(verdict):
            return _VERDICTS[verdict]
        case act.Draw():
            return Label("Draw one", "One token from your bag", "🎒")
        case act.DrawUntil():
            return Label("Draw until I must choose", "Seats guests on their own kind of tile", "⏩")
        case act.Place(where):
            return placing.label(view, where)
    raise ValueError(f"no label for {action}")
