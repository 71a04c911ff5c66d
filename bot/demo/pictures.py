"""Pictures on simcord's page, which by itself loads them slowly and jumps about as it does."""

from io import BytesIO
from typing import Any

from aiohttp import web
from PIL import Image
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer

STYLE = """
.component-gallery .media-lightbox-trigger { width: 100%; }
#refresh, #capture-open, #inspector-toggle { display: none; }
"""


def png_size(data: bytes) -> tuple[int, int] | None:
    return Image.open(BytesIO(data)).size if data.startswith(b"\x89PNG") else None


class Pictures(MediaWorker):
    """Passes PNGs through, where simcord would start a process to encode each one again."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        if size := png_size(blob):
            return MediaInfo("PNG", *size, 1, len(blob), blob, "image/png")
        return await super()._decode(key, blob, media_time)


class StyledServer(PreviewServer):
    """Keeps a picture's place while it loads, and hides the buttons that are meant for testers."""

    async def _static(self, request: Any) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}{STYLE}"
        return response
