"""What a keyboard does to a round of three players. Each engine runs the same cases."""

import re

# The keys, and the fields that they leave. A name in braces is one key; Undo is Ctrl+Z.
TYPING = [
    ("5{Tab}9", ["5", "9", ""]),
    ("77{Undo}", ["", "", ""]),
    ("23{Enter}4{ArrowUp}{Backspace}9", ["9", "4", ""]),
    ("13{ArrowLeft}2", ["123", "", ""]),
    ("-2*7f8", ["-2", "7", "8"]),
    ("1{ArrowRight}{ArrowLeft}6", ["6", "", ""]),
    ("0c1 2 3 4 5 6 7 8 9 10 11 12{Enter}3", ["78", "3", ""]),
]


def strokes(keys):
    """A character or a key's name for each key."""
    return [name or character for name, character in re.findall(r"\{(\w+)\}|(.)", keys)]
