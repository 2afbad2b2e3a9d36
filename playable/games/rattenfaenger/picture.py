"""The maze, between the children who are still spellbound and those who are back in the square."""

from functools import cache

from playable.core import Text, _, ngettext
from playable.core.text import Value
from playable.families.together import COLOURS, team
from playable.games.rattenfaenger.art import (
    AT,
    CAP,
    CHILD,
    CREAM,
    GLOW,
    HEIGHT,
    RESCUER,
    ROCK,
    SOOT,
    WIDTH,
    scenery,
)
from playable.games.rattenfaenger.maze import EXIT, FREE_CHOICE, LIT, START, TUNNELS, Cave, routes
from playable.games.rattenfaenger.rules import NAMES, PLACES, ROLL, Rescue, place_name
from playable.scene import (
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    die,
    disc,
    group,
    lettering,
    path,
    rect,
    shape,
    stroke,
    through,
)

PALETTE = Palette(table=ROCK, ink=CREAM, halo=SOOT)
SIDES = team(CAP)
HUDDLES = (
    (),
    ((0, 1),),
    ((-7, 1), (7, 1)),
    ((0, -5), (-10, 4), (10, 4)),
    ((-5, -5), (10, -5), (-11, 6), (4, 6)),
)
FIGURES = ("", group(RESCUER, scale=1.3), group(RESCUER, scale=1.1), RESCUER, RESCUER)
SPELLBOUND = path(CHILD, "#aab4e6")
FREE = [path(CHILD, colour) for colour in ("#b3261e", "#1d5fa8", "#8a5a00", "#1f6b37")]
LIGHT_TIP = _("From a lit cave, a 6 moves any number of steps from 1 to 6.")


def picture(view: Rescue, look: Look) -> Scene:
    start = PLACES.get(look.chosen[0]) if look.chosen else None
    ways = {} if start is None else routes(start, view.die)
    items: Items = [shape("mountain", scenery()), *_places()]
    if start is not None:
        trails = "".join(through(AT[cave] for cave in (start, *way)) for way in ways.values())
        items.append(shape("trails", stroke(trails, "#7fe3ff", 13, opacity=0.22)))
    items += [*_children(view), *_rescuers(view), *(_prize(view, end) for end in ways), _die(view)]
    items += [
        Label((AT[START][0], 12), _("Entrance"), 11),
        Label((AT[EXIT][0], 479), _("Exit"), 11),
    ]
    return Scene(
        (WIDTH, HEIGHT),
        PALETTE,
        items,
        *_advice(view, start),
        refusal=lambda item: _refusal(view, start, item.pick),
    )


def _refusal(view: Rescue, start: Cave | None, pick: str | None) -> Text | None:
    if pick is None:
        return None
    if not view.thrown:
        return _("Throw the die first: press it.")
    if pick == ROLL:
        return _("The die is thrown. Now move a rescuer.")
    if start is not None:
        return _("A {n} does not end there. Press a marked cave.", n=view.die)
    if PLACES[pick] == EXIT and EXIT in view.rescuers:
        return _("A rescuer who has left cannot go back in.")
    return _("First press the rescuer who is to move.")


def _advice(view: Rescue, start: Cave | None) -> tuple[Text, Text | None]:
    if not view.thrown:
        return _("Throw the die."), _("You play together: free every child before all four rescuers are out.")
    lucky = view.die == FREE_CHOICE
    if start is not None:
        if EXIT in routes(start, view.die):
            return _("Choose where the rescuer stops."), _("The exit frees nobody, and there is no way back.")
        guidance = _("Join other rescuers: the second in a cave frees 2, the third 3, the fourth 4.")
        return _("Choose where the rescuer stops."), guidance
    if lucky and LIT.intersection(view.rescuers):
        return _("A 6! Choose a rescuer: one in a lit cave may go 1 to 6 steps."), None
    prompt = ngettext("Choose a rescuer to go {n} step.", "Choose a rescuer to go {n} steps.", view.die)
    return prompt, _("Anyone may move any rescuer. Tunnels run only the way that their mice point.")


@cache
def _places() -> list[Item]:
    items = []
    for place, name in enumerate(NAMES):
        spoken: Value = place_name(place)
        if place != EXIT:
            here = _("lit cave {n}", n=place) if place in LIT else spoken
            spoken = _("{place}, leading to {ends}", place=here, ends=tuple(map(place_name, TUNNELS[place])))
        area = box(52, 42) if place in (START, EXIT) else disc(21)
        tip = LIGHT_TIP if place in LIT else None
        items.append(Item(f"place-{name}", AT[place], "", spoken, area, name, "cell", tip=tip))
    return items


def _rescuers(view: Rescue) -> list[Item]:
    items = []
    for place in dict.fromkeys(view.rescuers):
        (x, y), count = AT[place], view.rescuers.count(place)
        name = ngettext("{n} rescuer", "{n} rescuers", count)
        for n, (across, down) in enumerate(HUDDLES[count]):
            at, spoken = (x + across, y + down), None if n else name
            items.append(
                Item(
                    f"rescuer-{place}-{n}", at, FIGURES[count], spoken, None, NAMES[place], "piece", "rescuer"
                )
            )
    return items


def _prize(view: Rescue, end: Cave) -> Item:
    """A tag on a cave that the chosen rescuer can reach."""
    (x, y), freed = AT[end], view.frees(end)
    tag = rect(22, 14, "#7fe3ff" if freed > 1 else CREAM, rx=7, stroke=SOOT, stroke_width=1)
    name = ngettext("frees {n} child", "frees {n} children", freed)
    at = x, y + (11 if end in view.rescuers else -11)
    return Item(f"prize-{end}", at, tag + lettering(f"+{freed}", 12, SOOT), name, pick=NAMES[end])


def _children(view: Rescue) -> Items:
    captives = ngettext("{n} child to free", "{n} children to free", view.captives)
    home = _("Home: {n} of {total}", n=view.freed, total=view.children)
    items: Items = [
        Item("captives", (298, 37), name=captives, area=box(112, 60)),
        Item("square", (266, 461), name=home, area=box(174, 46)),
        Label((298, 16), captives, 10.5) if view.captives else Label((298, 37), _("All free!"), 17, GLOW),
        Label((266, 446), home, 11, SOOT),
    ]
    for child in range(view.children):
        if child < view.freed:
            row, column = divmod(child, 17)
            at, art = (190 + 9.5 * column, 457 + 10.5 * row), FREE[child % len(FREE)]
        else:
            row, column = divmod(view.children - 1 - child, 13)
            at, art = (250 + 8 * column, 28 + 10.5 * row), SPELLBOUND
        items.append(Item(f"child{child}", at, art, kind="piece"))
    return items


def _die(view: Rescue) -> Item:
    """It lies on a mat of the thrower's colour, and shows no number until it is thrown."""
    face = die(view.die, 44) if view.thrown else die(0, 44) + lettering("?", 28, SOOT)
    art = rect(58, 58, COLOURS[view.turn], rx=13, stroke=SOOT, stroke_width=1) + face
    name = _("the die shows {n}", n=view.die) if view.thrown else _("the die, ready to throw")
    return Item("die", (40, 448), art, name, box(68), ROLL, "die", face=str(view.throws))
