"""An entry as one flat record, a value for each column, and a record as the files of an entry."""

import re
from io import StringIO
from typing import Any

from ruamel.yaml import YAML

from catalog.model import LANGUAGES, Entry, Facts, Language
from catalog.model.values import runs

Record = dict[str, Any]  # by column; what is unknown is left out

_HOW_TO_PLAY = {"en": "How to play", "it": "Come si gioca"}
_MARKUP = re.compile(r"[\\`*_\[<]|&(?=#?\w+;)|^[-+#>~]|(?<=\d)[.)](?= |$)|#$")


def record_of(entry: Entry) -> Record:
    """Two entries that say the same have equal records, however their files were written."""
    record = entry.model_dump(mode="json", exclude={"articles", "playable"}, exclude_none=True)
    inherited = entry.provenance_of("editions").model_copy(update={"note": None})
    if not entry.draft:
        del record["draft"]
    for edition in record["editions"]:
        if edition["provenance"] == inherited.model_dump(exclude_none=True):
            del edition["provenance"]
        if edition["kind"] == "edition":
            del edition["kind"]
    record["provenance"] = {
        fact: source["origin"] if source.keys() == {"origin"} else source
        for fact, source in record["provenance"].items()
        if source
    }
    for language, article in entry.articles.items():
        sections = [f"## {_escaped(it.heading)}\n\n{it.markdown}".rstrip() for it in article.sections]
        record[f"summary_{language}"] = article.summary
        record[f"how_to_play_{language}"] = article.how_to_play
        record[f"article_{language}"] = "\n\n".join(sections)
    return {key: value for key, value in record.items() if value not in ("", [], {})}


def facts_of(record: Record) -> Record:
    return {name: record[name] for name in Facts.model_fields if name in record}


def article_parts(record: Record, language: Language) -> dict[str, str]:
    """The Markdown of an article, by the column that each part comes from."""
    summary, lines, sections = (f"{part}_{language}" for part in ("summary", "how_to_play", "article"))
    bullets = "\n".join(f"- {_escaped(line)}" for line in record.get(lines, ()))
    parts = {
        summary: _escaped(record.get(summary, "")),
        lines: bullets and f"## {_HOW_TO_PLAY[language]}\n\n{bullets}",
        sections: record.get(sections, ""),
    }
    return {key: text for key, text in parts.items() if text}


def files_of(record: Record) -> dict[str, str]:
    """The text of each of the entry's files, by name."""
    articles = {f"{it}.md": "\n\n".join(article_parts(record, it).values()) for it in LANGUAGES}
    facts = yaml_of(facts_of(record))
    return {"entry.yaml": facts} | {name: f"{text}\n" for name, text in articles.items() if text}


def yaml_of(facts: Record) -> str:
    yaml, stream = YAML(typ="safe"), StringIO()
    yaml.default_flow_style, yaml.width = False, 1_000_000
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(facts | ({"players": runs(facts["players"])} if "players" in facts else {}), stream)
    return stream.getvalue()


def _escaped(text: str) -> str:
    """Plain text as Markdown that says just that."""
    line = " ".join(text.split())

    def escape(mark: re.Match[str]) -> str:
        harmless = mark[0] in ".)" and not line[: mark.start()].isdigit()  # only “1.” starts a list
        return mark[0] if harmless else f"\\{mark[0]}"

    return _MARKUP.sub(escape, line)
