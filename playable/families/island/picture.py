"""The map: ships above, the forest, the camps below, and a tray for the dice or the tile in hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playable.core import Pick, Text, _, ngettext, put
from playable.families.island import art
from playable.families.island.forest import (
    CAMPS,
    EXITS,
    HIDDEN,
    NAMES,
    NOWHERE,
    SHIPS,
    STOPS,
    Edge,
    Face,
    Place,
)
from playable.families.island.rules import ALLOW, CREWS, DONE, LAY, OBJECT, Expedition, Phase, pick_of, way
from playable.families.island.speech import coast_name, face_name, leads
from playable.families.island.telling import HOMES, MEN
from playable.scene import (
    Art,
    Item,
    Items,
    Label,
    Look,
    Palette,
    Point,
    box,
    disc,
    group,
    lettering,
    row,
    shape,
    stroke,
)
from playable.scene.words import say_holding

# Marks are the colour of the shallows, so that none passes for a path.
PALETTE = Palette(table=art.SEA, ink="#7fe9ff", halo=art.SHADE)
SIZE, BAND = (art.WIDTH, art.HEIGHT), (0, art.SHORE)
TRAY = (art.SHORE + art.HEIGHT) / 2
LEDGERS = {SHIPS[0]: (121, 29), SHIPS[1]: (239, 29), CAMPS[0]: (298, 417), CAMPS[1]: (62, 417)}
DASHES = ("5 5", "0.1 5.5")  # towards the English ship, towards the pirates'
ASHORE = (_("Sets out for the English ship, top left."), _("Sets out for the pirates’ ship, top right."))


def buttons(view: Expedition) -> dict[Pick, Text]:
    done = _("Stay here") if view.phase is Phase.ADVANCE else _("End my turn")
    return {DONE: done, LAY: _("Lay the tile"), ALLOW: _("Let it turn"), OBJECT: _("No!")}


@dataclass(frozen=True, slots=True)
class Box:
    """How one edition's components look."""

    round_tiles: bool
    treasure: Art
    treasure_name: Text
    blank_name: Text  # of a space that shows no paths


