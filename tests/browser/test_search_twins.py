"""The search exists in Python and in JavaScript. They read and answer every question alike."""

import json
import random
from dataclasses import replace

from catalog.model.names import term_names
from catalog.model.years import read_year
from catalog.reading import read_edition
from catalog.search import finder_index
from catalog.search.conditions import condition_of
from catalog.search.finding import find, ways_out
from catalog.serve.server import serving
from catalog.site.sources import STATIC
from tests.catalog.search.questions import READINGS

ODD = [
    "ẞ Straße",
    "İstanbul ıI",
    "ΟΔΟΣ",
    "将棋",
    "ｇｏ",
    "🎲",
    "!",
    " ? ",
    "a_b",
    "²",
    "constructor",
    "",
    "a",
]
ODD += [
    "we are 12",
    "9 × 9",
    "for 0",
    "for 007",
    "99999",
    "8-2 players",
    "no no dice",
    "or",
    "like",
    "<10 min",
]
JOINS = [" ", " ", ", ", " or ", " e ", " senza ", " but not ", " like ", " with the "]
FILTERS = [
    *(("mechanism", it) for it in ("Dadi", "not:dice", "dice,cards", "memory,family:chess", "dise", "dice,")),
    *(("players", it) for it in ("4", "2-4", "6-", "not:3-", "11", "0", "4-2")),
    *(("year", it) for it in ("1988", "-1989", "not:1990–1999", "soon")),
    *[("age", "7"), ("minutes", "-15"), ("luck", "none"), ("designer", "YUKEL"), ("playable", "1")],
]
IN_THE_PAGE = """async ([index, cases]) => {
    index = JSON.parse(index);
    const { conditionOf } = await import("./search-conditions.js");
    const { asking, waysOut } = await import("./search-finding.js");
    const plain = (it) => it ? [it.tests, it.denied] : null;
    return JSON.stringify(cases.map(([question, written]) => {
        const given = written.map((each) => conditionOf(index, ...each));
        const filters = given.filter(Boolean);
        const { places, conditions, leftOut, mended, titled, partly } = asking(index, question)(filters);
        const ways = places.length ? [] : waysOut(index, filters, question);
        return [
            given.map(plain), places, conditions.map(plain), leftOut, mended, [...titled], partly,
            ways.map((way) => [plain(way.condition), way.games, way.tables, plain(way.instead)]),
        ];
    }));
}"""


def in_python(index, question, written):
    def plain(condition):
        return condition and [condition.tests, condition.denied]

    given = [condition_of(index, *each) for each in written]
    filters = [*filter(None, given)]
    found = find(index, filters, question)
    ways = [] if found.places else ways_out(index, filters, question)
    answer = [
        *([*map(plain, given)], found.places, [*map(plain, found.conditions)]),
        *(found.left_out, found.mended, [*found.titled.items()], found.partly),
        [[plain(way.condition), way.games, way.tables, plain(way.instead)] for way in ways],
    ]
    return json.loads(json.dumps(answer))


def some_part(dice, edition, written):
    entry = dice.choice(edition.entries)
    text = dice.choice(
        [
            *dice.sample(written, 3),
            dice.choice(term_names(dice.choice(edition.terms))),
            dice.choice([entry.title, *entry.other_names, *entry.designers]),
            *(dice.choice(article.summary.split()) for article in entry.articles.values()),
        ]
    )
    at = dice.randrange(len(text))
    head, tail = text[:at], text[at:]
    return dice.choice([*[text] * 8, text.upper(), head, head + tail[1:], head + tail[1::-1] + tail[2:]])


def test_both_give_the_same_chips_games_order_and_ways_out(page):
    edition, dice = read_edition(), random.Random(16)
    rough = dict(
        zip(("achi", "go", "tris"), map(read_year, ("XX sec.", "ca. 1986", "before 1991")), strict=True)
    )
    dated = (it.model_copy(update={"year": rough.get(it.id, it.year)}) for it in edition.entries)
    index = finder_index(replace(edition, entries=tuple(dated)))
    written = [question for questions in READINGS.values() for question in questions]
    cases = [(question, []) for question in (*written, *ODD)]
    for _ in range(500):
        parts = [some_part(dice, edition, written) for _ in range(dice.choice([1, 1, 2, 2, 3]))]
        question = parts[0] + "".join(dice.choice(JOINS) + part for part in parts[1:])
        cases.append((question, dice.sample(FILTERS, dice.choice([0, 0, 1, 2]))))
    summaries = [it.summary.split() for entry in edition.entries for it in entry.articles.values()]
    for summary in summaries:
        terms = [dice.choice(term_names(it)) for it in dice.sample(edition.terms, 2)]
        cases.append((f"I would like one with {' and also '.join(terms)}, {dice.choice(summary)}", []))
        at = dice.randrange(len(summary) - 8)
        cases.append((" ".join(summary[at : at + dice.randint(4, 14)]), []))
    with serving(STATIC) as url:
        page.goto(f"{url}favicon.svg")
        seen = json.loads(page.evaluate(IN_THE_PAGE, [json.dumps(index), cases]))
    for case, answer in zip(cases, seen, strict=True):
        assert answer == in_python(index, *case), case
    assert min(sum(map(bool, column)) for column in zip(*seen, strict=True)) > 15  # each outcome is reached
