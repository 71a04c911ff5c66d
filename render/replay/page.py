"""The page itself. It holds all that it needs, and its policy forbids it the network."""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Hashable, Sequence
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any, TypeAlias

from engine.record import Record
from render.games import PRESENTERS
from render.kit import palette, png
from render.kit.canvas import Canvas
from render.kit.words import bold, lines, plain
from render.presenter import Scene
from render.replay import atlas
from render.replay.markup import html
from render.replay.steps import Step, steps, told_apart
from render.text import _, language, pgettext, using
from render.text.formats import listed

Keeper: TypeAlias = Callable[[str, bytes], object]

_HERE = Path(__file__).parent
_FONT = _HERE.parent / "kit" / "fonts" / "BarlowSemiCondensed-ExtraBold.ttf"


class _Scenes:
    """Every scene that the page shows, each once."""

    def __init__(self, keep: Keeper | None) -> None:
        self.atlas = atlas.Atlas()
        self.all: list[dict[str, Any]] = []
        self._numbers: dict[Hashable, int] = {}
        self._keep = keep

    def add(self, scene: Scene, name: str, when: Hashable) -> int:
        """A scene's number. It is drawn again only when its words, or `when`, have changed."""
        number = self._numbers.setdefault((scene.in_words, when), len(self.all))
        if number == len(self.all):
            pictures = []
            for n, picture in enumerate(scene.pictures, 1):
                known = len(self.atlas.pictures)
                pictures.append((self.atlas.add(picture.draw), picture.alt))
                if self._keep and len(self.atlas.pictures) > known:
                    self._keep(f"{name}-{n}.png", picture.draw())
            self.all.append({"html": html(scene.text), "pictures": pictures})
        return number


def _step(scenes: _Scenes, number: int, step: Step) -> dict[str, Any]:
    heading = plain(step.table.text.partition("\n")[0])
    recap = Scene("", [picture for scene in step.recap for picture in scene.pictures])
    table = [
        scenes.add(scene, f"{number:03}-{name}", number)
        for name, scene in (("recap", recap), ("table", step.table))
    ]
    if step.final:
        table.reverse()
    seats = []
    for seat, (board, *secrets) in enumerate(step.seats, 1):
        name = f"{number:03}-seat-{seat}"
        seats.append([scenes.add(board, f"{name}-board", (seat, heading))])
        seats[-1] += [scenes.add(each, f"{name}-secrets", seat) for each in secrets]
    return {
        "heading": heading,
        "story": html("\n".join(step.story)),
        "scores": step.scores,
        "tabs": [table, *seats],
    }


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _badge(seat: int) -> str:
    canvas = Canvas(56, 56, palette.CREAM)
    canvas.badge(seat, 28, 28, 48)
    return f"data:image/png;base64,{_base64(canvas.png())}"


def _labels() -> dict[str, str]:
    """The page's own words, by their placeholders in page.html."""
    return {
        "replay": pgettext("replay", "Replay"),
        "table": pgettext("replay", "Table"),
        "tabs": _("Whose board to show"),
        "story": _("What happened"),
        "more": pgettext("replay", "Show all"),
        "less": pgettext("replay", "Show less"),
        "step": pgettext("replay", "Step"),
        "first": _("First step"),
        "back": _("Previous step"),
        "next": _("Next step"),
        "last": _("Last step"),
        "play": pgettext("replay", "Play"),
        "pause": pgettext("replay", "Pause"),
    }


def _about(record: Record) -> str:
    return _(
        "🔒 marks what was secret at the time. Keys: ← and → step, Home and End jump, 0 shows the "
        "table and 1 to 6 a player, and P plays. Made by Camphost from the seed {seed}.",
        seed=record.seed,
    )


def _ending(record: Record, names: Sequence[str], places: Sequence[int] | None) -> str:
    """Markdown for a game that stopped before its final scores."""
    if record.finished:
        return ""
    winners = [bold(name) for name, place in zip(names, places or (), strict=False) if place == 1]
    return lines(_("This game was ended early."), f"🏆 {listed(winners)}" if winners else "")


def page(record: Record, keep: Keeper | None = None) -> bytes:
    """The page, in the reader's language. Raises `BadRecord`.

    `keep` is given each distinct picture, with a name for its file.
    """
    scenes, names = _Scenes(keep), told_apart(record.players)
    told = [
        _step(scenes, number, step) for number, step in enumerate(steps(record, record.places), 1)
    ]
    told[-1]["story"] += html(_ending(record, names, record.places))
    game = {
        "players": [{"name": name, "badge": _badge(n)} for n, name in enumerate(names)],
        "steps": told,
        "scenes": scenes.all,
        "pictures": scenes.atlas.pictures,
        "plates": scenes.atlas.index(),
        "palette": list(palette.colours()),
    }
    script = (_HERE / "page.js").read_text("utf-8")
    scores = [f"{name} {n}" for name, n in zip(names, record.scores, strict=True)]
    texts = _labels() | {
        "language": language().replace("_", "-"),
        "title": PRESENTERS[record.game].title,
        "players": listed(names),
        "no_script": _(
            "Open this file in a web browser to step through the game. The scores were: {scores}.",
            scores=", ".join(scores),
        ),
        "about": _about(record),
    }
    text = Template((_HERE / "page.html").read_text("utf-8")).substitute(
        {key: escape(text) for key, text in texts.items()},
        font=_base64(_FONT.read_bytes()),
        style=(_HERE / "page.css").read_text("utf-8"),
        script=script,
        script_hash=_base64(sha256(script.encode()).digest()),
        game=_base64(zlib.compress(json.dumps(game).encode(), png.LEVEL)),
        plates=_base64(scenes.atlas.packed()),
    )
    return text.encode(errors="replace")


def page_in(code: str, record: Record) -> bytes:
    """The page in a language, for a worker process, which has no reader of its own."""
    with using(code):
        return page(record)
