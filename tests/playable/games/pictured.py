"""A position’s picture as its mover sees it, and the things in it."""

from playable import games
from playable.scene import Item, Look


def scene_of(game, position, *chosen):
    return games.load(game).picture(position.view(position.mover), Look(position.mover, chosen, asked=True))


def thing(scene, id):
    return next(item for item in scene.items if isinstance(item, Item) and item.id == id)


def answer(scene, id):
    item = thing(scene, id)
    assert item.name is not None, "it cannot be touched"
    return str(scene.refusal(item))
