"""The garden, with the cards of the moment in the middle, and everyone's album below."""

from functools import cache, partial

from playable.core import Move, Seat, Text, Who, _, ngettext
from playable.games.twiddeldum import album, art
from playable.games.twiddeldum.album import PROTECT, STEAL
from playable.games.twiddeldum.art import CAMERAS, CREAM, INK, LINE, PORTRAITS
from playable.games.twiddeldum.box import (
    COLOURS,
    OUTER,
    RABBIT_HOLE,
    SCENES,
    TWIDDEL_SPACES,
    Photo,
    alice_name,
    place,
    twiddel_name,
)
from playable.games.twiddeldum.garden import AT, CENTRE, GATE_OF, SCENE, STANDS, STONE, X, Y, beside, lawn
from playable.games.twiddeldum.prompts import BUTTONS, TIPS, advice, refusal
from playable.games.twiddeldum.rules import ROUNDS, Wonderland
from playable.games.twiddeldum.turn import DRAW, SNAP, THEIRS
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Scene,
    box,
    circle,
    die,
    disc,
    group,
    lettering,
    rect,
    row,
    shape,
    stroke,
)
from playable.scene.sides import SEAT_COLOURS, coloured_sides
from playable.scene.words import say_points

PALETTE = Palette(table=art.HEDGE, ink=INK, halo=CREAM)
SIDES = coloured_sides(lambda seat: group(CAMERAS[seat], y=2), SEAT_COLOURS[:5])
SHELF, ALBUM_TOP, LEGEND = 375, 418, 22
ROW_HEIGHTS = {2: 36, 3: 30, 4: 26, 5: 25}
COLUMNS = {scene: 59 + 45.5 * n for n, scene in enumerate(SCENES)}
PRINTS = (
    group(rect(16, 19, "#fff", **LINE), turn=-14)
    + rect(16, 19, "#fff", **LINE)
    + rect(12, 12, "#cfe6f5", y=-1.5)
)


@cache
def _pages(players: int) -> Art:
    height = ROW_HEIGHTS[players]
    foot = ALBUM_TOP + players * height
    drawn = rect(
        356, foot - ALBUM_TOP + 28 + LEGEND, "#f3e8cd", 180, (ALBUM_TOP - 28 + foot + LEGEND) / 2, rx=7
    )
    for scene, (portrait, colour) in PORTRAITS.items():
        drawn += group(circle(13, colour) + group(portrait, scale=0.5), COLUMNS[scene], ALBUM_TOP - 14)
    for seat in range(players):
        y = ALBUM_TOP + (seat + 0.5) * height
        mounts = "".join(f"M{x - 9} {y - 9}h18v18h-18Z" for x in COLUMNS.values())
        drawn += rect(350, height - 2, art.LENSES[seat][0], 180, y, rx=5, opacity=0.2)
        drawn += stroke(mounts, "#8a7a5c", 1, stroke_dasharray="2 3") + group(
            CAMERAS[seat], 21, y + 1, scale=0.8
        )
    return drawn + group(art.LOCK, 16, foot + 11, scale=1.3) + rect(11, 14, INK, 98, foot + 10, rx=2)


def picture(view: Wonderland, look: Look) -> Scene:
    players = len(view.spaces)
    items = [
        *_board(view),
        *_cameras(view),
        *(_battle(view) if view.turn.battle else _alice(view)),
        *_shelf(view),
        *_albums(view),
        *_close_up(view, look),
    ]
    buttons = dict(BUTTONS)
    if view.turn.battle:
        buttons[THEIRS] = _("{who} turns it", who=Who(view.battle.defender))
    scores = [_score(view, seat) for seat in range(players)]
    size = (360, ALBUM_TOP + players * ROW_HEIGHTS[players] + LEGEND + 2)
    return Scene(
        size,
        PALETTE,
        items,
        *advice(view, look),
        scores,
        buttons,
        band=(0, 360),
        refusal=partial(refusal, view, look),
    )


def _score(view: Wonderland, seat: Seat) -> Text:
    points = album.points(view.photos, seat)
    hidden = any(photo.owner == seat and photo.value is None for photo in view.photos)
    if hidden:
        return _("{n}+ points", n=points)
    return say_points(points)


