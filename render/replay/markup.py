"""The markdown that presenters write, as HTML. Whatever they escaped stays text."""

import re
from html import escape

_BLOCKS = {"## ": "h2", "### ": "h3", "-# ": "small", "- ": "li", "": "p"}
_INLINE = re.compile(r"\\(.)|\*\*((?:\\.|[^\\])+?)\*\*|`([^`]+)`|([^\\*`]+|.)")


def html(markdown: str) -> str:
    return "".join(_block(line) for line in markdown.split("\n") if line)


def _block(line: str) -> str:
    start, tag = next(block for block in _BLOCKS.items() if line.startswith(block[0]))
    return f"<{tag}>{_inline(line.removeprefix(start))}</{tag}>"


def _inline(text: str) -> str:
    return _INLINE.sub(_piece, text)


def _piece(match: re.Match[str]) -> str:
    escaped, strong, code, text = match.groups()
    return f"<b>{_inline(strong)}</b>" if strong else escape(escaped or code or text)
