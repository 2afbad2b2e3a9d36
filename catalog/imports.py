"""Which modules a source file imports, read without running it."""

import ast
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from playable.core.errors import InputError

# Code that never runs in a page: hints for type checkers, and a module's own command line.
DEAD_CONDITIONS = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "False", "__name__ == '__main__'"}


@dataclass(frozen=True)
class Import:
    module: str
    lazy: bool
    """Inside a function, so it happens only if that is called."""
    line: int = field(default=1, compare=False)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: bytes) -> set[Import]:
    """Every name that may be a module: `from a.b import c` gives `a`, `a.b` and `a.b.c`."""
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: {error.msg}") from None
    package = path.split("/")[:-1]
    return {
        Import(module, lazy, statement.lineno)
        for statement, lazy in _statements(tree.body, lazy=False)
        for name in _names(statement, package)
        for module in lineage(name)
    }


def lineage(module: str) -> list[str]:
    """A module and the packages that hold it."""
    parts = module.split(".")
    return [".".join(parts[: length + 1]) for length in range(len(parts))]


def closure(roots: Iterable[str], needs: Callable[[str], Iterable[str]]) -> set[str]:
    """The roots and all that they need, however indirectly."""
    found = set(roots)
    waiting = list(found)
    while waiting:
        new = set(needs(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def _statements(nodes: Iterable[ast.AST], lazy: bool) -> Iterator[tuple[ast.Import | ast.ImportFrom, bool]]:
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield node, lazy
        elif isinstance(node, ast.If) and ast.unparse(node.test) in DEAD_CONDITIONS:
            yield from _statements(node.orelse, lazy)
        elif not isinstance(node, ast.expr):
            function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            yield from _statements(ast.iter_child_nodes(node), lazy or function)


def _names(statement: ast.Import | ast.ImportFrom, package: list[str]) -> list[str]:
    if isinstance(statement, ast.Import):
        return [alias.name for alias in statement.names]
    base = package[: len(package) - statement.level + 1] if statement.level else []
    origin = [*base, statement.module] if statement.module else base
    return [".".join([*origin, alias.name]) for alias in statement.names]
