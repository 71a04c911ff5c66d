"""A screen as Discord's components, within Discord's limits."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from typing import Any, TypeAlias, TypeVar
from urllib.parse import urlsplit

import discord
from discord import ComponentType, ui

from bot.core.refusals import MissingPermissions
from bot.discord.errors import Code
from render.kit.words import clip, fitted, lines, size
from render.presenter import Picture
from render.screens.refusals import explain
from render.screens.screen import (
    Button,
    ChannelSelect,
    RoleSelect,
    Row,
    Screen,
    Select,
    Text,
    UserSelect,
    say,
)

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TEXT = 4000
MOST_COMPONENTS = 40
MOST_FILES = 10
ACCENT = 0x3F7D58

Component: TypeAlias = dict[str, Any]
Attached: TypeAlias = Mapping[str, int]  # the ids of a message's pictures, by file name


class Components(ui.LayoutView):
    """Components that are already JSON, which is much quicker to build than discord.py's items.

    It is stopped, so discord.py keeps nothing of it. Clicks are routed by their ids.
    """

    def __init__(self, components: list[Component], *, v2: bool = True) -> None:
        super().__init__(timeout=None)
        self.components, self._v2 = components, v2
        self.stop()

    def to_components(self) -> list[Component]:
        return self.components

    def has_components_v2(self) -> bool:
        return self._v2


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer in a cycle, which keeps its bytes until a collection."""
        super().close()
        del self.fp.close


class _Kept(discord.Attachment):
    """discord.py wants an attachment, which a message with components does not list."""

    def __init__(self, name: str, attachment_id: int) -> None:
        self.filename, self.id = name, attachment_id

    def to_dict(self) -> Any:
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class Message:
    """A screen that is ready to send, as often as needed."""

    view: Components
    uploads: dict[str, bytes]
    kept: Attached = field(default_factory=dict)

    def files(self) -> list[discord.File]:
        return [_Upload(BytesIO(data), name) for name, data in self.uploads.items()]

    def attachments(self) -> list[discord.Attachment | discord.File]:
        """For an edit, which removes any that it does not list."""
        return [*(_Kept(*each) for each in self.kept.items()), *self.files()]


def attached_to(message: discord.Message) -> Attached:
    boxes = [each for each in message.components if isinstance(each, discord.Container)]
    parts = [part for box in boxes for part in box.children]
    galleries = [part for part in parts if isinstance(part, discord.MediaGalleryComponent)]
    return {
        urlsplit(item.media.url).path.rpartition("/")[2]: item.media.attachment_id
        for gallery in galleries
        for item in gallery.items
        if item.media.attachment_id
    }


async def put_screen(
    put: Callable[[Message], Awaitable[T]],
    screen: Screen,
    *,
    text_only: bool = False,
    attached: Attached | None = None,
) -> T:
    """A picture that Discord will not keep is uploaded. If it refuses uploads, text serves."""
    message = prepare(screen, text_only=text_only, attached=attached)
    try:
        return await put(message)
    except discord.HTTPException as error:
        if error.code == Code.UPLOADS_REFUSED:
            no_file = say(explain(MissingPermissions(["attach_files"])))
            return await put(prepare(no_file if screen.file else screen, text_only=True))
        if message.kept and error.status == 400:
            return await put_screen(put, screen)
        raise


def prepare(
    screen: Screen, *, text_only: bool = False, attached: Attached | None = None
) -> Message:
    """A picture that is not sent, for whatever reason, is replaced by its description.

    Each is named by its hash, and kept if it is `attached` to the message that is being edited.
    """
    rows = [row for row in map(action_row, screen.rows) if row.get("components", True)]
    uploads = screen.files
    # What does not fit is dropped from the top, which is furthest from the controls.
    room = MOST_COMPONENTS - 1 - len(uploads) - sum(1 + len(r.get("components", ())) for r in rows)
    scenes = [scene for scene in screen.scenes if scene.text or scene.pictures][-room:]
    room = 0 if text_only else min(room - len(scenes), MOST_FILES - len(uploads))
    wanted = [picture for scene in scenes for picture in scene.pictures]
    drawn = dict(_draw(wanted[max(0, len(wanted) - room) :]))
    names = {picture: f"{sha256(data).hexdigest()[:16]}.png" for picture, data in drawn.items()}
    kept = {name: key for name, key in (attached or {}).items() if name in names.values()}
    uploads |= {name: drawn[picture] for picture, name in names.items() if name not in kept}
    texts = [
        lines(scene.text, *[each.description for each in scene.pictures if each not in drawn])
        for scene in scenes
    ]

    text_room = MOST_TEXT - sum(size(row.text) for row in screen.rows if isinstance(row, Text))

    parts: list[Component] = []
    for scene, text in zip(scenes, fitted(texts, text_room), strict=True):
        if text.strip():
            parts.append(_text(text))
        # A gallery of several would crop each picture to a thumbnail.
        for picture in (each for each in scene.pictures if each in drawn):
            item = {"media": {"url": f"attachment://{names[picture]}"}, "description": picture.alt}
            parts.append({"type": ComponentType.media_gallery.value, "items": [item]})
    for name in screen.files:
        file = {"url": f"attachment://{name}"}
        parts.append({"type": ComponentType.file.value, "file": file})
    box = {"type": ComponentType.container.value, "accent_color": ACCENT}
    return Message(Components([box | {"components": parts + rows}]), uploads, kept)


def _draw(pictures: Sequence[Picture]) -> Iterator[tuple[Picture, bytes]]:
    for picture in pictures:
        try:
            yield picture, picture.draw()
        except Exception:
            log.exception("A picture could not be drawn, so it is described instead")


def _text(markdown: str) -> Component:
    return {"type": ComponentType.text_display.value, "content": markdown}


def action_row(row: Row) -> Component:
    if isinstance(row, Text):
        return _text(row.text)
    if isinstance(row, Select):
        options = [
            _with_emoji({"label": clip(each.label, 100), "value": each.value}, each.emoji)
            | ({"description": clip(each.detail, 100)} if each.detail else {})
            | ({"default": True} if each.chosen else {})
            for each in row.options
        ]
        parts = [_menu(ComponentType.select, row, 1) | {"options": options}] if options else []
    elif isinstance(row, UserSelect):
        parts = [_menu(ComponentType.user_select, row, row.most)]
    elif isinstance(row, RoleSelect):
        parts = [_setting(row)]
    else:
        parts = list(map(_button, row))
    return {"type": ComponentType.action_row.value, "components": parts}


def _setting(menu: RoleSelect) -> Component:
    if isinstance(menu, ChannelSelect):
        kind, made = "channel", _menu(ComponentType.channel_select, menu, menu.most)
        made["channel_types"] = [discord.ChannelType.text.value]
    else:
        kind, made = "role", _menu(ComponentType.role_select, menu, menu.most)
    chosen = [{"id": str(each), "type": kind} for each in menu.chosen]
    return made | {"min_values": 0, "default_values": chosen}


def _menu(kind: ComponentType, menu: Select | UserSelect | RoleSelect, most: int) -> Component:
    placeholder = clip(menu.placeholder, 150)
    return {
        "type": kind.value,
        "custom_id": str(menu.id),
        "placeholder": placeholder,
        "max_values": most,
    }


def _button(button: Button) -> Component:
    made = {
        "type": ComponentType.button.value,
        "style": button.style.value,
        "label": clip(button.label, 80),
        "custom_id": str(button.id),
    }
    return _with_emoji(made, button.emoji)


def _with_emoji(component: Component, emoji: str | None) -> Component:
    return component | {"emoji": {"name": emoji}} if emoji else component
