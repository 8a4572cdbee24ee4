"""What each column of a table holds. `sorting` runs the other modules in turn."""

from .roles import Columns, is_placeholder, is_pushed_total
from .sorting import find_columns

__all__ = ["Columns", "find_columns", "is_placeholder", "is_pushed_total"]
