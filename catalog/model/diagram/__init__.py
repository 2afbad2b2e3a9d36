"""A `diagram` fence: a position drawn from a few lines of text, with no game behind it."""

from dataclasses import dataclass

from catalog.model.base import Language
from catalog.model.diagram.drawing import display_width, draw
from catalog.model.diagram.reading import read
from catalog.model.diagram.setting import DiagramError, Setting
from catalog.model.diagram.speech import describe

__all__ = ["Diagram", "DiagramError"]


@dataclass(frozen=True, slots=True)
class Diagram:
    setting: Setting

    @classmethod
    def written(cls, source: str) -> "Diagram":
        """From the body of a fence. Raises DiagramError."""
        return cls(read(source))

    @property
    def caption(self) -> str:
        return self.setting.caption

    @property
    def width(self) -> int:
        """In CSS pixels."""
        return display_width(self.setting.board)

    def description(self, language: Language) -> str:
        return self.setting.alt or describe(self.setting, language)

    def svg(self, language: Language) -> str:
        """One line that needs no style sheet, so it serves pages and print alike."""
        return draw(self.setting, self.description(language))
