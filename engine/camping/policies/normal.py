"""`normal`: a sound regular, who seats every paying guest unless it sees a rival hold back.

`hard` chooses in the same way, with weights of its own.
"""

from collections.abc import Sequence

from engine.camping.policies import summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.weights import NORMAL, SOLO, Weights
from engine.camping.state import Sitting
from engine.camping.view import View
from engine.game import Action


def choose(view: View, legal: Sequence[Action], weights: Weights | None = None) -> Action:
    weights = weights or weights_for(view)
    if view.sitting is Sitting.SUMMER:
        return summer.choose(view, legal, weights)
    merits = winter.merits(Advisor(view, weights), legal)
    return max(merits, key=merits.__getitem__)


def weights_for(view: View) -> Weights:
    return NORMAL if len(view.seats) > 1 else SOLO
