"""simcord's browser page, which by itself shows one channel and changes only on a click.

This one follows the bot's posts, and its "Viewing as" menu also leads to DMs and threads.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page as Tab

from bot.demo.pictures import Pictures, StyledServer, png_size


@dataclass(frozen=True, slots=True)
class Place:
    label: str
    viewer: MemberActor | UserHandle
    channel: ChannelHandle


def _key(viewer_id: int, channel_id: int) -> str:
    return f"{viewer_id}-{channel_id}"


class Page(Preview):
    def __init__(
        self, env: Env, channel: ChannelHandle, players: Sequence[MemberActor], port: int
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server, self._media_worker = StyledServer(self, port), Pictures()
        self._home = channel
        self._seen: dict[str, int] = {}  # for each tab, how much of the transcript it shows

    def _places(self) -> dict[str, Place]:
        home, players = self._home, self.viewers
        threads = [
            ChannelHandle(self.env, home.guild, channel)
            for channel in self.env.backend.channels.values()
            if channel.is_thread
        ]
        places = [
            *(Place(p.name, p, home) for p in players),
            *(Place(f"{p.name}'s DMs", p.user, p.user.dm_channel) for p in players),
            *(
                Place(f"{p.name} in thread {n}: {thread.name}", p, thread)
                for n, thread in enumerate(threads, 1)
                for p in players
            ),
        ]
        return {_key(place.viewer.id, place.channel.id): place for place in places}

    def _place(self, key: Any) -> Place:
        if place := self._places().get(str(key)):
            return place
        raise SetupError("unknown viewer")

    def _viewer(self, viewer_id: Any) -> Any:
        return self._place(viewer_id).viewer

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Tab:
        self.channel = self._home
        return super()._open_page()

    def _prepare_action(self, page: Tab, kind: str, body: Mapping[str, Any]) -> Any:
        # simcord takes one action at a time, and acts in `self.channel`.
        here = _key(page.viewer.id, page.channel_id)
        self.channel = self._place(body.get("viewer_id") if kind == "viewer" else here).channel
        page.channel_id = self.channel.id
        return super()._prepare_action(page, kind, body)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, the page stays at the bottom of the channel."""

    def _publish(self, page: Tab, **why: Any) -> None:
        self._advance_presentation_time()
        super()._publish(page, **why)
        self._seen[page.id] = len(self.env.backend.transcript)
        places = self._places().items()
        page.snapshot["viewers"] = [{"id": key, "name": place.label} for key, place in places]
        page.snapshot["viewerId"] = _key(page.viewer.id, page.channel_id)

    def _page_payload(self, page: Tab) -> dict[str, Any]:
        # Published as the tab polls, since a click on a revision that it has not seen is refused.
        if self._seen[page.id] < len(self.env.backend.transcript) and not self._active_action:
            self._publish(page, reason="refresh")
        payload = super()._page_payload(page)
        for key, asset in payload["assets"].items():
            if (digest := page.assets[key].digest) and (size := png_size(self._blobs[digest].data)):
                asset["displayWidth"], asset["displayHeight"] = size
        return payload
