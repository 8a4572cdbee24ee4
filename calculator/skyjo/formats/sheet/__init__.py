"""Score sheets: workbooks, CSV files, pasted cells, notes and chats.

`reader` runs four steps:

1. `cells` turns a file into rows of cells.
2. `guess` proposes a `Layout` for each game. The user's `Choices` outweigh its guesses.
3. `build` turns the cells and a layout into a game, and guesses nothing.
4. `check` asks about every number and name that is neither used nor explained.
"""

from .layout import Choices, SheetGame
from .reader import read_sheet
from .writer import write_sheet

__all__ = ["Choices", "SheetGame", "read_sheet", "write_sheet"]
