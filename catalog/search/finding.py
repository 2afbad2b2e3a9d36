"""The entries that fit filters and a question, or else what to give up. Its twin is search-finding.js."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from catalog.search.concordance import Rank
from catalog.search.conditions import RANGES, Condition, ends_of, range_text
from catalog.search.holding import Costs, meeting, mentions
from catalog.search.index import Index, Test
from catalog.search.question import Reading, read

WHOLE_TITLE, TITLE_BEGUN, PORTRAYED = -200, -100, -1
SHORT = 3  # letters: a question of such words that asks for nothing, as “a” does, finds nothing
SENTENCE = 7  # words: a question this long describes a game, and may be wrong in part
DESCRIPTION = 3  # words that describe: fewer are taken as they were read
TELLING = 4  # a term tells games apart if no more than one in four has it
WEIGHTS: dict[int, int] = {Rank.SUMMARY: 3, Rank.RULES: 2, Rank.COMMON: 1, Rank.PASSING: 1}
STRONG = 6  # words of this weight together are no accident


@dataclass(frozen=True, slots=True)
class Finding:
    places: list[int]  # of the entries: the best match first, else in the catalog's order
    conditions: list[Condition]  # those of the question that were held to
    left_out: list[str]  # its words that match nothing, or nothing that fits the rest
    mended: list[tuple[str, str]]
    titled: dict[int, str]  # the title that the question is or begins, by the entry's place
    partly: bool  # no entry meets every condition, and these meet most


@dataclass(frozen=True, slots=True)
class Way:
    """To find something: give up a condition, or seat the players at several tables."""

    condition: Condition
    games: int
    tables: int = 0
    instead: Condition | None = None


def find(index: Index, filters: Sequence[Condition], question: str) -> Finding:
    reading = read(index, question)
    costs, conditions = _answer(index, reading.conditions, filters)
    portrayed = _portrayed(index, reading, filters)
    partly = not costs and (bool(portrayed) or len(reading.words) >= SENTENCE)
    if partly and not portrayed:
        costs, conditions = _answer(index, reading.conditions, filters, partly=True)
    costs |= portrayed
    conditions = [it for it in reading.conditions if it in conditions or portrayed.keys() & _wish(index, it)]
    left_out = [*reading.unknown, *(it.tests[0].value for it in reading.conditions if it not in conditions)]
    first, titled = _titled(index, question.strip(" "), reading)
    if not conditions and (titled or left_out or _is_idle(question, reading, filters)):
        costs, left_out = {}, [] if titled else left_out
    places = _filtered(index, costs | first, filters, conditions)
    mended = reading.mended if conditions else []
    return Finding(places, conditions, left_out, mended, titled, partly and bool(places) and not titled)


def ways_out(index: Index, filters: Sequence[Condition], question: str) -> list[Way]:
    asked = find(index, filters, question).conditions
    most = max((count for entry in index["entries"] for count in entry["players"]), default=0)

    def games(old: Condition, *new: Condition) -> int:
        rest, others = ([it for it in each if it != old] for each in (asked, filters))
        if old in filters:
            return len(find(index, [*others, *new], question).places)
        return len(_filtered(index, _answer(index, [*rest, *new], others)[0], others, [*rest, *new]))

    ways = []
    for condition in dict.fromkeys([*asked, *filters]):
        facet, value = condition.tests[0]
        people = ends[0] if facet == "players" and not condition.denied and (ends := ends_of(value)) else 0
        if people > most > 0:
            tables = ceil(people / most)
            instead = Condition((Test(facet, range_text(people // tables, ceil(people / tables))),))
            ways.append(Way(condition, games(condition, instead), tables, instead))
        ways.append(Way(condition, games(condition)))
    return [way for way in ways if way.games]


def _answer(
    index: Index, asked: list[Condition], filters: Sequence[Condition], *, partly: bool = False
) -> tuple[Costs, list[Condition]]:
    """A word that only prose has is a wish. Wishes put the entries in order, and may choose among them."""
    wishes = {it: found for it in asked if (found := _wish(index, it))}
    musts = {it: meeting(index, it, [*asked, *filters]) for it in asked if it not in wishes}
    terms = {it: met for it, met in musts.items() if partly and it.describes}
    costs = _most_of([*terms.values()], len(index["entries"]))
    for met in (met for it, met in musts.items() if it not in terms):
        costs = {place: cost + met[place] for place, cost in costs.items() if place in met}
    if terms:
        times = {place: sum(place in met for met in terms.values()) for place in costs}
        costs = {place: cost for place, cost in costs.items() if times[place] == max(times.values())}
    # Beside a term, a common word only describes it. One in passing counts where there is nothing better.
    described = any(facet not in RANGES for it in musts for facet, _value in it.tests)
    granted = {}
    for wish, found in wishes.items():
        passing = not musts and (len(wishes) > 1 or min(found.values()) == Rank.PASSING)
        weakest = Rank.PASSING if passing else Rank.RULES if described else Rank.COMMON
        granted[wish] = {at: rank for at, rank in found.items() if at in costs and rank <= weakest}
    weights = {at: [WEIGHTS[it[at]] for it in granted.values() if at in it] for at in costs}
    best = max(map(sum, weights.values()), default=0)
    # Small talk is scattered over the catalog. A description has most of its words in one entry.
    enough = WEIGHTS[Rank.SUMMARY if described else Rank.RULES]
    half = max(len(wishes), len(musts) * described) / 2
    gathered = any(len(each) > half and sum(each) >= enough for each in weights.values())
    choosing = best and (not musts or partly or gathered or best >= STRONG)
    costs = {
        place: cost + sum(found.get(place, len(Rank)) for found in wishes.values())
        for place, cost in costs.items()
        if not choosing or 2 * sum(weights[place]) > best
    }
    return costs, [it for it in asked if it in musts or any(place in costs for place in granted[it])]


def _portrayed(index: Index, reading: Reading, filters: Sequence[Condition]) -> Costs:
    """The entry whose own text has most of a description's words, whatever terms they were taken for."""
    if len(reading.told) < DESCRIPTION:
        return {}
    found = [mentions(index, word) for word in reading.told]
    firm = [it for it in reading.conditions if not it.describes]
    weights = {}
    for place in _filtered(index, {at: 0 for each in found for at in each}, firm, [*filters]):
        held = [WEIGHTS[max(each[place], Rank.SUMMARY)] for each in found if place in each]
        if 2 * len(held) > len(found) and sum(held) >= STRONG:
            weights[place] = sum(held)
    return {place: PORTRAYED for place, weight in weights.items() if weight == max(weights.values())}


