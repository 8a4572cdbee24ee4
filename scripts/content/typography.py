"""Turns what a keyboard gives into a language's own apostrophes, quotation marks and spaces."""

from __future__ import annotations

import re
from html import unescape

from skyjo.wording.catalogue import subject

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
_SHORT_ENDING = re.compile(r"\b\w+(?:-t)?-\w{1,3}\b(?![^<]*>)")


def typeset(text: str, language: str) -> str:
    """`text` may be HTML. Code, addresses and {placeholders} are left alone."""
    marks, kept = subject(language, "site"), []

    def hide(part: re.Match[str]) -> str:
        kept.append(part[0])
        return _VERBATIM if part[1] else _INLINE_TAG if part[3] else _OTHER_TAG

    text = re.sub("&quot;|&#3[49];", lambda it: unescape(it[0]), _KEPT.sub(hide, text))
    text = _QUOTED.sub(
        lambda it: marks["quotation"].format(text=(it[1] or it[2] or "").strip()), text
    )
    text = text.replace("'", "’").replace("...", "…")
    if spaced := re.escape(marks["spaced-marks"]):
        text = re.sub(f"(?<=[^\\s({spaced}{_OTHER_TAG}]) ?(?=[{spaced}](?![\\w/]))", "\u00a0", text)
        text = re.sub(r"(?<=«) ?(?=\S)|(?<=\S) ?(?=»)", "\u00a0", text)
    return re.sub(f"[{_VERBATIM}{_INLINE_TAG}{_OTHER_TAG}]", lambda _: kept.pop(0), text)


def keep_endings(html: str) -> str:
    """A browser would break "Jetez-la" at its hyphen, and the font has no unbreakable one."""
    whole = r'<span class="unbroken">\g<0></span>'
    return re.sub(r"<p\b.*?</p>", lambda it: _SHORT_ENDING.sub(whole, it[0]), html, flags=re.DOTALL)
