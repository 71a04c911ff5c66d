"""The sheet on which a player queues moves, and the notices of those that are dropped."""

from collections.abc import Callable

from engine.game import Refusal
from engine.parks import actions as act
from engine.parks import orders as q
from engine.parks.cards import YIELDS
from engine.parks.orders import Choice, Cost, Extras, Queue, Upset
from engine.parks.state import Player, Step
from engine.parks.view import View
from render.kit.words import clip, count, short
from render.parks import moves, refusals, terms
from render.parks.phrases import Section, fitted, park_face, season, viewer
from render.parks.terms import sentence, the
from render.presenter import PANEL, Edits, Label, OrderSheet, Scene

_TEXT = 80
_DETAIL = 100
_DOUBT = "⚠️"
_RULE = (
    "-# Each turn plays its first choice that is legal and costs no more than shown. After a "
    "fallback, each hiker goes on from where it stands. If no choice is left, the turn is yours "
    "and the queue is cleared. Only you see this."
)
_EXTRAS = {
    Extras.FILL: Label("Fill Canteens", "Those that give tokens; then end the turn", "🍶"),
    Extras.SKIP: Label("Keep the Water", "Fill no Canteen, and end the turn", "💧"),
    Extras.ASK: Label("Ask me", "Hand the turn back if a Canteen or a Lens could be used", "✋"),
}
_UPSETS = {
    Upset.HIKERS_MOVED: "your hikers are not where the queue left them",
    Upset.CALLED_IN: "you were last on the trail, and were called in to Trail End",
    Upset.SEASON_OVER: "the season has ended",
}
_WHY: dict[type[Refusal], str] = {
    q.Passed: "That hiker is already there, or past it.",
    q.TakesCampfire: "Someone is there, so it would take your Campfire.",
    q.Gone: "That is no longer to be had.",
}


def sheet(view: View, orders: Queue) -> OrderSheet:
    if view.finals:
        return OrderSheet(Scene("### Queued moves\nThis game is over."), [])
    queue = orders.current(view)
    route, turns = queue.route(view), len(queue.turns)
    additions = {c: _move(view, route[-1], new.last) for c, new in queue.additions(view).items()}
    controls = [Edits(f"Queue move {turns + 1}", additions)]
    if turns:
        errands = {c: _errand(view, route[-2], new.last) for c, new in queue.errands(view).items()}
        others = {c: _move(view, route[-2], new.last) for c, new in queue.fallbacks(view).items()}
        buttons = {c: _campfire(new.last) for c, new in queue.campfire(view).items()}
        for code, new in queue.removals(view).items():
            buttons[code] = Label("Remove last" if new.turns else "Clear queue")
        controls = [
            Edits(f"Choose what to do at {the(queue.last.to)}", errands),
            Edits(f"Add a fallback for move {turns}", others),
            *controls,
            Edits(None, buttons),
        ]
    settings = {code: _EXTRAS[new.extras] for code, new in queue.settings(view).items()}
    controls.append(Edits(f"With fresh Water: {_EXTRAS[queue.extras].text}", settings))
    return OrderSheet(Scene(_text(view, queue, route)), [c for c in controls if c.codes])


def _text(view: View, queue: Queue, route: list[Player]) -> str:
    plan = [
        f"**{number}.** " + "\n↳ else ".join(_line(view, me, choice) for choice in choices)
        for number, (choices, me) in enumerate(zip(queue.turns, route, strict=False), 1)
    ]
    notes = [f"{_DOUBT} As things stand, it would be dropped."] * any(_DOUBT in p for p in plan)
    if min(route[-1].hikers) == view.end:
        notes.append("That brings both hikers to Trail End. A queue lasts one season.")
    elif len(plan) == q.MOST_TURNS:
        notes.append("The queue is full.")
    elif not plan:
        notes.append("Nothing is queued. A queued move is played as soon as your turn comes.")
    if view.turn.step is Step.MOVE and view.turn.seat == viewer(view).seat:
        notes.append("**It is your turn, so a move queued now is played at once.**")
    head = Section(f"### Queued moves · {season(view)}")
    return fitted([[head, Section("", plan), *map(Section, [*notes, _RULE])]], PANEL.text)[0]


