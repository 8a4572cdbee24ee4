"""Turns what a keyboard gives into a language's own apostrophes, quotation marks and spaces."""

from __future__ import annotations

import re
from collections.abc import Mapping

# While the text is worked on, one of these stands for each part that must not change.
_VERBATIM, _INLINE_TAG, _OTHER_TAG = "\ue000", "\ue001", "\ue002"
_KEPT = re.compile(
    r"(<(code|pre|kbd|script|style)\b.*?</\2>"
    r"|(?:\b\w+://|\bwww\.)[^\s<]*[\w/]|\{\w+\}|&(?!quot;|#3[49];)#?\w+;)"
    r"|(</?(?:a|b|em|strong)\b[^>]*>)|</?[a-z!][^>]*>",
    re.DOTALL,
)
_QUOTED = re.compile(
    f"\"([^\"{_OTHER_TAG}]*)\"|(?<![\\w{_INLINE_TAG}])'(\\w[^'{_OTHER_TAG}]*)'(?!\\w)"
)


def with_marks(text: str, marks: Mapping[str, str]) -> str:
    """`text` may be HTML. Code, addresses and {placeholders} are left alone."""
    kept = []

    def hide(part: re.Match[str]) -> str:
        kept.append(part[0])
        return _VERBATIM if part[1] else _INLINE_TAG if part[3] else _OTHER_TAG

    text = re.sub("&quot;|&#34;", '"', _KEPT.sub(hide, text)).replace("&#39;", "'")
    text = _QUOTED.sub(lambda it: marks["quote"].format(text=(it[1] or it[2] or "").strip()), text)
    text = text.replace("'", "’").replace("...", "…")
    if spaced := re.escape(marks["spaced-marks"]):
        text = re.sub(f"(?<=[^\\s({spaced}{_OTHER_TAG}]) ?(?=[{spaced}](?![\\w/]))", "\u00a0", text)
        text = re.sub(r"(?<=«) ?(?=\S)|(?<=\S) ?(?=»)", "\u00a0", text)
    return re.sub(f"[{_VERBATIM}{_INLINE_TAG}{_OTHER_TAG}]", lambda _: kept.pop(0), text)
