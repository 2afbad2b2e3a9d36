"""What Achi, Tapatan, Tsoro Yematatu and Picaria share: place your pieces, then move them into a row."""

from collections.abc import Mapping

from playable.core import Crop, Game, Setup, Side, Text
from playable.families.rows.picture import Craft
from playable.families.rows.rules import SQUARE, Jumps, Rules, ThreeInARow, read_position
from playable.scene import group

__all__ = ["SQUARE", "Craft", "Jumps", "Rules", "three_in_a_row"]


def three_in_a_row(
    id: str,
    rules: Rules,
    craft: Craft,
    showcase: str,
    variants: Mapping[str, tuple[Text, Rules]] | None = None,
) -> Game:
    def rules_of(setup: Setup) -> Rules:
        return variants[setup.variant][1] if variants and setup.variant else rules

    return Game(
        id=id,
        start=lambda setup: ThreeInARow(rules_of(setup)),
        read_position=lambda text, setup: read_position(text, rules_of(setup)),
        picture=craft.picture,
        sides=[
            Side(name, group(art, scale=0.7)) for name, art in zip(craft.sides, craft.pieces, strict=True)
        ],
        variants={name: title for name, (title, _changed) in (variants or {}).items()},
        showcase=showcase,
        crop=Crop(17, 47, 326, 326),
        markers=("bar-",),
    )
