"""Step 1: from a file to rows of cells."""

from __future__ import annotations

import re

from ....problems import InputError
from ..cell import Tab
from .delimited import read_delimited
from .free_text import is_free_text, read_free_text


def read_tabs(content: bytes | str) -> list[Tab]:
    """Bytes are a workbook; text is already decoded."""
    if isinstance(content, bytes):
        from .workbook import read_workbook  # slow to import, and only workbooks need it

        return read_workbook(content)
    if "\0" in content:
        raise InputError("not-text")
    text = content.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    is_quoted = re.match(r'"[^"\n]*"[\t;,]', text)  # as an export, whose names may hold any sign
    text = text if is_quoted else _without_markdown(text)
    rows = read_delimited(text)
    return [Tab(read_free_text(text) if not is_quoted and is_free_text(rows) else rows)]


def _without_markdown(text: str) -> str:
    text = re.sub(r"(\*\*|__)(?=[^\s*_])([^\n|;,\t]{1,100}?)\1", r"\2", text)
    return text.replace("\\*", "*").replace("│", "|")
