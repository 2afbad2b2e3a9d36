"""A way of asking the finder for something."""

from catalog.model.base import Model


class Phrase(Model):
    """One key under `phrases:` in vocabulary.yaml, and its list."""

    meaning: str  # filters, as in the finder's address
    wordings: list[str]
