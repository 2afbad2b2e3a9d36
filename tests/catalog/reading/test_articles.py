import pytest

from catalog.model import limits

ARTICLE = """\
# Mine

A *short* summary,
where 1 < 2.

## How to play

- One
  goes on.
- Two.

## Rules

```text
## not a heading
```

### Scoring

## History
Old.
"""


def test_an_article_is_a_summary_the_short_lines_and_sections(folder):
    article = folder.entry("title: A", en=ARTICLE).articles["en"]
    assert article.summary == "A short summary, where 1 < 2."
    assert article.how_to_play == ["One goes on.", "Two."]
    assert [(section.heading, section.markdown) for section in article.sections] == [
        ("Rules", "```text\n## not a heading\n```\n\n### Scoring"),
        ("History", "Old."),
    ]


def test_a_no_break_space_after_a_mark_reads_like_a_space(folder):
    pasted = ARTICLE.replace("## H", "##\xa0H").replace("- ", "-\xa0")
    assert folder.entry("title: A", en=pasted) == folder.entry("title: A", en=ARTICLE)


def test_an_entry_may_have_one_language_or_none(folder):
    assert folder.entry("title: A").articles == {}
    articles = folder.entry("title: A", en="\n", it="Breve.\n## Come si gioca\n1. Muovi.\n").articles
    assert {language: article.how_to_play for language, article in articles.items()} == {"it": ["Muovi."]}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("---\ntitle: A\n---\nShort.\n", 1, "front matter"),
        ("Short.\n\n- a list\n", 3, "before the first ## heading"),
        ("Short.\n\n# Rules\n", 3, "first-level"),
        ("Short.\n\n## How to play\n" + "- x\n" * 6, 3, "6 bullets"),
        ("Short.\n\n## How to play\n- x\n\nThis would be lost.\n", 6, "only a list"),
        ("Short.\n\n## Rules\n\n```figure\nmoves: a1\n\n## History\n", 5, "never closes"),
        ("Short.\n\n## Rules\n\n```figure\nmoves: a1\n```\n", 5, "not playable"),
        ("x" * (limits.TEXT_CHARACTERS + 1), 1, "the limit of"),
        ("x" * (limits.ARTICLE_BYTES + 1), 1, "the limit of"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_article_has_its_line_and_cause(folder, text, line, cause):
    folder.write("mine/en.md", text)
    fault = folder.fault("title: A")
    assert (fault.file.name, fault.line) == ("en.md", line)
    assert cause in fault.cause


def test_a_figure_that_the_rules_refuse_has_its_line(folder):
    folder.write("tris/entry.yaml", "title: Tris\nplayers: 2\n")
    fences = (f"```figure\ncaption: C\nmoves: {moves}\n```\n" for moves in ("b2", "b2 b2"))
    folder.write("tris/en.md", "Short.\n\n## Rules\n\n" + "\n".join(fences))
    fault = folder.fault()
    assert fault.line == 10
    assert "b2" in fault.cause
