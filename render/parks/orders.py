"""The sheet on which a player queues moves, and the notices of those that are dropped."""

from collections.abc import Callable

from engine.game import Refusal
from engine.parks import actions as act
from engine.parks import orders as q
from engine.parks.cards import WILDLIFE, YIELDS
from engine.parks.orders import Choice, Cost, Extras, Queue, QueueEnded
from engine.parks.state import Player, Step
from engine.parks.view import View
from render.kit.words import Section, fitted, short, small
from render.parks import moves, refusals, terms
from render.parks.labels import clipped
from render.parks.viewer import viewer
from render.presenter import PANEL, Edits, Label, OrderSheet, Scene
from render.text import N_, _, ngettext

_DOUBT = "⚠️"
_EXTRAS = {
    Extras.FILL: (
        N_("Fill Canteens"),
        N_("Fresh Water fills the Canteens that give tokens."),
        "🍶",
    ),
    Extras.SKIP: (N_("Keep the Water"), N_("Fresh Water is kept, and fills no Canteen."), "💧"),
    Extras.ASK: (N_("Ask me"), N_("You are asked when a Canteen or a Lens could be used."), "✋"),
}
_UPSETS = {
    QueueEnded.NO_CHOICE_LEFT: N_("No fallback was left, so that turn was yours to play."),
    QueueEnded.HIKERS_MOVED: N_("Your hikers were not where the queue left them."),
    QueueEnded.CALLED_IN: N_("You were called in to Trail End."),
    QueueEnded.SEASON_OVER: N_("The season ended."),
}
_WHY: dict[type[Refusal], str] = {
    q.Passed: N_("That hiker is already there, or past it."),
    q.TakesCampfire: N_("Someone is there, so it would take your Campfire."),
    q.Gone: N_("That is no longer to be had."),
}


def sheet(view: View, orders: Queue) -> OrderSheet:
    if view.finals:
        return OrderSheet(Scene(f"### {_('Queued moves')}\n{_('The game is over.')}"), [])
    queue = orders.current(view)
    route, turns = queue.route(view), len(queue.turns)
    additions = {c: _move(view, route[-1], new.last) for c, new in queue.additions(view).items()}
    controls = [Edits(_("Queue move {number}", number=turns + 1), additions)]
    if turns:
        errands = {c: _errand(view, route[-2], new.last) for c, new in queue.errands(view).items()}
        others = {c: _move(view, route[-2], new.last) for c, new in queue.fallbacks(view).items()}
        buttons = {c: _campfire(new.last) for c, new in queue.campfire(view).items()}
        for code, new in queue.removals(view).items():
            buttons[code] = Label(_("Remove last") if new.turns else _("Clear queue"))
        controls = [
            Edits(_("What to do at {site}", site=terms.site(queue.last.to)), errands),
            Edits(_("Fallback for move {number}", number=turns), others),
            *controls,
            Edits(None, buttons),
        ]
    settings = {code: _setting(new.extras) for code, new in queue.settings(view).items()}
    controls.append(Edits(_("Canteens"), settings))
    return OrderSheet(Scene(_text(view, queue, route)), [c for c in controls if c.codes])


def _setting(extras: Extras) -> Label:
    text, detail, emoji = _EXTRAS[extras]
    return Label(_(text), _(detail), emoji)


def _text(view: View, queue: Queue, route: list[Player]) -> str:
    plan = [
        f"**{number}.** " + "\n↳ ".join(_line(view, me, choice) for choice in choices)
        for number, (choices, me) in enumerate(zip(queue.turns, route, strict=False), 1)
    ]
    notes = []
    if any(_DOUBT in each for each in plan):
        notes.append(f"{_DOUBT} {_('As things stand, it would be dropped.')}")
    if min(route[-1].hikers) == view.end:
        notes.append(_("That brings both hikers to Trail End. A queue lasts one season."))
    elif len(plan) == q.MOST_TURNS:
        notes.append(_("The queue is full."))
    elif not plan:
        notes.append(_("Nothing is queued. A queued move is played as soon as your turn comes."))
    setting = _setting(queue.extras)
    notes.append(f"{setting.emoji} {setting.detail}")
    if view.turn.step is Step.MOVE and view.turn.seat == viewer(view).seat:
        notes.append(_("**It is your turn, so a move queued now is played at once.**"))
    rule = _(
        "Each turn plays its first choice that is legal and costs no more than shown, or else a "
        "fallback (↳). With no choice left, the turn is yours and the queue is cleared. Only you "
        "see this."
    )
    head = Section(f"### {_('Queued moves')}")
    return fitted([[head, Section("", plan), *map(Section, [*notes, small(rule)])]], PANEL.text)[0]


