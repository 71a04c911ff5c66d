"""`normal`: a sound regular, who takes points as they come and never looks at the leader."""

from collections.abc import Sequence

from engine.camping.policies import summer, winter
from engine.camping.policies.advisor import Advisor
from engine.camping.state import Sitting
from engine.camping.view import View
from engine.game import Action


def choose(view: View, legal: Sequence[Action], advisor: type[Advisor] = Advisor) -> Action:
    if view.sitting is Sitting.SUMMER:
        return summer.choose(view, legal)
    merits = winter.merits(advisor(view), legal)
    return max(merits, key=merits.__getitem__)
