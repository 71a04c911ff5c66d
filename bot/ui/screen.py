"""A message as the bot thinks of it, and its fitting into Discord's limits."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from typing import Any, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.ui.ids import Id
from bot.ui.rightofway import give_way
from render.kit.words import clip, lines, size
from render.presenter import Picture, Scene

log = logging.getLogger(__name__)

MOST_TEXT = 4000
MOST_COMPONENTS = 40
MOST_FILES = 10
MOST_OPTIONS = 25
ACCENT = 0x3F7D58

Row: TypeAlias = Sequence[ui.Item[Any]]


@dataclass(slots=True)
class Screen:
    scenes: list[Scene]
    rows: list[Row] = field(default_factory=list)
    file: tuple[str, bytes] | None = None
    pings: Sequence[int] = ()  # the only users whom it may notify
    waiting: tuple[int, int] | None = None  # the table and decision, if it waits for others
    text_only: bool | None = None  # None leaves it to the reader's setting, in a private reply

    @property
    def digest(self) -> str:
        content = [scene.in_words for scene in self.scenes], bool(self.text_only)
        return sha256(repr(content).encode()).hexdigest()


def notice(text: str, *buttons: ui.Item[Any]) -> Screen:
    return Screen([Scene(text)], [buttons])


def button(
    label: str, target: Id, style: ButtonStyle = ButtonStyle.secondary, emoji: str | None = None
) -> ui.Item[Any]:
    return ui.Button(label=clip(label, 80), custom_id=str(target), style=style, emoji=emoji)


def option(label: str, value: str, detail: str = "", emoji: str | None = None) -> SelectOption:
    return SelectOption(
        label=clip(label, 100), value=value, description=clip(detail, 100) or None, emoji=emoji
    )


def menu(placeholder: str, target: Id, options: Iterable[SelectOption]) -> Row:
    choices = list(options)
    if not choices:
        return []
    return [ui.Select(custom_id=str(target), placeholder=clip(placeholder, 150), options=choices)]


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, which keeps its bytes until a collection."""
        super().close()
        self.fp.close()


@dataclass(frozen=True, slots=True)
class Message:
    """A screen that is ready to send, as often as needed."""

    view: ui.LayoutView
    uploads: dict[str, bytes]
    waiting: tuple[int, int] | None

    def files(self) -> list[discord.File]:
        return [_Upload(BytesIO(data), name) for name, data in self.uploads.items()]


async def prepare(screen: Screen) -> Message:
    rows = [row for row in screen.rows if row]
    uploads = dict([screen.file] if screen.file else [])
    # Whatever must give way gives way from the top, which is furthest from the controls.
    room = MOST_COMPONENTS - 1 - len(uploads) - sum(1 + len(row) for row in rows)
    scenes = [scene for scene in screen.scenes if scene.text or scene.pictures][-room:]
    room = 0 if screen.text_only else min(room - len(scenes), MOST_FILES - len(uploads))
    wanted = [(n, picture) for n, scene in enumerate(scenes) for picture in scene.pictures]
    wanted = wanted[max(0, len(wanted) - room) :]
    drawn = await _draw(wanted)
    shown = [picture for _, picture, _ in drawn]
    texts = [
        lines(scene.text, *[each.description for each in scene.pictures if each not in shown])
        for scene in scenes
    ]

    box: ui.Container[Any] = ui.Container(accent_colour=ACCENT)
    for n, text in enumerate(_fit(texts)):
        if text.strip():
            box.add_item(ui.TextDisplay(text))
        # A gallery of several would crop each picture to a thumbnail.
        for _, picture, png in (entry for entry in drawn if entry[0] == n):
            name = f"picture-{len(uploads) + 1}.png"
            uploads[name] = png
            item = discord.MediaGalleryItem(f"attachment://{name}", description=picture.alt)
            box.add_item(ui.MediaGallery(item))
    if screen.file:
        box.add_item(ui.File(f"attachment://{screen.file[0]}"))
    for row in rows:
        box.add_item(ui.ActionRow(*row))
    view = ui.LayoutView(timeout=None).add_item(box)
    view.stop()  # a stopped view is never kept in memory; the router gets its clicks all the same
    return Message(view, uploads, screen.waiting)


async def _draw(wanted: list[tuple[int, Picture]]) -> list[tuple[int, Picture, bytes]]:
    drawn = []
    for scene, picture in wanted:
        await give_way()
        try:
            drawn.append((scene, picture, picture.draw()))
        except Exception:
            log.exception("A picture could not be drawn, so it is described instead")
    await give_way()  # before the sending
    return drawn


def _fit(texts: list[str]) -> list[str]:
    """Short texts stay whole, and long ones share what is left."""
    left = MOST_TEXT
    for done, n in enumerate(sorted(range(len(texts)), key=lambda n: len(texts[n]))):
        texts[n] = clip(texts[n], left // (len(texts) - done))
        left -= size(texts[n])
    return texts
