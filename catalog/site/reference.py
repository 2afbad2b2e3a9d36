"""What the manual's reference reads from the code: commands, an entry's fields, and the names for games.

The command line lies above the site, so whoever builds hands it in.
"""

import ast
import inspect
import re
from collections.abc import Iterator
from itertools import pairwise
from pkgutil import resolve_name
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from catalog.model.schema import entry_schema
from catalog.sheets.columns import COLUMNS


class Item(NamedTuple):
    name: str
    words: Markup
    parts: tuple["Item", ...] = ()


def commands(program: Any) -> list[Item]:
    """Those of a Typer group, each with its first paragraph, and the parameters that not all have."""
    found = {
        name: (command.help, list(map(_parameter, command.params))) for name, command in _leaves(program)
    }
    common = set.intersection(*(set(parts) for _help, parts in found.values()))
    return [
        Item(name, _words(help_text.partition("\n\n")[0]), tuple(it for it in parts if it not in common))
        for name, (help_text, parts) in found.items()
    ]


def _leaves(group: Any) -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from ((f"{name} {inner}", leaf) for inner, leaf in _leaves(command))
        else:
            yield name, command


def _parameter(parameter: Any) -> Item:
    if parameter.param_type_name == "argument":
        return Item(parameter.metavar or parameter.name.upper(), Markup())
    value = "" if parameter.is_flag else f"={parameter.default or parameter.metavar or '…'}"
    return Item(parameter.opts[0] + value, Markup())


def entry_fields() -> list[Item]:
    """Each with the keys that it may hold."""
    schema = entry_schema()
    return [
        Item(name, _words(field["description"]), tuple(Item(key, Markup()) for key in _keys(field, schema)))
        for name, field in schema["properties"].items()
    ]


def _keys(field: Any, schema: Any) -> list[str]:
    if "$ref" in field:
        return list(schema["$defs"][field["$ref"].rpartition("/")[2]].get("properties", ()))
    forms = [*field.get("anyOf", ()), *filter(None, [field.get("items")])]
    return list(dict.fromkeys(key for form in forms for key in _keys(form, schema)))


def italian_heading(column: str) -> str:
    return COLUMNS[column].italian.partition(",")[0]


def members(kind: str) -> list[Item]:
    """A class's fields, each with the string under it; or, if it has none, its methods."""
    body = ast.parse(inspect.getsource(resolve_name(kind))).body[0]
    assert isinstance(body, ast.ClassDef)
    fields = [
        Item(ast.unparse(field.target), _words(_literal(below)))
        for field, below in pairwise([*body.body, None])
        if isinstance(field, ast.AnnAssign)
    ]
    methods = sorted(
        (node for node in ast.walk(body) if isinstance(node, ast.FunctionDef)), key=lambda node: node.lineno
    )
    return fields or [Item(each.name, _words(ast.get_docstring(each))) for each in methods]


def attributes(kind: str) -> list[Item]:
    """The bare public names that a class adds to its base: fields, what `__init__` sets, and methods."""
    body = ast.parse(inspect.getsource(resolve_name(kind))).body[0]
    assert isinstance(body, ast.ClassDef)
    names = [node.name for node in body.body if isinstance(node, ast.FunctionDef)]
    names += [ast.unparse(node.target) for node in body.body if isinstance(node, ast.AnnAssign)]
    names += [
        node.attr
        for node in ast.walk(body)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    ]
    return [Item(name, Markup()) for name in sorted(set(names)) if not name.startswith("_")]


def constants(name: str) -> list[Item]:
    return [Item(each, Markup()) for each in vars(resolve_name(name)) if each.isupper()]


def _literal(node: ast.stmt | None) -> str | None:
    match node:
        case ast.Expr(ast.Constant(str(text))):
            return text
    return None


def exports(name: str) -> list[Item]:
    """A module's public names: each function with its docstring's first paragraph, and the others bare."""
    module = resolve_name(name)
    found = {each: getattr(module, each) for each in sorted(module.__all__, key=str.lower)}
    return [
        Item(each, _words((inspect.isfunction(value) and (value.__doc__ or "").partition("\n\n")[0]) or None))
        for each, value in found.items()
    ]


def _words(text: str | None) -> Markup:
    """As HTML on one line, with what stands in backticks as code, and the game to learn from in brackets."""
    line = re.sub(r"\. See (`\w+`)\.$", r" (\1).", " ".join((text or "").split()))
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(line))))
