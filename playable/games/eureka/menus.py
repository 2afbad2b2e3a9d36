"""What the Master chooses from: three cards, the menus of Libertà, and the notes on heads up or down."""

from collections.abc import Iterator

from playable.core import Pick, Text, _
from playable.games.eureka.cards import grade_art, note_art, pattern_art, sign_art, slip
from playable.games.eureka.patterns import (
    AFTER_COLOUR,
    AFTER_KIND,
    BLANK,
    CARDS,
    CAUSES,
    CYCLE,
    ECHO,
    ECHOES,
    GRADES,
    NOTES,
    Pattern,
)
from playable.games.eureka.portraits import INK, PAPER
from playable.games.eureka.school import Secret, Step
from playable.games.eureka.sheet import BLUFF, FOLD, LONGEST_CYCLE
from playable.games.eureka.tiles import NEVER, SIGN_NAMES, SIGNS
from playable.scene import Art, Item, Label, Point, box, card, group, lettering, row

GRADE_NAMES = {1: _("easy"), 2: _("middling"), 3: _("hard")}
FORMS: dict[Pick, tuple[Text, Pattern | None]] = {
    BLUFF: (_("Only pretend: keep the card"), None),
    CYCLE: (_("Signs that repeat"), Pattern(CYCLE, ("red", "hat"))),
    AFTER_KIND: (_("After each symbol…"), Pattern(AFTER_KIND, ())),
    AFTER_COLOUR: (_("After each colour…"), Pattern(AFTER_COLOUR, ())),
    ECHO: (_("Likeness to the tile before"), None),
}
BUTTONS = {FOLD: _("Fold the sheet")}


def three_cards(drawn: tuple[int, ...], y: float) -> Iterator[Item]:
    for number, at in zip(drawn, row(len(drawn), (180, y), 117), strict=True):
        art = card(111, 70, PAPER) + group(pattern_art(CARDS[number], 102), y=9)
        art += lettering(number, 12, INK, -40, -21) + group(grade_art(number), 28, -20)
        rule, grade = CARDS[number].words(), GRADE_NAMES[GRADES[number]]
        name = _("card {n}, {grade}", n=number, grade=grade)
        tip = _("The rule: {rule}.", rule=rule)
        spoken = _("{pattern}; {note}", pattern=name, note=rule)
        yield Item(f"card-{number}", at, art, spoken, box(111, 70), f"keep-{number}", "card", tip=tip)


def notes() -> Iterator[Item | Label]:
    for n, (name, note) in enumerate(NOTES.items()):
        at = (68 + n % 3 * 112, 156 + n // 3 * 56)
        art = slip(104, 48) + ("" if name == BLANK else note_art(name, 96))
        yield Item(f"note-{name}", at, art, note.words, box(104, 48), f"note-{name}", "card", tip=note.words)
        if name == BLANK:
            yield Label(at, _("Only pretend"), 13, INK)


def draft_of(secret: Secret, step: Step, chosen: tuple[Pick, ...]) -> Pattern | None:
    """The invention so far, with the presses of the move under way."""
    if step is Step.INVENT:
        return Pattern(chosen[0], chosen[1:]) if chosen else None
    return secret.invention and Pattern(secret.invention.form, (*secret.invention.signs, *chosen))


def writing(draft: Pattern | None, step: Step) -> Iterator[Item | Label]:
    if draft is None:
        for n, (pick, (words, example)) in enumerate(FORMS.items() if step is Step.INVENT else ()):
            yield from _line(pick, words, (180, 150 + n * 47), pattern_art(example, 140) if example else "")
    elif draft.form == ECHO and not draft.signs:
        for n, (pick, (_likenesses, words)) in enumerate(ECHOES.items()):
            yield from _line(pick, words, (180, 160 + n * 52))
    else:
        yield from written("draft", draft, (180, 160), (300, 52), draft.words() if draft.signs else None)
        yield from () if _complete(draft) else _signs(draft)


def writing_prompt(draft: Pattern | None, step: Step) -> Text:
    if draft is None and step is Step.INVENT:
        return _("Invent a rule of your own, or only pretend to.")
    if draft is None or _complete(draft):
        return _("Fold the sheet, so that nobody can read it.")
    if draft.form == ECHO:
        return _("Choose how each tile must compare with the one before.")
    if draft.form != CYCLE:
        return _("What must come after {sign}?", sign=SIGN_NAMES[CAUSES[draft.form][len(draft.signs)]])
    if step is Step.FINISH:
        return _("Add another sign, or fold the sheet.")
    return _("Choose sign number {n} of the sequence.", n=len(draft.signs) + 1)


def written(id: str, pattern: Pattern, at: Point, size: Point, name: Text | None) -> Iterator[Item | Label]:
    """A pattern on the Master's sheet."""
    yield Item(id, at, slip(*size) + pattern_art(pattern, size[0] - 10), name, box(*size), kind="card")
    if pattern.form == ECHO:
        yield Label(at, ECHOES[pattern.signs[0]][1], 12, INK)


def _complete(draft: Pattern) -> bool:
    return len(draft.signs) == {CYCLE: LONGEST_CYCLE, AFTER_KIND: 3, AFTER_COLOUR: 2, ECHO: 1}[draft.form]


def _line(pick: Pick, words: Text, at: Point, example: Art = "") -> Iterator[Item | Label]:
    yield Item(f"menu-{pick}", at, slip(320, 41) + group(example, 84), words, box(320, 41), pick, "card")
    yield Label((at[0] - 148, at[1]), words, 14, INK, "start")


def _signs(draft: Pattern) -> Iterator[Item]:
    for n, sign in enumerate([*SIGNS, NEVER] if draft.form == AFTER_KIND else SIGNS):
        at, name = (45 + n % 6 * 54, 222 + n // 6 * 56), SIGN_NAMES[sign]
        tip = _("Tiles with this symbol are never right, anywhere in the row.") if sign == NEVER else name
        yield Item(
            f"sign-{sign}", at, group(sign_art(sign), scale=1.6), name, box(44, 52), sign, "card", tip=tip
        )
