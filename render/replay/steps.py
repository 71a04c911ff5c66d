"""A record as a series of steps: one each time that the table stops waiting for someone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.game import Event, Secret
from engine.record import Record, replay
from render.games import PRESENTERS
from render.kit.chart import lead_chart
from render.kit.words import escape
from render.presenter import Scene
from render.text import _


@dataclass(frozen=True, slots=True)
class Step:
    """One step of a replay. Its pictures can be drawn only until the next is asked for."""

    story: list[str]  # markdown: what has happened since the last step, secrets too
    scores: list[int]
    final: bool
    table: Scene
    recap: list[Scene]
    seats: list[list[Scene]]  # each one's board and secrets


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with their seat's number for any that are shared."""
    return [f"{name} {n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def _secrets(scene: Scene, name: str) -> Scene:
    note = _("As only {name} saw it", name=escape(name))
    return replace(scene, text=f"-# 🔒 {note}\n{scene.text}")


def steps(record: Record, places: Sequence[int] | None = None) -> Iterator[Step]:
    """A record's steps, in order. Raises `BadRecord`."""
    moments = replay(record)
    state, opening = next(moments)
    shown, names = PRESENTERS[record.game], told_apart(record.players)
    game = shown.game
    history = [game.scores(state)]
    public: list[Event] = []  # since the wait opened
    hands: list[list[Scene]] = [[] for _name in names]

    def step(events: list[Event], *, wait_closed: bool) -> Step:
        view = game.view(state, None)
        public.extend(event for event in events if event.visible_to(None))
        recap = shown.recap(view, public, names) if wait_closed else []
        if wait_closed:
            public.clear()
        final = game.result(state) is not None
        table = shown.table(view, names, places if final else None)
        if final:
            table = replace(table, pictures=[*table.pictures, lead_chart(history, names)])
        story = [
            "🔒 " * isinstance(event, Secret) + line
            for event in events
            if (line := shown.narrate(view, event, names))
        ]
        for seat, name in enumerate(names if game.has_secrets else ()):
            told = (isinstance(event, Secret) and event.visible_to(seat) for event in events)
            if not hands[seat] or any(told):
                hands[seat] = [_secrets(shown.secrets(game.view(state, seat)), name)]
        seats = [[shown.board(view, seat, names), *hand] for seat, hand in enumerate(hands)]
        return Step(story, game.scores(state), final, table, recap, seats)

    yield step(opening, wait_closed=True)
    wait, waiting, events = game.wait_number(state), game.waiting(state), []
    for number, (_state, happened) in enumerate(moments, 1):
        events += happened
        history.append(game.scores(state))
        before, wait = wait, game.wait_number(state)
        finished = len(game.waiting(state)) < len(waiting)
        waiting = game.waiting(state)
        if wait != before or finished or number == len(record.moves):
            yield step(events, wait_closed=wait != before)
            events = []
