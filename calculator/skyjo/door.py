"""`skyjo.door.answer` is a public name. The code is in `skyjo.api`."""

from .api import answer

__all__ = ["answer"]
