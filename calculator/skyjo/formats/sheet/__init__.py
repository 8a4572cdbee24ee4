"""Score sheets: CSV files, and cells pasted from a spreadsheet.

Text becomes rows of cells (`table`), which are turned so that players run across (`orientation`),
given their roles (`columns`, `lines`), and counted into a game (`counting`, `reader`).
"""

from .reader import read_sheet
from .writer import write_sheet

__all__ = ["read_sheet", "write_sheet"]
