"""A photograph, a scan or a drawing that lies beside the file which names it."""

from catalog.model.base import Model, Words
from catalog.model.values import Name


class Picture(Model):
    """A bare name stands for `{file: ...}`."""

    file: Name
    """The picture's file, in this folder or in one inside it."""
    caption: Words | None = None
    """Printed under it."""
    credit: Words | None = None
    """Who made it or owns it."""
    alt: Words | None = None
    """What it shows, for those who cannot see it."""

    @classmethod
    def from_shorthand(cls, text: str) -> object:
        return {"file": text}
