"""No function of the sheet reader grows past what a newcomer can follow."""

import ast

from scripts.paths import PACKAGE

MOST_BRANCHES = 20


def branches(function):
    """Each `if`, loop, `except`, `and` and `or`, in comprehensions too."""
    count = 0
    for node in ast.walk(function):
        count += isinstance(node, ast.If | ast.IfExp | ast.For | ast.While | ast.ExceptHandler)
        count += 1 + len(node.ifs) if isinstance(node, ast.comprehension) else 0
        count += len(node.values) - 1 if isinstance(node, ast.BoolOp) else 0
    return count


def test_no_function_of_the_sheet_reader_has_more_than_twenty_branches():
    counts = {
        f"{file.name}: {node.name}": branches(node)
        for file in (PACKAGE / "formats" / "sheet").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef)
    }
    assert len(counts) > 100
    assert {name: count for name, count in counts.items() if count > MOST_BRANCHES} == {}
