"""Why the computer would make a move, in a sentence."""

from engine.camping.policies.reasons import Reason, Why
from render.camping.terms import money
from render.text import N_, _
from render.text.formats import decimal

_SENTENCES = {
    # Translators: These follow a hint. "It" is the move that the computer recommends.
    Why.BEST_BUY: N_("It is the best buy: about {figure} points more than saving the {price}."),
    Why.SALE: N_("Removing it should gain you about {figure} points by the end."),
    Why.PROJECT: N_("A token is worth most there: about {figure} points."),
    Why.TRADE: N_("A Project token is worth about {figure} points, more than two spare cards."),
    Why.NOTHING_PAYS: N_("Nothing on sale gains more than keeping your {money}."),
    Why.BEST: N_("It is worth about {figure} points, and the next best choice {other}."),
    Why.LEAST_MISSED: N_("It is the card you can best spare, worth about {figure} points."),
    Why.FUNDRAISING: N_(
        "Points can wait: Fundraising pays {money} every season for each point behind the leader."
    ),
    Why.NO_GAIN: N_("None of the other choices would gain you points."),
    Why.NO_RISK: N_("You risk nothing, since you can give up the new card."),
    Why.LEADER: N_("That rival has the highest score, at {figure}."),
    Why.AVOIDS_FLIP: N_("One more roll would make it unkempt, and {money} is cheap for that."),
    Why.REGAINS_TIDY: N_("For {money}, it helps win back the points for being tidy."),
    Why.COSTLY_ROLL: N_("This roll would cost you points."),
    Why.CHEAP_ROLL: N_("This roll costs you no points."),
    Why.LAST_ROLL: N_("This is probably your last roll, so use Hire Staff now."),
    Why.BAG_ODDS: N_(
        "No site is open, and your bag has {figure} useful tokens against {other} Maintenance."
    ),
    Why.NO_REPAIR_PAYS: N_("No repair is worth its price now, so carry on."),
    Why.GO_ON: N_("There is nothing to decide yet, so carry on."),
}


def hint(reason: Reason) -> str:
    return _(
        _SENTENCES[reason.why],
        figure=_rounded(reason.figure),
        other=_rounded(reason.other),
        money=money(round(reason.figure)),
        price=money(round(reason.other)),
    )


def _rounded(figure: float) -> str:
    # Adding 0 turns the -0.0 of a tiny loss into 0.
    return decimal(round(figure, 1) + 0).replace("-", "−")
