"""A question put to the catalog, and its answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catalog.model import Edition, Entry, limits
from catalog.model.names import fold
from catalog.search.index import Facet, Index, IndexedEntry, finder_index
from catalog.search.text import Hit, Leniency, search
from playable.core.errors import InputError, nearest, quoted

_YEAR = r"(-?[0-9]{1,4})"


@dataclass(frozen=True, slots=True)
class Query:
    """Everything here must hold. Terms and names are as people write them."""

    families: Sequence[str] = ()
    objectives: Sequence[str] = ()
    mechanisms: Sequence[str] = ()
    publishers: Sequence[str] = ()
    designers: Sequence[str] = ()
    sizes: Sequence[str] = ()
    players: int | None = None
    year: str = ""  # 1987, 1987-1989, 1987- or -1989
    playable: bool = False
    text: str = ""
    lengths: Sequence[str] = ()
    luck: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    entries: list[Entry]  # the best match first, else in the catalog's order
    via: dict[str, str]  # by id: the edition's title or other name that matched
    forgave_typo: bool


def select(catalog: Edition, query: Query) -> list[Entry]:
    """The entries that fit. Raises InputError for an unknown term or name, or a bad range."""
    return answer(catalog, query).entries


def answer(catalog: Edition, query: Query, index: Index | None = None) -> Answer:
    _check_limits(query)
    index = index or finder_index(catalog)
    wanted = _wanted(index, query)
    years = year_range(query.year) if query.year.strip() else None
    if query.text.strip(" "):
        hits, leniency = search(index, query.text)
    else:
        hits, leniency = {entry.id: Hit(0) for entry in catalog.entries}, Leniency.STRICT
    found = [
        entry
        for entry, indexed in zip(catalog.entries, index["entries"], strict=True)
        if entry.id in hits and _holds(indexed, query, wanted, years)
    ]
    return Answer(
        entries=sorted(found, key=lambda entry: hits[entry.id].cost),
        via={entry.id: hits[entry.id].via for entry in found if hits[entry.id].via},
        forgave_typo=leniency == Leniency.ONE_TYPO,
    )


def year_range(text: str) -> tuple[int, int]:
    written = re.sub("[–—]", "-", text.replace(" ", ""))
    if re.fullmatch("[0-9]{1,4}", written):
        return int(written), int(written)
    ends = re.fullmatch(f"{_YEAR}?-{_YEAR}?", written)
    if not ends or written == "-":
        raise InputError(f"“{quoted(text)}” is not a range of years. Write 1987, 1987-1989, 1987- or -1989.")
    first, last = int(ends[1] or -9999), int(ends[2] or 9999)
    if first > last:
        raise InputError(f"The years “{quoted(text)}” run backwards. Write both in full, the earlier first.")
    return first, last


def _check_limits(query: Query) -> None:
    if len(query.text) > limits.QUERY_CHARACTERS:
        raise InputError(f"The text to find is over the limit of {limits.QUERY_CHARACTERS} characters.")
    if query.players is not None and not 1 <= query.players <= limits.PLAYERS:
        raise InputError(f"{query.players} is not a number of players. Write one from 1 to {limits.PLAYERS}.")


def _wanted(index: Index, query: Query) -> list[tuple[Facet, str]]:
    names: dict[Facet, Sequence[str]] = {
        "family": query.families,
        "objective": query.objectives,
        "mechanism": query.mechanisms,
        "publisher": query.publishers,
        "designer": query.designers,
        "size": query.sizes,
        "length": query.lengths,
        "luck": query.luck,
    }
    return [(facet, _option(index, facet, name)) for facet in names for name in names[facet] if name.strip()]


def _option(index: Index, facet: Facet, name: str) -> str:
    ids, folded = index["facets"][facet]["ids"], fold(name)
    if folded in ids:
        return ids[folded]
    message = f"There is no {facet} called “{quoted(name)}”."
    for other, options in index["facets"].items():
        if folded in options["ids"]:
            raise InputError(f"{message} Try --{other} {options['ids'][folded]}.")
    if scale := {"size": "sizes", "length": "lengths", "luck": "classes"}.get(facet):
        classes = ", ".join(option["id"] for option in index["facets"][facet]["options"])
        raise InputError(f"{message} The {scale} are {classes}.")
    near: dict[str, str] = {}
    for known in nearest(folded, ids):
        near.setdefault(ids[known], ids[known] if known in fold(ids[known]) else f"{ids[known]} ({known})")
    raise InputError(f"{message} Nearest: {', '.join(near.values())}." if near else message)


def _holds(
    entry: IndexedEntry, query: Query, wanted: list[tuple[Facet, str]], years: tuple[int, int] | None
) -> bool:
    return (
        all(option in entry["facets"][facet] for facet, option in wanted)
        and (query.players is None or query.players in entry["players"])
        and (years is None or (entry["year"] is not None and years[0] <= entry["year"] <= years[1]))
        and (entry["playable"] or not query.playable)
    )
