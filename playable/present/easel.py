"""The last picture that a screen drew. Many frames change only the words round it."""

from collections.abc import Callable

from playable.scene import Look, Scene
from playable.scene.marks import Marks


class Easel:
    def __init__(self) -> None:
        self._scene: tuple[object, Look, Scene] | None = None
        self._markup: tuple[Scene, Marks, object, str] | None = None

    def scene(self, moment: object, look: Look, draw: Callable[[], Scene]) -> Scene:
        """`moment` tells a view from the others that this screen has had."""
        if not self._scene or self._scene[:2] != (moment, look):
            self._scene = moment, look, draw()
        return self._scene[2]

    def markup(self, scene: Scene, marks: Marks, translations: object, render: Callable[[], str]) -> str:
        last = self._markup
        if not (last and last[0] is scene and last[1] == marks and last[2] is translations):
            last = self._markup = scene, marks, translations, render()
        return last[3]
