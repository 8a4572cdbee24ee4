"""The games that can be scored. The first is the default."""

from .action import SkyjoAction
from .rulebook import Rulebook
from .skyjo import Skyjo
from .yoyo import Yoyo

RULEBOOKS: dict[str, Rulebook] = {book.id: book for book in (Skyjo(), SkyjoAction(), Yoyo())}
DEFAULT_GAME = next(iter(RULEBOOKS))
