"""The forms that a game takes outside Python: files, sheets, links and reports."""
