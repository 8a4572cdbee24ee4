"""Step 2: from rows of cells to tables, each of which may be one game. In order:

1. `regions`, then `blocks`, find where the tables lie, and turn them so that players run across.
   `pivot` does the same for a list with one row a score.
2. `columns` says what each column holds; `export` does so for our own sheets, with no guessing.
3. `lines` reads each row by seat, and `rows` says what it is. `game_breaks` finds a game's end.

`computed` holds the arithmetic that shows a row or a column to follow from the others.
"""
