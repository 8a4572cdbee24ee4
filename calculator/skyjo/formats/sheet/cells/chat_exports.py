"""The text of a chat that an app has exported: WhatsApp's zip, or Telegram's JSON."""

from __future__ import annotations

import json
from typing import Any

from ....problems import InputError
from ...text import decode
from .archive import Archive


def whatsapp_text(archive: Archive) -> str | None:
    """None unless the archive holds one text file, with or without the chat's photos."""
    texts = [name for name in archive.names if name.endswith(".txt") and "/" not in name]
    return decode(archive.read(texts[0])) if len(texts) == 1 else None


def telegram_text(exported: str) -> str:
    try:
        return "\n".join(map(_line, json.loads(exported)["messages"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("not-json", case="chat") from None


def _line(message: dict[str, Any]) -> str:
    """A message with a bold word or a link comes as a list of parts."""
    text = message.get("text", "")
    said = "".join(part if isinstance(part, str) else part["text"] for part in text)
    return f"[{message['date'].replace('T', ' ')}] {message.get('from') or '?'}: {said}"
