"""How a check fails."""


class ConformanceError(Exception):
    """Its text is the cause, in words for whoever wrote the game."""


def require(holds: object, cause: str) -> None:
    if not holds:
        raise ConformanceError(cause)
