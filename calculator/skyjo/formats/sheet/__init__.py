"""Score sheets: workbooks, CSV files, pasted cells, notes and chats.

Reading takes three steps, a folder each, which `reader` runs in turn:

1. `cells` turns a file into rows of cells, and knows nothing of games.
2. `candidates` finds the tables, and what each row and column holds.
3. `choice` weighs the ways to read a table's numbers, and makes the game.
"""

from .options import Options
from .reader import read_sheet
from .sheet_game import SheetGame
from .writer import write_sheet

__all__ = ["Options", "SheetGame", "read_sheet", "write_sheet"]
