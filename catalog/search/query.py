"""A question put to the catalog, and its answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.model import Edition, Entry, limits
from catalog.model.names import fold
from catalog.search.conditions import NOT, Condition, condition_of, ends_of
from catalog.search.finding import Finding, Way, find, ways_out
from catalog.search.index import Index, finder_index
from playable.core.errors import InputError, nearest, quoted

_ADVICE = {
    "year": "a range of years. Write 1987, 1987-1989, 1987- or -1989.",
    "players": f"a number of players. Write one from 1 to {limits.PLAYERS}, or a range: 2-4, 6-.",
    "age": "an age. Write the youngest player's, in years.",
    "minutes": "a range of minutes. Write -15, 10-20 or 30-.",
}


@dataclass(frozen=True, slots=True)
class Query:
    """Everything here must hold. Names are as people write them: `a,b` is either, `not:a` denies."""

    families: Sequence[str] = ()
    objectives: Sequence[str] = ()
    mechanisms: Sequence[str] = ()
    publishers: Sequence[str] = ()
    designers: Sequence[str] = ()
    sizes: Sequence[str] = ()
    players: int | str | None = None
    year: str = ""  # 1987, 1987-1989, 1987- or -1989
    playable: bool = False
    text: str = ""
    lengths: Sequence[str] = ()
    luck: Sequence[str] = ()
    needs: Sequence[str] = ()
    age: str = ""
    minutes: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    entries: list[Entry]  # the best match first, else in the catalog's order
    finding: Finding
    ways: list[Way]  # where there are no entries
    index: Index


def select(catalog: Edition, query: Query) -> list[Entry]:
    """The entries that fit. Raises InputError for an unknown term or name, or a bad range."""
    return answer(catalog, query).entries


def answer(catalog: Edition, query: Query, index: Index | None = None) -> Answer:
    if len(query.text) > limits.QUERY_CHARACTERS:
        raise InputError(f"The text to find is over the limit of {limits.QUERY_CHARACTERS} characters.")
    index = index or finder_index(catalog, prose=bool(query.text))
    filters = _filters(index, query)
    found = find(index, filters, query.text)
    ways = [] if found.places else ways_out(index, filters, query.text)
    return Answer([catalog.entries[place] for place in found.places], found, ways, index)


def _filters(index: Index, query: Query) -> list[Condition]:
    written = {
        "family": query.families,
        "objective": query.objectives,
        "mechanism": query.mechanisms,
        "need": query.needs,
        "publisher": query.publishers,
        "designer": query.designers,
        "size": query.sizes,
        "length": query.lengths,
        "luck": query.luck,
        "players": [] if query.players is None else [str(query.players)],
        "age": [query.age],
        "minutes": [query.minutes],
        "year": [query.year],
        "playable": ["1"] if query.playable else [],
    }
    return [_checked(index, facet, it) for facet in written for it in written[facet] if it.strip()]


def _checked(index: Index, facet: str, written: str) -> Condition:
    if condition := condition_of(index, facet, written):
        return condition
    parts = written.strip().removeprefix(NOT).split(",")
    name = next((part for part in parts if not condition_of(index, facet, part)), written)
    if facet in index["facets"]:
        raise InputError(_no_option(index, facet, name))
    if (ends := ends_of(name)) and ends[0] > ends[1]:
        noun = "years" if facet == "year" else "numbers"
        raise InputError(f"The {noun} “{quoted(name)}” run backwards. Write both in full, the lower first.")
    raise InputError(f"“{quoted(name)}” is not {_ADVICE[facet]}")


def _no_option(index: Index, facet: str, name: str) -> str:
    ids, folded = index["facets"][facet]["ids"], fold(name)
    message = f"There is no {facet} called “{quoted(name)}”."
    for other, options in index["facets"].items():
        if folded in options["ids"]:
            flag = "text" if other in ("component", "region", "theme") else other
            return f"{message} Try --{flag} {options['ids'][folded]}."
    if scale := {"size": "sizes", "length": "lengths", "luck": "classes"}.get(facet):
        return f"{message} The {scale} are {', '.join(index['facets'][facet]['options'])}."
    near: dict[str, str] = {}
    for known in nearest(folded, ids):
        near.setdefault(ids[known], ids[known] if known in fold(ids[known]) else f"{ids[known]} ({known})")
    return f"{message} Nearest: {', '.join(near.values())}." if near else message