class Chart:
    """One view as it is drawn. A tile in hand lies on the map the way round that is being tried."""

    def __init__(self, view: Expedition, look: Look, edition: Box, prisoner: Place = NOWHERE) -> None:
        self.view, self.look, self.edition, self.prisoner = view, look, edition, prisoner
        self.island, self.tiles = view.ISLAND, view.tiles
        self.holding = view.phase is Phase.HOLD
        if self.holding:
            faces = view.faces(view.tile)
            resting = faces[0] if view.tiles[view.tile] == HIDDEN else view.tiles[view.tile]
            tried = next((face for face in faces if way(face) in look.chosen), resting)
            self.tiles = put(view.tiles, view.tile, tried)
        places = (*range(len(NAMES)), *CAMPS, *SHIPS)
        self.walker = next((place for place in places if pick_of(place) in look.chosen), None)

    def items(self) -> Items:
        return [
            shape("island", art.island(self.island)),
            *map(self._tile, range(len(NAMES))),
            *(shape(f"trace-{name}", drawn) for name, drawn in self._traces().items()),
            shape("signposts", art.signposts()),
            *(item for crew in CREWS for item in self._holdings(crew)),
            *self._stops(),
            *self._tray(),
        ]

    def _tile(self, tile: int) -> Item:
        face, name = self.tiles[tile], NAMES[tile]
        told = self.edition.blank_name if face == HIDDEN else face_name(face)
        words = say_holding(name, told)
        if coast := coast_name(self.island, tile):
            words = _("{tile}; {coast}", tile=words, coast=coast)
        # While a man is chosen, a finger that misses his goal must not turn a tile.
        pick = name if self.walker is None else None
        shown = None if self.holding and tile == self.view.tile else str(face)
        drawn = art.tile(face, self.edition.round_tiles)
        return Item(
            f"tile-{name}{'' if shown else '-held'}",
            art.CENTRES[tile],
            drawn,
            words,
            disc(29),
            pick,
            "card",
            face=shown,
        )

    def _line(self, edges: Iterable[Edge | Place]) -> str:
        outline = ""
        for edge in edges:
            if edge >= 0:
                face = self.tiles[edge // 6]
                leaving = edge - edge % 6 + EXITS[face][edge % 6]
                before = "" if outline else art.outside(self.island, edge)
                outline += before + art.inside(edge, face) + art.outside(self.island, leaving)
        return outline

    def _traces(self) -> dict[str, Art]:
        """Apart, so that only those that change are drawn again."""
        view, tiles = self.view, self.tiles
        lit: list[Sequence[Edge]] = [view.trail]
        if self.holding and self.look.chosen:
            lit = [[6 * view.tile + STOPS[tiles[view.tile]][0]]]
            lit += [walk.edges for walk in self.island.walks(tiles, view.tile)]
        elif self.walker is not None:
            lit = [walk.edges for walk in self.island.walks(tiles, self.walker)]
        drawn = {}
        if self.prisoner != NOWHERE:
            drawn["ring"] = stroke(self._line(self.island.ring(tiles, self.prisoner)), "#a63fc4", 5)
        drawn["lit"] = stroke("".join(map(self._line, lit)), "#ffb400", 5)
        for crew in CREWS:
            lines = "".join(
                self._line(self.island.follow(tiles, gate)) for gate in self.island.gates[SHIPS[crew]]
            )
            drawn[f"ship{crew}"] = stroke(
                lines, art.COLOURS[crew], 2.4 + 0.6 * crew, stroke_dasharray=DASHES[crew]
            )
        stops = [art.where(tile, face) for tile, face in enumerate(tiles) if face != HIDDEN]
        dots = "".join(f"M{x:.1f} {y:.1f}h0" for x, y in stops)
        drawn["stops"] = stroke(dots, art.INK, 12.5) + stroke(dots, art.PAPER, 9.5) + stroke(dots, art.INK, 5)
        if view.tile != NOWHERE and view.phase not in (Phase.DUEL, Phase.ADVANCE):
            rim = art.blank(self.edition.round_tiles, "none", art.GOLD, 3.5)
            drawn["rim"] = group(rim, *art.CENTRES[view.tile])
        return drawn

    def _holdings(self, crew: int) -> list[Item]:
        view, items = self.view, []
        for place, men, gold in (
            (CAMPS[crew], view.camp[crew], view.store[crew]),
            (SHIPS[crew], view.aboard[crew], view.cargo[crew]),
        ):
            pick, (x, y), width = pick_of(place), LEDGERS[place], 100 if place in SHIPS else 112
            crewmen = ngettext("{n} man", "{n} men", men)
            stock = _(
                "{place}: {men}; {treasure}: {n}",
                place=HOMES[place],
                men=crewmen,
                treasure=self.edition.treasure_name,
                n=gold,
            )
            name = _("{tile}; {coast}", tile=HOMES[place], coast=leads(self.island, self.tiles, place))
            waiting = place in view.outlets(crew) and crew == view.turn and view.phase is Phase.ACT
            left = 12 - width / 2
            figures = lettering(men, 14, art.INK, left + 1, -10) + lettering(gold, 14, art.INK, left + 1, 11)
            ghosts = group(art.SMALL_MEN[crew], y=-11) + group(self.edition.treasure, y=11)
            figures += group(ghosts, left + 19, opacity=0.2)
            items.append(Item(f"ledger-{pick}", (x, y), art.scroll(width) + figures, stock, box(width, 44)))
            items += heap(
                f"man{crew}", pick, art.SMALL_MEN[crew], men - waiting, (x + left + 19, y - 11), width - 42
            )
            items += heap("gold", pick, self.edition.treasure, gold, (x + left + 19, y + 11), width - 42)
            tip = ASHORE[crew] if place in CAMPS else None
            items.append(Item(pick, art.PORTS[place], "", name, disc(18), pick, "piece", tip=tip))
            if waiting:
                items.append(self._man(f"port-{pick}", crew, art.PORTS[place]))
        return items

    def _man(self, where: str, crew: int, at: Point, over: Art = "") -> Item:
        return Item(f"man{crew}-{where}", at, art.MEN[crew] + over, kind="piece", like=f"man{crew}")

    def _stops(self) -> list[Item]:
        view, items = self.view, []
        ends = (
            [] if self.walker is None else [walk.end for walk in self.island.walks(self.tiles, self.walker)]
        )
        for tile, man in enumerate(view.men):
            if man not in CREWS and tile not in ends:
                continue
            (x, y), name = art.where(tile, self.tiles[tile]), _("the stop on {tile}", tile=NAMES[tile])
            fighting = view.phase is Phase.DUEL and tile == view.tile
            if man in CREWS:
                who = _("{man} in a duel", man=MEN[man]) if fighting else MEN[man]
                who = _("{man}, a prisoner", man=who) if tile == self.prisoner else who
                name = _(
                    "{man} on {tile}, {leads}",
                    man=who,
                    tile=NAMES[tile],
                    leads=leads(self.island, self.tiles, tile),
                )
                items.append(
                    self._man(NAMES[tile], man, (x + 10 * fighting, y), art.CAGE * (tile == self.prisoner))
                )
            if fighting:
                items += [
                    self._man("attacker", 1 - man, (x - 10, y)),
                    shape("swords", art.SWORDS, (x, y - 18)),
                ]
            items.append(Item(pick_of(tile), (x, y), "", name, disc(17), pick_of(tile), "piece"))
        return items

    def _tray(self) -> Items:
        view = self.view
        if self.holding:
            faces = view.faces(view.tile)
            return [
                self._way(face, at) for face, at in zip(faces, row(len(faces), (180, TRAY), 59), strict=True)
            ]
        if view.phase is Phase.PLACE:
            face = 6 * view.kind
            name = _("The tile in hand: {paths}", paths=face_name(face))
            return [Item("drawn", (180, TRAY), self._small(face), name, disc(26), kind="card")]
        items: Items = []
        name = _("Dice: {red} red, {black} black", red=view.dice.count(0), black=view.dice.count(1))
        for n, (colour, at) in enumerate(zip(view.dice, row(len(view.dice), (100, TRAY), 39), strict=True)):
            items.append(
                Item(
                    f"die{n}",
                    at,
                    art.die(colour),
                    None if n else name,
                    box(30),
                    kind="die",
                    face=str(view.throws),
                )
            )
        if view.actions and view.phase is not Phase.BETWEEN and not view.result():
            left = ngettext("{n} action left", "{n} actions left", view.actions)
            items.append(Label((270, TRAY), left, 17, art.GOLD))
        return items

    def _small(self, face: Face) -> Art:
        return group(art.loose(face, self.edition.round_tiles), scale=0.76)

    def _way(self, face: Face, at: Point) -> Item:
        """Pressing it shows the tile in place, and traces the paths."""
        tile = self.view.tile
        tiles = put(self.tiles, tile, face)
        name = _(
            "{paths}; the stop would be {leads}", paths=face_name(face), leads=leads(self.island, tiles, tile)
        )
        return Item(way(face), at, self._small(face), name, disc(27), way(face))


def heap(like: str, where: str, thing: Art, count: int, first: Point, room: float) -> list[Item]:
    """Like things in a row, overlapping as much as they must."""
    spots = row(count, first, 17, room, anchor="start")
    return [Item(f"{like}-{where}-{n}", at, thing, kind="piece", like=like) for n, at in enumerate(spots)]
