"""Taking docstrings out of the code that a browser downloads.

Python's own -OO will not do: a dataclass with no docstring is slow to make one up.
"""

import ast

_STAND_IN = b'"-"'


def stripped(source: bytes) -> bytes:
    """Every line keeps its number, so that a traceback can still be followed."""
    lines = source.splitlines(keepends=True)
    for owner in ast.walk(ast.parse(source)):
        if not isinstance(owner, ast.Module | ast.ClassDef | ast.FunctionDef) or not owner.body:
            continue
        first = owner.body[0]
        start, end = first.lineno - 1, (first.end_lineno or first.lineno) - 1
        before = lines[start][: first.col_offset]
        if ast.get_docstring(owner) is not None:
            after = lines[end][first.end_col_offset :]
            lines[start : end + 1] = [before + _STAND_IN + after, *[b"\n"] * (end - start)]
        elif isinstance(owner, ast.ClassDef) and isinstance(first, ast.AnnAssign | ast.Pass):
            lines[start] = before + _STAND_IN + b"; " + lines[start][first.col_offset :]
    return b"".join(lines)