def _line(view: View, me: Player, choice: Choice) -> str:
    if q.passed(view, me.hikers, choice):
        return f"~~{choice.to.title()}~~ (already reached)"
    there = _doing(view, choice, short) or _undecided(choice)
    marks = " (🔥 if taken)" * choice.campfire + f" {_DOUBT}" * bool(q.doubt(view, me, choice))
    return f"{_path(view, me, choice)}: {there}{marks}"


def _path(view: View, me: Player, choice: Choice) -> str:
    return f"{view.trail[me.hikers[choice.hiker]].title()} → {choice.to.title()}"


def _undecided(choice: Choice) -> str:
    if choice.to in YIELDS:
        return moves.brief(choice.to)
    return "**you will be asked**" + f", for {_cost(choice.cost)}" * bool(choice.cost.tokens)


def _cost(cost: Cost) -> str:
    wildlife = f" ({cost.wildlife} Wildlife)" * bool(cost.wildlife)
    return count(cost.tokens, "token") + wildlife if cost.tokens else "nothing"


def _doing(view: View, choice: Choice, name: Callable[[str], str] = str) -> str:
    """Empty with no errand."""
    cards, price = view.cards, f"for {_cost(choice.cost)}"
    match choice.errand:
        case act.Gather(int(gear)):
            return f"take {terms.tokens(cards.gear[gear].tokens)} ({name(cards.gear[gear].name)})"
        case act.Gather():
            return f"take {moves.brief(choice.to)}"
        case act.DrawCanteen():
            return "draw a Canteen"
        case act.Photo():
            return f"take a Photo {price}"
        case act.Swap(give, take):
            return f"swap {give.title()} for {take.title()}"
        case act.Copy(site):
            return f"copy {the(site)} {price}"
        case act.Visit(park):
            return f"visit {name(cards.parks[park].name)} {price}"
        case act.Buy(gear):
            return f"buy {name(cards.gear[gear].name)} {price}"
        case act.Reserve(park):
            return "reserve " + ("unseen" if park is None else name(cards.parks[park].name))
    return ""


def _move(view: View, me: Player, choice: Choice) -> Label:
    weather = view.weather[view.trail.index(choice.to)]
    notes = [sentence(terms.site(choice.to))]
    notes += [f"{terms.tokens([weather])} lies there now"] if weather else []
    if choice.campfire:
        notes.append("Campfire, if taken")
    elif q.taken(view, me, choice.to):
        notes.append("only if free by then")
    return Label(
        _path(view, me, choice) + " (Campfire)" * choice.campfire,
        clip(" · ".join(notes), _DETAIL),
        "🔥" if choice.campfire else moves.EMOJI[choice.to],
    )


def _errand(view: View, me: Player, choice: Choice) -> Label:
    match choice.errand:
        case None:
            return Label("Ask me", "The hiker moves, and the table waits for your choice")
        case act.Visit(int(park)) | act.Reserve(int(park)):
            detail = park_face(view.cards.parks[park])
        case act.Buy(gear):
            detail = terms.gear(view.cards.gear[gear])
        case _:
            detail = ""
    why = q.doubt(view, me, choice)
    detail = f"{_why(view, why)} {detail}" if why else detail
    text = clip(sentence(_doing(view, choice)), _TEXT)
    return Label(text, clip(detail, _DETAIL), _DOUBT if why else None)


def _campfire(choice: Choice) -> Label:
    site = choice.to.title()
    return Label(
        f"Campfire if {site} is taken" if choice.campfire else f"{site} only if free", emoji="🔥"
    )


def notice(view: View, reason: Refusal) -> str | None:
    """None for a reason that has nothing to do with the queue."""
    match reason:
        case q.Dropped(choice, why):
            doing = f" ({_doing(view, choice, short)})" * bool(choice.errand)
            return f"Your queued move to {the(choice.to)}{doing} was dropped. {_why(view, why)}"
        case q.Abandoned(turns, Upset.NO_CHOICE_LEFT):
            later = f", and your {count(turns, 'later move')} left the queue" * bool(turns)
            return f"No fallback was left, so this turn is yours to play{later}."
        case q.Abandoned(turns, why):
            return f"Your queue of {count(turns, 'move')} was cleared: {_UPSETS[why]}."
    return None


def _why(view: View, why: Refusal) -> str:
    if isinstance(why, q.Dearer):
        return f"It would cost {_cost(why.now)}, and you queued it for {_cost(why.was)}."
    return _WHY.get(type(why)) or refusals.refusal(view, why)
