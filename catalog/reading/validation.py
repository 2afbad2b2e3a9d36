"""Checks fields against the model, and words each refusal for the person who wrote them."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from catalog.model import Model
from catalog.model.values import TABLE
from catalog.reading.faults import did_you_mean
from catalog.reading.yamlfile import Document, Where
from playable.core.errors import nearest, quoted

M = TypeVar("M", bound=Model)

# What people write for a field when they do not have the manual open.
_ALSO_CALLED = {
    "titolo": "title", "name": "title", "nome": "title", "numero": "number", "anno": "year", "date": "year",
    "author": "designers", "authors": "designers", "autore": "designers", "autori": "designers",
    "editore": "publisher", "giocatori": "players", "famiglia": "families", "obiettivo": "objectives",
    "meccanismi": "mechanisms", "mechanics": "mechanisms", "edizioni": "editions", "link": "url",
    "età": "age", "eta": "age", "durata": "minutes", "minuti": "minutes", "duration": "minutes",
    "time": "minutes", "occorrente": "needs", "tema": "themes", "temi": "themes",
}  # fmt: skip
_DERIVED = {
    "id": "Remove it: the id is the name of the entry's folder.",
    "playable": "Remove it: an entry is playable when a game has its id.",
    "summary": "Move it to the start of en.md or it.md.",
    "description": "Move it to the start of en.md or it.md.",
}


def validated(model: type[M], fields: object, document: Document, at: Where = ()) -> M | None:
    """The model for these fields, or None, with each reason added to the document's faults."""
    try:
        return model.model_validate(fields)
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            document.refuse((*at, *error["loc"]), *_explain(model, error))
        return None


def sound_part(model: type[M], fields: dict[str, Any], stand_ins: dict[str, Any]) -> M:
    """The model without its faulty fields, so that the sound ones can be checked further."""
    try:
        return model.model_validate(fields)
    except ValidationError as failure:
        faulty = {error["loc"][0] for error in failure.errors() if error["loc"]}
    known = {name: fields[name] for name in model.model_fields if name in fields and name not in faulty}
    return model.model_validate(stand_ins | known)


def _explain(model: type[Model], error: ErrorDetails) -> tuple[str, str]:
    where, value, context = error["loc"], error["input"], error.get("ctx", {})
    name = quoted(next((step for step in reversed(where) if _is_field(step)), "term"))
    match error["type"]:
        case "refusal":
            return f"{name}: {context['cause']}", context["suggestion"]
        case "missing":
            return f"“{name}” is missing or blank", f"Add “{name}:” and its value."
        case "extra_forbidden" | "string_unicode":
            return f"there is no field called “{name}”", _other_field(name, value, _fields_at(model, where))
        case "literal_error":
            choices = re.findall("'([^']+)'", context["expected"])
            return f"{name}: “{quoted(value)}” is not allowed", did_you_mean(nearest(str(value), choices))
        case "string_too_long":
            return f"{name}: the text is over the limit of {context['max_length']} characters", "Shorten it."
        case "too_short":
            return f"{name}: the list is empty", "Write at least one item."
        case "too_long":
            return f"{name}: the list is over the limit of {context['max_length']} items", "Shorten it."
        case "greater_than_equal":
            return f"{name}: {value} is too small", f"Write at least {context['ge']}, or leave it out."
        case "less_than_equal":
            return f"{name}: {value} is too large", f"Write at most {context['le']}, or leave it out."
        case "string_type" | "int_type":
            found = "a list" if isinstance(value, list) else "fields"
            return (
                f"{name}: one value is expected, not {found}",
                "Put quotes round a text with : [ or { in it.",
            )
        case "model_type" | "dict_type":
            fields = (
                ", ".join(_fields_at(model, (*where, ""))) if error["type"] == "model_type" else "default"
            )
            return f"{name}: fields are expected here", f"Write them as “field: value”, from: {fields}."
        case _:
            return f"{name}: {error['msg'].lower()}", "Correct it, or leave it out."


def _is_field(step: str | int) -> bool:
    """Not a place in a list, nor the table for which minutes are given."""
    return isinstance(step, str) and not re.fullmatch(TABLE, step)


def _other_field(name: str, value: object, fields: list[str]) -> str:
    if "players" in fields and name in _DERIVED:
        return _DERIVED[name]
    if _ALSO_CALLED.get(name.lower()) in fields:
        return did_you_mean([_ALSO_CALLED[name.lower()]])
    if close := get_close_matches(name.lower(), fields, 1):
        return did_you_mean(close)
    if value is None:
        return "If it is the rest of a text after a comma, put the whole text in quotes."
    return f"The fields here are {', '.join(fields)}."


def _fields_at(model: type[Model], where: Where) -> list[str]:
    """The fields that may stand beside the one at this place."""
    is_key = False  # a step into a dict names no field
    for step in where[:-1]:
        if isinstance(step, str) and step in model.model_fields and not is_key:
            annotation = model.model_fields[step].annotation
            model = next(_models_in(annotation), model)
            is_key = getattr(annotation, "__origin__", None) is dict
        else:
            is_key = False
    return list(model.model_fields)


def _models_in(annotation: object) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for part in get_args(annotation):
        yield from _models_in(part)