def _board(view: Wonderland) -> Items:
    items: Items = [shape("lawn", lawn()), *_spotlights(view)]
    for scene in (scene for scene in SCENES if scene in view.spaces):
        items.append(shape(f"stand-{scene}", circle(18, PORTRAITS[scene][1], **LINE), STANDS[scene]))
    for scene, title in SCENES.items():
        left = album.left_at(view.photos, scene)
        name = ngettext("{scene}, {n} photo left", "{scene}, {n} photos left", left, scene=title)
        pile = PRINTS + lettering(left, 11, INK, y=-1) if left else ""
        items.append(shape(f"pile-{scene}", pile, beside(scene, -1.0, 45)))
        items.append(Item(f"scene-{scene}", AT[scene], "", name, disc(SCENE + 2), scene, tip=name))
    for space in OUTER:
        name, tip = place(space), None
        if space in TWIDDEL_SPACES:
            name, tip = _("{place}, Twiddel", place=name), _("Peek at two Twiddel cards. No battles here.")
        elif space in GATE_OF:
            name = _("{place}, gate: {scene}", place=name, scene=SCENES[GATE_OF[space]])
        items.append(Item(f"space-{space}", AT[space], "", name, disc(STONE + 1), space, tip=tip))
    return items


def _spotlights(view: Wonderland) -> Items:
    """A light goes on round each place that may be chosen: a thin ring is lost on so busy a board."""
    moves = [] if view.finished or view.glimpse else view.moves()
    spaces = [view.here if move == SNAP else move for move in moves if move in AT or move == SNAP]
    return [
        shape(f"flash-{space}", art.flash(SCENE if space in SCENES else STONE - 1), AT[space])
        for space in spaces
    ]


def _cameras(view: Wonderland) -> Items:
    items: Items = []
    for seat, space in enumerate(view.spaces):
        company = [other for other, there in enumerate(view.spaces) if there == space]
        nth, name = company.index(seat) - (len(company) - 1) / 2, _("{who}’s camera", who=Who(seat))
        if space == RABBIT_HOLE:
            at, scale = (X + 22 + 9 * (-1) ** seat, Y + 14 * nth), 0.65
        elif space in SCENES:
            at, scale = (STANDS[space][0] + 14 * nth, STANDS[space][1] + 1 + 14 * nth), 0.95
        else:
            at, scale = (AT[space][0] + 9 * nth, AT[space][1] + 1 + 9 * nth), 1 if len(company) == 1 else 0.8
        pick = None if space == RABBIT_HOLE else space
        items.append(Item(f"camera{seat}", at, group(CAMERAS[seat], scale=scale), name, None, pick, "piece"))
    return items


def _alice(view: Wonderland) -> Items:
    left = len(view.alice) - view.dealt
    name = _("Alice deck, {n} left", n=left)
    deck = art.alice_card(None) + circle(8, INK, -14, 22, stroke=CREAM) + lettering(left, 11, CREAM, -14, 22)
    items: Items = [Item("alice", (X - 22, Y - 3), deck, name, box(42, 58), DRAW)]
    if view.card:
        name, tip = (
            _("Alice card: {card}", card=alice_name(view.card)),
            TIPS.get(view.card, _("Move so many spaces.")),
        )
        face, id = art.alice_card(view.card), f"alice{view.dealt}"
        items.append(Item(id, (X + 22, Y - 3), face, name, box(38, 54), kind="card", tip=tip))
    return items


def _battle(view: Wonderland) -> Items:
    card = view.battle.card
    name = twiddel_name(card) if card else _("Twiddel deck")
    tip = _("Whoever turns a clover wins the battle; whoever turns a crow loses it.")
    drawn = group(art.twiddel_card(card), scale=1.3)
    return [
        Label((X, Y - 35), _("Battle!"), 13, CREAM),
        Item("twiddel", (X, Y + 7), drawn, name, box(44, 62), kind="card", face=card or "back", tip=tip),
    ]


