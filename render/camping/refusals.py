"""Why a move is not allowed."""

from engine.camping import actions as act
from engine.camping.cards import PROJECT
from engine.camping.state import Step
from engine.camping.view import View
from engine.game import GameOver, NoSuchChoice, NotNow, Refusal
from render.camping import terms
from render.camping.terms import money
from render.kit.words import lines
from render.text import N_, _

_STEPS = {
    Step.BONUS: N_("First choose which Bonus card to keep."),
    Step.UPKEEP: N_("You are in winter upkeep, and it is not among your moves."),
    Step.DISCARD: N_("First choose a second card to discard, or go back."),
    Step.MARKET: N_("First choose whose bag Online Marketing takes from."),
    Step.POACHED: N_("First choose which of the tokens you took to keep."),
    Step.AMENITY: N_("You are choosing an Amenity to build. Go back to upkeep to buy more."),
    Step.REMOVE: N_("First choose which tokens to remove from your bag."),
    Step.EXCHANGE: N_("First decide whether to swap a Bonus card."),
    Step.GIVE_UP: N_("First choose which Bonus card to give up."),
    Step.READY: N_("Your winter is finished, and you are waiting for the others."),
    Step.ROLL: N_("Summer has begun: first roll the maintenance die."),
    Step.DIE: N_("First decide whether your roll stands."),
    Step.DRAW: N_("You are drawing guests. You can buy in winter, and repair just after a roll."),
    Step.PLACE: N_("First place the token that you drew."),
    Step.DONE: N_("Your summer is finished, and you are waiting for the others."),
}
_PLAIN: dict[type[Refusal], str] = {
    GameOver: N_("This game is over."),
    NoSuchChoice: N_("That is not one of your choices right now."),
    act.SoldOut: N_("You have already bought all there are of that."),
    act.TileTooNew: N_("A tile cannot be improved in the season it arrives."),
    act.DeckEmpty: N_("The Amenity deck is empty."),
    act.NeedsTwoCards: N_("Discarding for a Project token takes two Amenity cards."),
    act.SitesOpen: N_("You cannot stop drawing while you have an open site and capacity left."),
    act.NothingToRepair: N_("You have no worn item that can be repaired."),
    act.NoProjectTokens: N_(
        "You have no Project token. A small project gives one, as does discarding two cards."
    ),
}


def refusal(view: View, reason: Refusal) -> str:
    match reason:
        case NotNow():
            step = _(_STEPS[view.me.step]) if view.me else ""
            return lines(_("You cannot do that now."), step)
        case act.CannotAfford(price, held):
            return _("That costs {price}; you have {money}.", price=money(price), money=money(held))
        case act.LooseTokens(loose):
            return _("Place {tokens} before you end upkeep.", tokens=terms.tokens({PROJECT: loose}))
        case act.TooEarly(season):
            return _("That Amenity cannot be built before season {number}.", number=season)
        case act.NeedsProject(project):
            return _("That Amenity needs {project} completed.", project=terms.project(project))
    return _(_PLAIN[type(reason)])
