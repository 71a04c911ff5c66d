"""`normal`: a sound regular, who never turns a paying guest away for the sake of Fundraising.

`hard` chooses in the same way, with weights of its own.
"""

from collections.abc import Sequence

from engine.camping.policies import summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.policies.weights import NORMAL, Weights
from engine.camping.state import Sitting
from engine.camping.view import View
from engine.game import Action


def choose(view: View, legal: Sequence[Action], weights: Weights = NORMAL) -> Action:
    if view.sitting is Sitting.SUMMER:
        return summer.choose(view, legal, weights)
    merits = winter.merits(Advisor(view, weights), legal)
    return max(merits, key=merits.__getitem__)
