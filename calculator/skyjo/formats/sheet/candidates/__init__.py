"""Step 2: from rows of cells to tables, each of which may be one game.

`blocks` finds where the tables lie and turns them upright, with `pivot` for one row a score.
`columns` and `rows` then say what each column and row holds, on the arithmetic in `computed`.
"""