def _shelf(view: Wonderland) -> Items:
    """The round, and the bottle and die once somebody has called a colour."""
    now = _("Round {n} of {total}", n=min(view.turn.number // len(view.spaces) + 1, ROUNDS), total=ROUNDS)
    items: Items = [
        Label((8, SHELF), _("Highest total wins"), 14, CREAM, "start"),
        Label((228, SHELF), now, 12, CREAM),
        Item("round", (228, SHELF), name=now),
    ]
    if view.bottle:
        name = _("the bottle, on {colour}", colour=COLOURS[view.bottle])
        drawn = group(art.bottle(view.bottle), scale=0.85)
        items.append(Item("bottle", (306, SHELF - 3), drawn, name, kind="card", face=view.bottle))
    if view.throws:
        name = _("the die shows {colour}", colour=COLOURS[view.die])
        drawn = die(0, 26) + group(art.sign(view.die), scale=1.4)
        items.append(Item("die", (338, SHELF - 3), drawn, name, kind="die", face=str(view.throws)))
    return items


def _photo_name(photo: Photo) -> Text:
    if photo.value is None:
        return _("a face-down photo")
    return _("{n}, protected", n=photo.value) if photo.safe else _("{n}, face down", n=photo.value)


def _albums(view: Wonderland) -> Items:
    height = ROW_HEIGHTS[len(view.spaces)]
    foot = ALBUM_TOP + len(view.spaces) * height + 10
    items: Items = [
        shape("albums", _pages(len(view.spaces))),
        Label((26, foot), _("safe"), 12, anchor="start"),
        Label((108, foot), _("can be stolen"), 12, anchor="start"),
        Label((352, foot), _("7 safe scenes to finish"), 12, anchor="end"),
    ]
    for seat in range(len(view.spaces)):
        safe = _("{who}: {n} of 7 scenes safe", who=Who(seat), n=len(album.protected(view.photos, seat)))
        items.append(Item(f"safe{seat}", (21, ALBUM_TOP + (seat + 0.5) * height), name=safe))
        for scene, x in COLUMNS.items():
            if not (page := album.page(view.photos, seat, scene)):
                continue
            pick, at = f"album{seat}-{scene}", (x, ALBUM_TOP + (seat + 0.5) * height)
            name = _(
                "{who}, {scene}: {photos}",
                who=Who(seat),
                scene=SCENES[scene],
                photos=tuple(map(_photo_name, page)),
            )
            items.append(Item(pick, at, "", name, box(44, height), pick, tip=name))
            # Only the best photo counts, so the others are tucked behind it.
            page.sort(key=lambda photo: (photo.value or 0, photo.safe))
            spots = row(len(page), at, 7, room=18)
            for n, (photo, spot) in enumerate(zip(page, spots, strict=True)):
                drawn = art.thumbnail(photo.value, photo.safe, min(height - 5, 26))
                items.append(Item(f"{pick}-{n}", spot, drawn, kind="card", like=scene, face=str(photo.safe)))
    return items


def _close_up(view: Wonderland, look: Look) -> Items:
    """Over the board: a new photo, a peek, or the photos of one page to choose from."""
    if view.glimpse == (SNAP,):
        photo = view.photos[-1]
        return [
            Item(
                "new", CENTRE, group(art.snapshot(photo.scene, photo.value), turn=-5, scale=1.5), kind="card"
            )
        ]
    if view.glimpse:
        shown = zip(view.glimpse, row(2, CENTRE, 76), (_("On top"), _("Then")), strict=True)
        items: Items = [shape("veil", rect(176, 136, INK, X, Y - 10, rx=10))]
        for card, at, words in shown:
            drawn = group(art.twiddel_card(card), scale=2)
            items += [
                Item(f"peek-{card}", at, drawn, twiddel_name(card), kind="card"),
                Label((at[0], Y - 62), words, 14, CREAM),
            ]
        return items
    deeds = {move: view.photos[index] for move, index in view.deeds().items()} if look.chosen else {}
    offered = [move for move in deeds if view.picks(move) == (look.chosen[0], move)]
    if not offered:
        return []
    step, y = min(66, 348 / len(offered)), 298
    items = [shape("veil", rect(step * len(offered) + 10, 102, "#e9dab8", X, y, rx=8, **LINE))]
    for move, at in zip(offered, row(len(offered), (X, y - 7), step), strict=True):
        photo = deeds[move]
        drawn = group(art.snapshot(photo.scene, photo.value, photo.safe), scale=step / 68)
        name = _("{deed}: {photo}", deed=_deed(move), photo=_photo_name(photo))
        items += [
            Item(move, at, drawn, name, box(step - 4, 80), move, "card"),
            Label((at[0], y + 42), _deed(move), 11),
        ]
    return items


def _deed(move: Move) -> Text:
    return (
        _("Protect") if move.startswith(PROTECT) else _("Steal") if move.startswith(STEAL) else _("Turn down")
    )
