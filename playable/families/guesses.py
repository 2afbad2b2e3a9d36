"""A hint that would be a blind guess says so, and is not called an estimate."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from playable.core import Move, Text, _
from playable.scene import Look, Scene

View = TypeVar("View")


class Guess(NamedTuple):
    advice: Text
    starred: int | None = None


AT_RANDOM = Guess(_("No hint here: it could only pick at random."), 0)
BY_MEMORY = Guess(_("No hint here: this is up to your memory, and the hint could only guess."), 0)
ONE_OF_SEVERAL = Guess(_("Hint: follow the star. It is a blind guess among choices that look alike."))
FORGETFUL = Guess(
    _("Hint: follow the star. It remembers nothing that was shown only once, so it may be a blind guess.")
)


def candid(
    picture: Callable[[View, Look], Scene], guess: Callable[[View, Move], Guess | None]
) -> Callable[[View, Look], Scene]:
    """The picture, with the words of `guess` on any hint that it gives some for."""

    def drawn(view: View, look: Look) -> Scene:
        scene, doubt = picture(view, look), guess(view, look.hint) if look.hint else None
        return replace(scene, advice=doubt.advice, starred=doubt.starred) if doubt else scene

    return drawn
