"""What the cooperative games share: one result for the whole table, and six players of a team."""

from playable.core import Result, Side, Text
from playable.core.position import LOSS, WIN
from playable.scene import Art, circle, group, lettering
from playable.scene.sides import BLUE, GREEN, ORANGE, PURPLE, RED, YELLOW

TEAM = {
    RED: "#ea6a5e",
    BLUE: "#5b9be6",
    YELLOW: "#f0c330",
    GREEN: "#4fb36a",
    PURPLE: "#b184df",
    ORANGE: "#f08a2c",
}
COLOURS = tuple(TEAM.values())


def shared(won: bool, reason: Text, players: int) -> Result:
    return Result((WIN if won else LOSS,) * players, reason)


def team(hat: Art) -> list[Side]:
    """Each badge is a face under the game's hat, on the seat's colour and with its number."""
    face = circle(9, "#ffe3c2", y=7, stroke="#26201c", stroke_width=1)
    return [
        Side(name, circle(20, colour) + face + group(hat, y=-1) + lettering(seat + 1, 12, "#26201c", y=8))
        for seat, (name, colour) in enumerate(TEAM.items())
    ]
