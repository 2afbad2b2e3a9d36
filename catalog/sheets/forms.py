"""How each kind of value is written in a cell, and read from one.

Items stand on lines of their own or between semicolons. Details follow an item as `| key: value`.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from catalog.model import Language
from catalog.model.names import fold
from catalog.model.values import ANY_TABLE, runs
from catalog.model.years import Period, read_year
from catalog.sheets import quantities
from catalog.sheets.faults import RefusedError
from playable.core.errors import quoted

_KINDS = {
    "edition": "edition", "edizione": "edition", "ancestor": "ancestor", "antenato": "ancestor",
    "descendant": "descendant", "discendente": "descendant",
}  # fmt: skip
_ORIGINS = {"rivista": "magazine", "esterna": "outside", "ricostruito": "reconstructed"}
_WORDS = ("en", "it")
_SOURCE = ("source", "url")
_FILES = ("picture", "immagine", "foto")
_LABELS = {
    "caption": "caption",
    "didascalia": "caption",
    "credit": "credit",
    "crediti": "credit",
    "alt": "alt",
}
_LABEL_KEYS = tuple(name + language for name in _LABELS for language in ("", "_en", "_it"))
# What is left of a date that could not be read, and must not pass for a publisher.
_DATE_WORD = re.compile(
    r"\b(sec\.|secolo\b|anni\W+\d|a\.C\.)|\d(s|\?|th century)$"
    r"|^(ca?\.|circa|fine|inizio|metà|primi|dopo|dopo il|dal|post|early|mid|late|after|since)(?=$|[ -]\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Form:
    read: Callable[[str, Language], Any]  # a bare text is in the language of its column's heading
    write: Callable[[Any], str]


def _items(text: str, separator: str = ";") -> Iterator[str]:
    """A line with details is one item, so that a note may hold a semicolon."""
    for line in text.split("\n"):
        parts = [line] if "|" in line else re.split(rf"(?:{separator})(?![^()]{{0,200}}\))", line)
        yield from filter(None, (re.sub(r"^[-*•] +", "", part.strip()) for part in parts))


def _joined(items: list[str]) -> str:
    return ("\n" if any("|" in item for item in items) else "; ").join(items)


def _details(item: str, keys: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    """What an item starts with, and its details by key."""
    head, details = "", dict[str, str]()
    for index, part in enumerate(item.split("|")):
        key, colon, value = part.partition(":")
        if colon and (key := key.strip().lower()) in keys and key not in details:
            details[key] = value.strip()
        elif index == 0:
            head = part.strip()
        else:
            plain = (it for it in keys if it not in _LABEL_KEYS or "_" not in it)
            advice = f"After a | write each of these once at most: {', '.join(f'{it}: …' for it in plain)}"
            raise RefusedError(f"“{quoted(part.strip())}” is not a detail that can stand here", advice)
    return head, details


def _with_details(head: str, details: Mapping[str, str | None]) -> str:
    return " | ".join(filter(None, [head, *(f"{key}: {value}" for key, value in details.items() if value)]))


def _read_people(text: str, _language: Language) -> list[str]:
    """A comma or an “and” parts only whole names: “Rossi, Anna” is one person."""
    people: list[str] = []
    for item in _items(text):
        parts = re.split(r"\s?[,/]\s?|\s(?:e|ed|and|&|con)\s", " ".join(item.split()))
        people += parts if all(re.search(r"\S[ .]\S", part) for part in parts) else [item]
    return people


def _read_words(text: str, language: Language) -> dict[str, str]:
    head, said = _details(text, _WORDS)
    if head and language in said:
        language = "it" if language == "en" else "en"
    if head and language in said:
        raise RefusedError(
            f"“{quoted(head)}” stands beside a text in each language", "Keep two of the three."
        )
    return ({language: head} if head else {}) | said


def _write_words(words: dict[str, str]) -> str:
    return words["en"] if list(words) == ["en"] else _with_details("", words)


def _provenance(origin: str, details: Mapping[str, str], note: str = "{}") -> dict[str, Any]:
    found: dict[str, Any] = {key: details[key] for key in _SOURCE if key in details}
    if said := {it: details[note.format(it)] for it in _WORDS if note.format(it) in details}:
        found["note"] = said
    if origin or "source" in found:
        found["origin"] = _ORIGINS.get(origin.lower(), origin.lower()) or "outside"
    return found


def _provenance_details(provenance: Any, note: str = "{}") -> dict[str, str | None]:
    found: dict[str, Any] = {"origin": provenance} if isinstance(provenance, str) else provenance
    said = {note.format(language): text for language, text in found.get("note", {}).items()}
    return {key: found.get(key) for key in ("origin", *_SOURCE)} | said


def _read_provenance(text: str, _language: Language) -> dict[str, Any]:
    found = {}
    for item in _items(text):
        head, details = _details(item, (*_SOURCE, *_WORDS))
        fact, _, origin = head.rpartition(":")
        if (fact := fact.strip().lower() or "default") in found:
            raise RefusedError(f"“{quoted(fact)}” is given twice", "Keep one of the two.")
        found[fact] = _provenance(origin.strip(), details)
    return found


def _write_provenance(facts: dict[str, Any]) -> str:
    details = {fact: _provenance_details(provenance) for fact, provenance in facts.items()}
    heads = {fact: f"{fact}: {it.pop('origin') or ''}".strip() for fact, it in details.items()}
    return _joined([_with_details(heads[fact], it) for fact, it in details.items()])


def _read_picture(text: str, language: Language) -> dict[str, Any]:
    file, details = _details(text, _LABEL_KEYS)
    return _picture(file, details, language)


def _picture(file: str, details: Mapping[str, str], language: Language) -> dict[str, Any]:
    picture: dict[str, Any] = {"file": file.strip('"')}
    for key in (it for it in _LABEL_KEYS if it in details):
        name, _, said_in = key.partition("_")
        said = picture.setdefault(_LABELS[name], {})
        if (said_in := said_in or language) in said:
            raise RefusedError(f"“{key}” is given twice", f"Write {name}_en: … | {name}_it: …")
        said[said_in] = details[key]
    return picture


def _picture_details(picture: Mapping[str, Any]) -> dict[str, str]:
    return {
        name if list(picture[name]) == ["en"] else f"{name}_{language}": text
        for name in dict.fromkeys(_LABELS.values())
        for language, text in picture.get(name, {}).items()
    }


def _read_edition(item: str, language: Language) -> dict[str, Any]:
    keys = (*_WORDS, "origin", *_SOURCE, "source_en", "source_it", *_FILES, *_LABEL_KEYS)
    head, details = _details(item, keys)
    edition: dict[str, Any] = {"title": head}
    if boxed := re.fullmatch(r"(.+)\(([^()]*)\)\.?", head):
        edition = {"title": boxed[1].strip(), **_imprint(boxed[2])}
    elif (boxed := re.fullmatch(r"(.+), ?(.+)", head)) and (
        re.fullmatch(r"\d{4}", boxed[2]) or isinstance(read_year(boxed[2]), Period)
    ):
        edition = {"title": boxed[1], "year": boxed[2]}
    if details.keys() & {*_FILES, *_LABEL_KEYS}:
        edition["picture"] = _picture(
            next((details[it] for it in _FILES if it in details), ""), details, language
        )
    if note := {language: details[language] for language in _WORDS if language in details}:
        edition["note"] = note
    if provenance := _provenance(details.get("origin", ""), details, "source_{}"):
        edition["provenance"] = provenance
    return edition


def _imprint(text: str) -> dict[str, str]:
    """The year, the publisher and the kind, in any order."""
    found, rest = dict[str, str](), []
    parts = list(filter(None, map(str.strip, re.split("[,;]", text))))
    # A plain year goes before what only looks like one, such as a publisher called 20th Century.
    years = [it for it in parts if re.fullmatch(r"-?\d+", it)] or list(filter(read_year, parts))
    for part in parts:
        if fold(part) in _KINDS and "kind" not in found:
            found["kind"] = _KINDS[fold(part)]
        elif part in years[:1] and "year" not in found:
            found["year"] = part
        elif re.fullmatch(r"[\d\s/?–-]+", part):
            raise _no_year(text)
        else:
            rest.append(part)
    publisher = ", ".join(rest)
    if "year" not in found:
        year, publisher = _year_beside(publisher)
        if _DATE_WORD.search(publisher):
            raise _no_year(text)
        found |= {"year": year} if year else {}
    return found | ({"publisher": publisher} if publisher else {})


def _year_beside(text: str) -> tuple[str, str]:
    """The year and the publisher of “Ravensburger ca. 1980” or “1980 Ravensburger”."""
    words = text.split(" ")
    for size in range(min(len(words) - 1, 6), 0, -1):
        for year, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            if re.search(r"\b(1[89]|20)\d\d", written := " ".join(year)) and read_year(written):
                return written, " ".join(rest).strip(" -–")
    return "", text


def _no_year(text: str) -> RefusedError:
    advice = "Write Title (1990, Publisher). The year may be like ca. 1680, 1680-1690 or XVIII sec."
    return RefusedError(f"“{quoted(text)}” does not give one year", advice)


def _write_edition(edition: dict[str, Any]) -> str:
    imprint = [str(edition[key]) for key in ("year", "publisher", "kind") if key in edition]
    imprint = imprint or (["edition"] if edition["title"].endswith(")") else [])
    head = f"{edition['title']} ({', '.join(imprint)})" if imprint else edition["title"]
    source = _provenance_details(edition.get("provenance", {}), "source_{}")
    picture = edition.get("picture", {})
    shown = {"picture": picture.get("file"), **_picture_details(picture)}
    return _with_details(head, edition.get("note", {}) | source | shown)


def _read_place(text: str, language: Language) -> dict[str, Any]:
    issue, details = _details(text, ("page", "pagina", "section", "authors"))
    page = details.get("page") or details.get("pagina")
    if not page and (
        cited := re.fullmatch(r"(.+?)[, ] *((?:pp?|pagg?|pages?|pagin[ae])\.? *\d[-–\d ]*)", issue)
    ):
        issue, page = cited.groups()
    authors = _read_people(details.get("authors", ""), language)
    issue = quantities.whole_number(issue)
    return {"issue": issue, "page": page, "section": details.get("section"), "authors": authors}


def _write_place(place: dict[str, Any]) -> str:
    authors = "; ".join(place.get("authors", ()))
    details = {"page": place.get("page"), "section": place.get("section"), "authors": authors}
    return _with_details(place["issue"], details)


def _read_reference(item: str) -> dict[str, str]:
    title, details = _details(item, ("url",))
    if not details and (link := re.search(r"https?://\S+$", title)):
        return {"title": title[: link.start()].strip(" :,-–") or link[0], "url": link[0]}
    return {"title": title, **details}


def _read_source(item: str) -> dict[str, str]:
    """A name, an address, or both in either order."""
    link = re.search(r"(?:https?://|\bwww\.)[^\s|]+", item)
    if not link:
        return {"title": item}
    url = link[0].rstrip(".,;>")
    url = url.removesuffix(")") if url.count(")") > url.count("(") else url
    name = re.sub(r"\( *\)|< *>|\burl:", "", item.replace(url, "")).strip(" :,.|-–")
    return {
        "title": name or url.split("://")[-1].split("/")[0],
        "url": url if "://" in url else f"https://{url}",
    }


def _read_yes(text: str, _language: Language) -> str | None:
    if fold(text) in ("no", "n", "false", "falso", "0"):
        return None
    if fold(text) in ("yes", "y", "si", "x", "true", "vero", "1", "draft", "bozza"):
        return "true"
    raise RefusedError(f"“{quoted(text)}” is neither yes nor no", "Write yes or sì, or leave the cell empty.")


def _read_emblem(text: str, _language: Language) -> dict[str, str]:
    icon, mark, colour = text.partition("#")
    if not mark:
        raise RefusedError("the emblem has no colour", "Write an icon and a colour: material/rabbit #2f6b62.")
    return {"icon": icon.strip(" ,;"), "colour": mark + colour}


def _read_minutes(text: str, _language: Language) -> dict[str, str]:
    """One time for every table, or `players: minutes` for each."""
    found = {}
    for item in _items(text):
        table, _, time = item.rpartition(":")
        if re.fullmatch(r"\d+:\d\d(:\d\d)?", text):
            raise RefusedError(f"“{text}” looks like a time of day", "Write 90, or by players: 2: 15; 3: 20.")
        if (table := table.strip() or ANY_TABLE) in found:
            raise RefusedError(
                f"“{quoted(text)}” gives one table two times", "Write 20, or by players: 2: 15; 3: 20."
            )
        found[table] = quantities.minutes(time.strip())
    return found


def _write_minutes(minutes: dict[str, int]) -> str:
    """A spreadsheet would take “2: 15” for a time of day, so each has its unit."""
    return "; ".join(f"{table}: {time} min".removeprefix(f"{ANY_TABLE}: ") for table, time in minutes.items())


TEXT = Form(lambda text, _: text, str)
NUMBER = Form(lambda text, _: quantities.whole_number(text), str)
AGE = Form(lambda text, _: quantities.age(text), str)
MINUTES = Form(_read_minutes, _write_minutes)
PRINTED = Form(lambda text, _: quantities.players(text), quantities.undatable)
PLAYERS = Form(PRINTED.read, lambda counts: quantities.undatable(runs(counts)))
NAMES = Form(lambda text, _: list(_items(text)), "; ".join)  # commas are parted later, among known terms
PEOPLE = Form(_read_people, "; ".join)
LINES = Form(
    lambda text, _: [re.sub(r"^([-*•]|\d[.)]) +", "", it.strip()) for it in text.split("\n") if it.strip()],
    "\n".join,
)
WORDS = Form(_read_words, _write_words)
COMPONENTS = Form(
    lambda text, language: [_read_words(item, language) for item in _items(text)],
    lambda parts: _joined([_write_words(part) for part in parts]),
)
THEMES = Form(
    lambda text, language: [_read_words(item, language) for item in _items(text, "[;,]")], COMPONENTS.write
)
EDITIONS = Form(
    lambda text, language: [_read_edition(item, language) for item in _items(text, r";|(?<=\)),")],
    lambda editions: _joined([_write_edition(edition) for edition in editions]),
)
REFERENCES = Form(
    lambda text, _: [_read_reference(item) for item in _items(text, "; ")],
    lambda references: _joined([_with_details(it["title"], {"url": it.get("url")}) for it in references]),
)
SOURCES = Form(lambda text, _: [_read_source(item) for item in _items(text, "; ")], REFERENCES.write)
PICTURE = Form(_read_picture, lambda picture: _with_details(picture["file"], _picture_details(picture)))
YES = Form(_read_yes, lambda _: "yes")
PLACE = Form(_read_place, _write_place)
EMBLEM = Form(_read_emblem, lambda emblem: f"{emblem['icon']} {emblem['colour']}")
PROVENANCE = Form(_read_provenance, _write_provenance)
