"""How Pig is shown."""

from render.kit.words import bold, lines
from render.presenter import Label, Presenter, Scene
from render.text import N_, _
from tests.example.rules import Roll, State


class PigPresenter(Presenter[State]):
    title = "Pig"
    blurb = N_("Roll as often as you dare, then hold. A 1 loses the turn's points. 50 points win.")

    def label(self, view, action, names):
        return Label(_("Roll") if action == Roll() else _("Hold"))

    def narrate(self, view, event, names):
        if event.die is None:
            return _("{name} holds.", name=bold(names[event.seat]))
        return _("{name} rolls a {die}.", name=bold(names[event.seat]), die=event.die)

    def table(self, view, names, places=None):
        order = sorted(range(len(names)), key=lambda n: places[n] if places else -view.scores[n])
        rows = [f"{bold(names[seat])}: {view.scores[seat]}" for seat in order]
        return Scene(lines("### " + _("At stake: {points}", points=view.at_stake), *rows))
