"""Words for people, kept apart from their language until they are shown."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# Italian parts two like vowels with a d, and a translator cannot know what fills a field: "da b2 ad a2".
_VOWELS_MEET = re.compile(r"(?<= a)(?= [aA](?!d)\w)|(?<= e)(?= [eE](?!d)\w)")


@dataclass(frozen=True, slots=True)
class Who:
    """A seat, inside a sentence. It is shown as the name of that seat's side."""

    seat: int


@dataclass(frozen=True, slots=True)
class Text:
    """An English message, with the values for its `{fields}`. With a plural, `{n}` picks the form."""

    message: str
    values: tuple[tuple[str, "Value"], ...] = ()
    plural: str | None = None

    def __str__(self) -> str:
        return ENGLISH(self)


# A tuple is shown as a list: "Red, Blue and Green".
Value = str | int | Who | Text | tuple["Value", ...]


def _(message: str, /, **values: Value) -> Text:
    return Text(message, tuple(values.items()))


def ngettext(singular: str, plural: str, n: int, /, **values: Value) -> Text:
    return Text(singular, (("n", n), *values.items()), plural)


@dataclass(frozen=True, slots=True)
class Voice:
    """Says texts in one language, at one table."""

    translations: Mapping[str, Sequence[str]]  # message → its singular and plural forms
    sides: Sequence[Text] = ()

    def __call__(self, value: Value) -> str:
        match value:
            case str():
                return value
            case Text():
                return self._sentence(value)
            case Who(seat):
                return self(self.sides[seat] if self.sides else _("Player {n}", n=seat + 1))
            case (only,):
                return self(only)
            case (*first, last) if isinstance(value, tuple):
                return self(_("{some} and {last}", some=", ".join(map(self, first)), last=last))
            case int() if value < 0:
                return f"−{-value}"
            case _:
                return "" if value == () else str(value)

    def _sentence(self, text: Text) -> str:
        forms = self.translations.get(text.message) or (text.message, text.plural or text.message)
        if not text.values:
            return forms[0]
        values = dict(text.values)
        # English and Italian agree on the rule: only 1 is singular.
        form = forms[-1] if text.plural and values["n"] not in (1, -1) else forms[0]
        said = form.format_map({name: self(value) for name, value in values.items()})
        return _VOWELS_MEET.sub("d", said) if text.message in self.translations else said


ENGLISH = Voice({})
