"""Score sheets: workbooks, CSV files, pasted cells, notes and chats.

The reader lists what a sheet could mean, strikes out what cannot be, and answers only if one
meaning is left. Otherwise it raises a doubt. `reader` runs the steps:

1. `parts` turns the input into tables with a column for each player.
2. `columns` and `lines` say what each column and each row is.
3. `readings` plays the rows as rounds, as running totals and as results; `decide` keeps one.
4. `build` makes its games, and `ledger` asks about whatever they leave unexplained.
"""