def _most_of(terms: list[Costs], entries: int) -> Costs:
    """The entries with half of the terms or more, a telling one among them. A rare term comes first."""
    costs = {}
    for place in range(entries):
        held = [len(met) for met in terms if place in met]
        if not terms or (2 * len(held) >= len(terms) and TELLING * min(held) <= entries):
            costs[place] = min(held, default=0)
    return costs


def _wish(index: Index, condition: Condition) -> Costs:
    facet, word = condition.tests[0]
    if facet != "word" or condition.denied or len(condition.tests) > 1:
        return {}
    found = mentions(index, word)
    return found if all(rank > Rank.FACT for rank in found.values()) else {}


def _titled(index: Index, question: str, reading: Reading) -> tuple[Costs, dict[int, str]]:
    """The games whose title is the question, or begins with it. One of mere signs may be anywhere in it."""
    closed = "".join(reading.words)
    unfinished = len(closed) > 2 * SHORT and (len(reading.words) > 1 or reading.unknown or reading.mended)
    costs: Costs = {}
    labels = {}
    for place, entry in enumerate(index["entries"] if question else ()):
        for title in entry["titles"]:
            wholes = [form.replace(" ", "") for form in title["forms"]]
            is_whole = closed in wholes if closed else question in title["label"]
            is_begun = len(closed) > SHORT and any(form.startswith(f"{closed} ") for form in title["forms"])
            if is_whole or is_begun or (unfinished and any(whole.startswith(closed) for whole in wholes)):
                cost = (WHOLE_TITLE if is_whole else TITLE_BEGUN) + title["rank"]
                if cost < costs.get(place, 0):
                    costs[place], labels[place] = cost, title["label"]
    return costs, labels


def _is_idle(question: str, reading: Reading, filters: Sequence[Condition]) -> bool:
    return bool(question.strip(" ")) and not filters and all(len(word) <= SHORT for word in reading.words)


def _filtered(index: Index, costs: Costs, filters: Sequence[Condition], asked: list[Condition]) -> list[int]:
    met = [meeting(index, condition, [*asked, *filters]) for condition in filters]
    return sorted((at for at in costs if all(at in each for each in met)), key=lambda at: (costs[at], at))
