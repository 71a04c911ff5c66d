"""The reason for a hint, in a sentence."""

from collections.abc import Sequence

from engine.game import Action
from engine.parks import actions as act
from engine.parks.policies import reasons
from engine.parks.policies.reasons import Motive
from engine.parks.view import View
from render.kit.words import bold
from render.parks import terms
from render.text import N_, _
from render.text.formats import decimal

# Translators: {worth} and {lead} are numbers with one decimal, such as 1.5.
_MOTIVES = {
    Motive.SAVING: N_("This stop is worth about {worth} points, since it helps to pay for {park}."),
    Motive.CANTEEN: N_("This stop is worth about {worth} points, since its Water fills a Canteen."),
    Motive.WEATHER: N_(
        "This stop is worth about {worth} points, and its weather goes to the first to arrive."
    ),
    Motive.SHORT_STEP: N_("This stop is worth about {worth} points, and skips no free site."),
    Motive.LONG_STEP: N_(
        "This stop is worth about {worth} points, which is best even after the sites that it skips."
    ),
    Motive.SHOPPING: N_("You can afford {park} there, so the stop is worth about {worth} points."),
    Motive.GEAR: N_("You can afford useful Gear there, so the stop is worth about {worth} points."),
    Motive.GOING_HOME: N_("Going home is worth about {lead} points more than any other move left."),
    Motive.CHEAPEST: N_("You need this least: any other choice costs about {lead} points more."),
    Motive.MARKER: N_("Reserving also makes you First Hiker, for about {worth} points in all."),
    Motive.YEAR: N_("In a usual game this goal is worth about {lead} points more than the other."),
    Motive.GAIN: N_("It gains about {worth} points, after what it costs."),
    Motive.LEAST_LOSS: N_("Nothing here gains, and this loses least: about {worth} points."),
    Motive.NOTHING_GAINS: N_("Anything else would cost about {lead} points more than it gains."),
}
_GAINS: dict[type[Action], str] = {
    act.Visit: N_("The Park is worth about {worth} points more than the tokens that it takes."),
    act.Buy: N_("From here on it should bring in about {worth} points more than it costs."),
    act.DrawCanteen: N_("From here on a Canteen should bring in about {worth} points."),
}
_CLOSE = 0.05  # points, which would be shown as none


def reason(view: View, legal: Sequence[Action], action: Action) -> str:
    why = reasons.reason(view, legal, action)
    sentence = _MOTIVES[why.motive]
    if why.motive is Motive.GAIN:
        sentence = _GAINS.get(type(action), sentence)
    if (why.lead if "{lead}" in sentence else abs(why.worth)) < _CLOSE:
        return _("It is a close call: no other choice is worth more.")
    park = "" if why.park is None else bold(terms.name(view.cards.parks[why.park]))
    worth, lead = decimal(abs(why.worth), "0.0"), decimal(why.lead, "0.0")
    return _(sentence, worth=worth, lead=lead, park=park)
