"""Bytes to text. The page downloads this module, and its library, only when a file is opened."""

from collections.abc import Sequence

from charset_normalizer import from_bytes

UNICODE = ("ascii", "utf_8", "utf_16", "utf_32")


def decoded(data: bytes, others: Sequence[str], mess: float) -> str | None:
    """The text, in Unicode or one of these other encodings. `mess` is how garbled a reading may look."""
    # Beside one other encoding there is nothing to weigh, and weighing can take sound UTF-8 for the other.
    steps, chunk_size = (5, 512) if len(others) > 1 else (1, 1)
    best = from_bytes(data, steps, chunk_size, mess, cp_isolation=[*UNICODE, *others]).best()
    return None if best is None else str(best)
