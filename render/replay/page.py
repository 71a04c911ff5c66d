"""The page itself. It holds all that it needs, and its policy forbids it the network."""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Hashable
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any, TypeAlias

from engine.record import Record
from render.games import PRESENTERS
from render.kit import palette
from render.kit.canvas import Canvas
from render.kit.words import listed, plain
from render.presenter import Scene
from render.replay import mosaic
from render.replay.markup import html
from render.replay.steps import Step, steps, told_apart

Keeper: TypeAlias = Callable[[str, bytes], object]

_HERE = Path(__file__).parent
_FONT = _HERE.parent / "kit" / "fonts" / "BarlowSemiCondensed-ExtraBold.ttf"


class _Scenes:
    """Every scene that the page shows, each once."""

    def __init__(self, keep: Keeper | None) -> None:
        self.mosaic = mosaic.Mosaic()
        self.all: list[dict[str, Any]] = []
        self._numbers: dict[Hashable, int] = {}
        self._keep = keep

    def add(self, scene: Scene, name: str, when: Hashable) -> int:
        """A scene is drawn again only when its words, or `when`, have changed."""
        number = self._numbers.setdefault((scene.in_words, when), len(self.all))
        if number == len(self.all):
            pictures = []
            for n, picture in enumerate(scene.pictures, 1):
                png, known = picture.draw(), len(self.mosaic.pictures)
                pictures.append((self.mosaic.add(png), picture.alt))
                if self._keep and len(self.mosaic.pictures) > known:
                    self._keep(f"{name}-{n}.png", png)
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
    seats = [
        [
            scenes.add(scene, f"{number:03}-seat-{seat + 1}-{name}", (seat, heading))
            for name, scene in zip(("board", "secrets"), own, strict=True)
        ]
        for seat, own in enumerate(step.seats)
    ]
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


def page(record: Record, keep: Keeper | None = None) -> bytes:
    """`keep` is given each distinct picture, with a name for its file. Raises `BadRecord`."""
    scenes, names = _Scenes(keep), told_apart(record.players)
    told = [_step(scenes, number, step) for number, step in enumerate(steps(record), 1)]
    game = {
        "players": [{"name": name, "badge": _badge(n)} for n, name in enumerate(names)],
        "steps": told,
        "scenes": scenes.all,
        "pictures": scenes.mosaic.pictures,
        "tile": (mosaic.TILE_WIDTH, mosaic.TILE_HEIGHT),
        "palette": palette.fixed_palette().getpalette(),
    }
    script = (_HERE / "page.js").read_text("utf-8")
    scores = [f"{name} {n}" for name, n in zip(names, record.scores, strict=True)]
    text = Template((_HERE / "page.html").read_text("utf-8")).substitute(
        title=escape(PRESENTERS[record.game].title),
        players=escape(listed(names)),
        scores=escape(", ".join(scores)),
        ending="" if record.finished else "This game was ended early.",
        seed=escape(record.seed),
        font=_base64(_FONT.read_bytes()),
        style=(_HERE / "page.css").read_text("utf-8"),
        script=script,
        script_hash=_base64(sha256(script.encode()).digest()),
        game=_base64(zlib.compress(json.dumps(game).encode())),
        tiles=_base64(scenes.mosaic.tiles()),
        layout=_base64(scenes.mosaic.layout()),
    )
    return text.encode(errors="replace")