def _line(view: View, me: Player, choice: Choice) -> str:
    if q.passed(view, me.hikers, choice):
        return _("~~{site}~~ (already reached)", site=terms.site(choice.to))
    there = _doing(view, choice, short) or _undecided(choice)
    marks = [_("🔥 if taken")] * choice.campfire + [_DOUBT] * bool(
        q.expected_obstacle(view, me, choice)
    )
    return " · ".join([f"{_path(view, me, choice)}: {there}", *marks])


def _path(view: View, me: Player, choice: Choice) -> str:
    return f"{terms.site(view.trail[me.hikers[choice.hiker]])} → {terms.site(choice.to)}"


def _undecided(choice: Choice) -> str:
    if choice.to in YIELDS:
        return terms.brief(choice.to)
    return _("**You will be asked**") + f" ({_cost(choice.cost)})" * bool(choice.cost.tokens)


def _cost(cost: Cost) -> str:
    wildlife = f" ({terms.amount(WILDLIFE, cost.wildlife)})" * bool(cost.wildlife)
    return terms.any_tokens(cost.tokens) + wildlife


def _doing(view: View, choice: Choice, name: Callable[[str], str] = str) -> str:
    """Empty with no errand."""
    cards, price = view.cards, _cost(choice.cost)
    match choice.errand:
        case act.Gather(int(gear)):
            return f"{terms.tokens(cards.gear[gear].tokens)} ({name(terms.name(cards.gear[gear]))})"
        case act.Gather():
            return terms.action(choice.to)
        case act.DrawCanteen():
            return _("Draw a Canteen")
        case act.Photo():
            return _("Take a Photo for {price}", price=price)
        case act.Swap(give, take):
            return _("Swap {give} for {take}", give=terms.token(give), take=terms.token(take))
        case act.Copy(site):
            return _("Copy {site} for {price}", site=terms.site(site), price=price)
        case act.Visit(park):
            title = name(terms.name(cards.parks[park]))
            return _("Visit {park} for {price}", park=title, price=price)
        case act.Buy(gear):
            return _("Buy {gear} for {price}", gear=name(terms.name(cards.gear[gear])), price=price)
        case act.Reserve(None):
            return _("Reserve the top of the deck")
        case act.Reserve(int(park)):
            return _("Reserve {park}", park=name(terms.name(cards.parks[park])))
    return ""


def _move(view: View, me: Player, choice: Choice) -> Label:
    notes = [terms.action(choice.to)]
    if weather := view.weather[view.trail.index(choice.to)]:
        notes.append(moves.weather(weather))
    if not choice.campfire and q.taken(view, me, choice.to):
        notes.insert(0, _("Only if free"))
    text = _path(view, me, choice) + f" · {_('🔥 if taken')}" * choice.campfire
    return clipped(Label(text, " · ".join(notes), moves.EMOJI[choice.to]))


def _errand(view: View, me: Player, choice: Choice) -> Label:
    match choice.errand:
        case None:
            return Label(_("Ask me"), _("The table waits for your choice"))
        case act.Visit(int(park)) | act.Reserve(int(park)):
            detail = terms.park(view.cards.parks[park])
        case act.Buy(gear):
            detail = terms.gear(view.cards.gear[gear])
        case _:
            detail = ""
    if why := q.expected_obstacle(view, me, choice):
        return clipped(Label(_doing(view, choice), f"{_why(view, why)} {detail}", _DOUBT))
    return clipped(Label(_doing(view, choice), detail))


def _campfire(choice: Choice) -> Label:
    return Label(_("🔥 if taken") if choice.campfire else _("Only if free"))


def notice(view: View, reason: Refusal) -> str | None:
    """None for a reason that has nothing to do with the queue."""
    match reason:
        case q.Dropped(choice, why):
            move = terms.site(choice.to) + f" ({_doing(view, choice, short)})" * bool(choice.errand)
            return " ".join([_("A queued move was dropped: {move}.", move=move), _why(view, why)])
        case q.Abandoned(0, why):
            return _(_UPSETS[why])
        case q.Abandoned(turns, why):
            cleared = ngettext(
                "{count} queued move was cleared.", "{count} queued moves were cleared.", turns
            )
            return " ".join([_(_UPSETS[why]), cleared])
    return None


def _why(view: View, why: Refusal) -> str:
    if isinstance(why, q.Dearer):
        now, was = _cost(why.now), _cost(why.was)
        return _("It would cost {now}, and you queued it for {was}.", now=now, was=was)
    return _(_WHY[type(why)]) if type(why) in _WHY else refusals.refusal(view, why)
