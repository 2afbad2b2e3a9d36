"""What every file's model starts from, and a text in each language."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from catalog.model.values import Prose, refusal

Language = Literal["en", "it"]
LANGUAGES: tuple[Language, ...] = ("en", "it")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        """The fields for which a bare text stands."""
        return text

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, value: object) -> object:
        if isinstance(value, str):
            return cls.from_shorthand(value)
        if isinstance(value, dict):  # a field left blank is a field left out
            return {key: it for key, it in value.items() if it is not None or key not in cls.model_fields}
        return value


class Words(Model):
    """The same thing said in each language. One of the two is enough, and a bare text serves both."""

    en: Prose | None = None
    """In English."""
    it: Prose | None = None
    """In Italian."""

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"en": text}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.en or self.it):
            raise refusal("there is no text in either language", "Add en: or it:, or leave the field out.")
        return self

    def said(self, language: Language) -> str:
        return (self.it if language == "it" else self.en) or self.en or self.it or ""
