"""Words for people, kept apart from their language until they are shown."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# A language's grammar travels among its translations, under two keys that are no message.
PLURALS = "@plurals"  # one text: a digit for each count under 200, which is the form that it takes
REPAIRS = "@repairs"  # patterns in a filled sentence, each followed by its replacement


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

    translations: Mapping[str, Sequence[str]]  # message → its forms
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
        translated = self.translations.get(text.message)
        forms = translated or (text.message, text.plural or text.message)
        if not text.values:
            return forms[0]
        values = dict(text.values)
        grammar = self.translations if translated else {}
        form = _form(forms, values["n"], grammar.get(PLURALS)) if text.plural else forms[0]
        said = form.format_map({name: self(value) for name, value in values.items()})
        repairs = grammar.get(REPAIRS, ())
        for at in range(0, len(repairs) - 1, 2):
            said = re.sub(repairs[at], repairs[at + 1], said)
        return said


def _form(forms: Sequence[str], n: Value, plurals: Sequence[str] | None) -> str:
    """With no rule, only 1 is singular, as in gettext. Past 100, a rule looks at the last two digits."""
    count = abs(n) if isinstance(n, int) else 0
    form = int(plurals[0][min(count, 100 + count % 100)]) if plurals else count != 1
    return forms[min(form, len(forms) - 1)]


ENGLISH = Voice({})
