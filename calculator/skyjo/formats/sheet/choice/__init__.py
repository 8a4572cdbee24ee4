"""Step 3: from a table's numbers to a game.

`readings` chooses between round scores and running totals, on the written `totals` first and on
`plausibility` otherwise. `rounds` reads one row, with its finisher's score doubled or not.
"""
