"""Why a move is not allowed: in answer to it, and ahead of time in the panel."""

from collections.abc import Sequence

from engine.game import GameOver, NoSuchChoice, NotNow, Offer, Refusal
from engine.parks import actions as act
from engine.parks.cards import Site
from engine.parks.view import View
from render.parks import prompts, terms
from render.text import N_, _

_PLAIN: dict[type[Refusal], str] = {
    GameOver: N_("The game is over."),
    NoSuchChoice: N_("That is not one of your choices right now."),
    act.Occupied: N_("Someone is there, and your Campfire is out."),
    act.CampfireOut: N_("Your Campfire is out."),
    act.NothingToCopy: N_("No hiker is on a site to copy."),
    act.NothingToDo: N_("There is nothing there that you can reserve or pay for."),
    act.NoPhotosLeft: N_("No Photos are left."),
    act.NoCanteensLeft: N_("No Canteens are left."),
    act.NoParksLeft: N_("The Park deck is empty."),
    act.ReserveClosed: N_("A Ranger has closed Reserve at Trail End for this season."),
    act.NoFreshWater: N_("Only Water gained this turn fills a Canteen."),
}


def refusal(view: View, reason: Refusal) -> str:
    match reason:
        case NotNow() if view.me and view.me.seat in (view.choosing or [view.turn.seat]):
            return " ".join([_("You cannot do that now."), prompts.question(view)])
        case NotNow():
            return _("It is not your turn.")
        case act.SupplyEmpty(token):
            return _("The supply has no {token} left.", token=terms.token(token))
        case act.CannotPay(short):
            return _("You are {tokens} short.", tokens=terms.tokens(short))
        case act.TooFewTokens(needed, held):
            return _("You are {tokens} short.", tokens=terms.any_tokens(needed - held))
        case act.NothingToTrade(True):
            return _("You need 2 different tokens, not Wildlife.")
        case act.NothingToTrade():
            return _("You need 2 tokens, not Wildlife.")
        case act.NeededForSite(site):
            return _("You could then not use this site: {site}.", site=terms.site(site))
    return _(_PLAIN[type(reason)])


def closed_sites(offers: Sequence[Offer]) -> dict[Site, Refusal]:
    """The sites ahead that neither hiker may stop at."""
    moves = [(action.to, reason) for action, reason in offers if isinstance(action, act.Move)]
    open_ = {site for site, reason in moves if not reason}
    return {site: reason for site, reason in moves if reason and site not in open_}


def obstacles(view: View, offers: Sequence[Offer]) -> list[str]:
    """Why choices are missing. Nobody misses those that are too dear, dry or a matching pair."""
    found = [
        _("Occupied; your Campfire is out.")
        if isinstance(reason, act.Occupied)
        else f"{terms.site(site)}: {refusal(view, reason)}"
        for site, reason in closed_sites(offers).items()
    ]
    found += [
        refusal(view, reason)
        for action, reason in offers
        if reason
        and not isinstance(action, act.Move | act.Fill | act.Tent)
        and not isinstance(reason, act.CannotPay | act.NothingToTrade)
    ]
    return list(dict.fromkeys(found))
