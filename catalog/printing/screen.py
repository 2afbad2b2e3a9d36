"""Tells what an article says of the screen from its rules, so that a sheet can leave it out.

A stray hint on paper does less harm than a missing rule. So the cut is as small as a clause, and a word
that a rule may need, such as a cannon's screen or a square in backticks, is no sign by itself.
"""

import re

_THINGS = (
    r"\b((on|at) (the|this|one|a small) screen|the screen (shows|lists)|on this page|computers?|keyboard"
    r"|(sullo|su questo|sullo stesso|su uno) schermo|lo schermo (\w+ )?mostra|in questa pagina|tastiera"
    r"|click\w*|clic|clicca\w*|typing|typed moves|scrivere le mosse|mosse scritte"
    r"|board (can show|proposes)|(tavoliere|goban) (può mostrare|propone))\b"
)
_ORDER = (
    r"(^\W*|[,:;] |\b(you|then|just|also|or|and) )(press|tap|type)\b(?! of\b)"
    r"|(^\W*|[,:;] |\b(poi|o|e|oppure) )(digita\b|premi (?-i:[*«A-Z]|(un|una|il|lo|la|i|le|su)\b|l’))"
    r"|^tocca una? "
)
_CONTROL = r"[*“«](New game|Nuova partita)|\b(tocca|toccare|premere) [*«]|\bpulsante per\b"
_SITE = r"\]\((#|\.\./\.\./)|`(fogliaccio |python |playable/)"
SCREEN = re.compile("|".join((_THINGS, _ORDER, _CONTROL, _SITE)), re.IGNORECASE)
TYPING = re.compile(r"\b(typed?(?! of)|write|written|scriv\w+|digit\w+)\b", re.IGNORECASE)

_UNBROKEN = r"`[^`]{1,500}`|\[[^][]{1,500}\]\([^()]{1,500}\)|\*\*[^*]{1,500}\*\*"
_STOP = r"(?:(?<=[.!?])|(?<=[.!?][*”»)])|(?<=[.!?]\*\*))"
SENTENCE = re.compile(rf"(?:{_UNBROKEN}|.)+?(?:{_STOP}\s(?![a-z])|$)", re.DOTALL)
CLAUSE = re.compile(rf"(?:{_UNBROKEN}|.)+?(?:;\s|,\s(?=(?:then|and|poi|e)\s)|$)", re.DOTALL)
SUBJECT = re.compile(r"\*\*[^*]+\*\*|`[^`]+`")
BARE_LABEL = re.compile(r"\*\*\S+( \S+)?[.:]\*\*")
VARIANT_ID = re.compile(r"(?<=\*\*) \(`[^`]+`\)")


def is_for_the_screen(words: str) -> bool:
    return bool(SCREEN.search(" ".join(words.split())))


def on_paper(markdown: str) -> str:
    """A paragraph less its sentences for the screen, or nothing if it opens with such a label or command."""
    paragraph = VARIANT_ID.sub("", markdown)
    if (subject := SUBJECT.match(paragraph)) and is_for_the_screen(subject[0]):
        return ""
    kept, typing = "", False
    for sentence in SENTENCE.findall(paragraph):
        typing = typing or bool("`" in sentence and TYPING.search(sentence))
        kept += _rule_in(sentence, typing=typing and "`" in sentence)
    return "" if kept != paragraph and BARE_LABEL.fullmatch(kept.strip()) else kept.strip()


def _rule_in(sentence: str, *, typing: bool) -> str:
    """The clauses before the first one for the screen. Where typing is the subject, backticks mark one."""
    rule = ""
    for clause in CLAUSE.findall(sentence):
        if is_for_the_screen(clause) or (typing and ("`" in clause or TYPING.search(clause))):
            return rule and rule.rstrip(";, \n") + ". "
        rule += clause
    return rule
