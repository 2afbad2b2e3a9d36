"""Why a document cannot come in."""

from playable.core.errors import InputError


class DocumentError(InputError):
    """Its message is the cause and a suggestion, and is shown after the file's name."""
