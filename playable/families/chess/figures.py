"""The chessmen, drawn about 90 units tall round the middle of their square."""

from dataclasses import dataclass
from functools import cache

from playable.scene import Art, circle, ellipse, group, path, stroke


@dataclass(frozen=True, slots=True)
class Livery:
    body: str
    outline: str
    carving: str  # the lines cut into the body
    trim: str  # collars, bells and bands


@dataclass(frozen=True, slots=True)
class Figure:
    """Outlines, from the back to the front."""

    body: str
    trim: str
    carving: str
    dots: tuple[tuple[float, float, float], ...] = ()  # x, y and radius of knobs and bells


FOOT = "M-27 41V36Q-27 30-19 28H19Q27 30 27 36V41Z"
BAND = "M-19 23H19Q22 26 19 29H-19Q-22 26-19 23Z"
STEM = "M-8-4Q-8 14-17 24H17Q8 14 8-4Z"
COLLAR = "M-15-8H15Q18-5 15-2H-15Q-18-5-15-8Z"
HORSE = (
    "M-17 24C-17 12-4 6-3-6Q-9-2-15-2L-21 4Q-25 6-29 2T-31-6L-16-27Q-13-32-8-33L-8-44 1-35C20-33 26-8 18 24Z"
)
FIGURES = {
    "P": Figure(
        "M-7 2Q-7 15-16 24H16Q7 15 7 2ZM0-32A14.5 14.5 0 1 0 .1-32Z",
        "M-13-4H13Q16-1 13 2H-13Q-16-1-13-4Z",
        "M-8-19Q-7-25-2-26",
    ),
    "N": Figure(
        HORSE,
        "M1-35C20-33 26-8 18 24H25C35-8 27-41 1-39Z",
        "M-14-21l3-1M-26-4v.1M-3-6Q3-10 3-17M11 16Q15-2 11-16",
    ),
    "B": Figure(
        STEM + "M0-38C-10-31-17-22-15-15Q-14-10-10-7H10Q14-10 15-15C17-22 10-31 0-38Z",
        COLLAR,
        "M7-28L-1-18M-4 4Q-5 12-9 18",
        ((0, -40, 4),),
    ),
    "R": Figure(
        "M-13-14L-16 24H16L13-14ZM-21-37H-12V-29H-5V-37H5V-29H12V-37H21V-22L14-15H-14L-21-22Z",
        "M-16-17H16Q19-14 16-11H-16Q-19-14-16-17Z",
        "M-4 10V1a4 4 0 0 1 8 0V10Z",
    ),
    "Q": Figure(
        STEM + "M-12-7L-23-32-10-22 0-38 10-22 23-32 12-7Z",
        COLLAR,
        "M-4 4Q-5 12-9 18",
        ((-23, -33, 4), (0, -40, 4), (23, -33, 4)),
    ),
    "K": Figure(
        STEM + "M-11-7C-28-22-14-34 0-25C14-34 28-22 11-7Z",
        COLLAR + "M-3-26V-35H-9V-41H-3V-47H3V-41H9V-35H3V-26Z",
        "M0-22V-12",
    ),
    # A mitre and a cope. The horse's head that it wears is added in `figure`.
    "A": Figure(
        "M-13-6Q-22 6-21 24H21Q22 6 13-6ZM-14-11L-18-28Q-13-39 0-47Q13-39 18-28L14-11Z",
        "M-15-13H15Q18-9.5 15-6H-15Q-18-9.5-15-13ZM-2.5-17V-27H-9V-32H-2.5V-38H2.5V-32H9V-27H2.5V-17Z",
        "",
    ),
    # A cap and bells, a grin and a pointed collar.
    "F": Figure(
        "M-8 4Q-9 16-17 24H17Q9 16 8 4ZM-13-18C-15 7 15 7 13-18Z"
        "M-14-16Q-18-28-28-19C-28-36-13-37-6-27Q-8-36 0-42Q8-36 6-27C13-37 28-36 28-19Q18-28 14-16Z",
        "M-9-1Q0 4 9-1L20 8 8 8 0 16-8 8-20 8ZM-14-20H14Q16-17.5 14-15H-14Q-16-17.5-14-20Z",
        "M-5-11v.1M5-11v.1M-5-6Q0-1 5-6",
        ((-28, -16, 4), (0, -43, 4), (28, -16, 4)),
    ),
}


@cache
def figure(letter: str, livery: Livery) -> Art:
    drawn = FIGURES[letter]
    parts = (
        path(drawn.body, livery.body)
        + path(FOOT, livery.body)
        + path(drawn.trim, livery.trim)
        + path(BAND, livery.trim)
        + "".join(circle(radius, livery.trim, x, y) for x, y, radius in drawn.dots)
    )
    carving = stroke(drawn.carving + "M-20 36H-8", livery.carving, 2.4)
    horse = group(path(HORSE, livery.carving), 1, 12, scale=0.32) if letter == "A" else ""
    return group(parts, stroke=livery.outline, stroke_width=2, stroke_linejoin="round") + carving + horse


@cache
def standing(letter: str, livery: Livery) -> Art:
    return ellipse(30, 6, "#000", 2, 41, opacity=0.25) + figure(letter, livery)


def silhouette(letter: str, colour: str) -> Art:
    return figure(letter, Livery(colour, colour, colour, colour))
