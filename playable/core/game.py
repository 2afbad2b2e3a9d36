"""What a game declares about itself."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from playable.core.errors import InputError, quoted, unknown
from playable.core.formats import Format
from playable.core.position import Move, Position, Result, Seat
from playable.core.race import Race
from playable.core.setup import Choice, Option, Setup
from playable.core.text import Text, _
from playable.core.thinking import Appraisal, Budget, Observation

if TYPE_CHECKING:  # only a problem needs these
    from playable.core.goal import Goals, Theme
    from playable.core.mate import Mate

MAX_POSITION_LENGTH = 2_000
Composed = tuple[str, str, Sequence[Move]]  # a problem's position, goal and solution


@dataclass(frozen=True, slots=True)
class Side:
    """How a seat is known at the table: a singular name, and its piece drawn within ±20 units."""

    name: Text
    badge: str


class Known(NamedTuple):
    """All that the rules let one seat learn from a move. `Known()` is nothing, `Known(move)` an open move."""

    move: Move = ""  # as much of it as the seat may know
    revealed: Hashable = None  # what else comes out, such as an earlier secret
    glimpsed: Hashable = None  # shown once, and kept in no log or view


class Crop(NamedTuple):
    """The part of a scene that its card shows. What the edge would cut is left out, but for the backdrop."""

    left: float
    top: float
    width: float
    height: float
    without: tuple[str, ...] = ()  # how the ids begin of other items to leave out, such as a score panel
    words: bool = False  # keeps the labels, and the lettering on scenery


@dataclass(frozen=True, eq=False)
class Game:
    """All that a game can do is declared here. Its module holds one of these, named GAME."""

    # `Any` is a game's own position or view, or a type that is built on this one: Session, Scene, Kit.

    id: str
    """Its name in addresses and records: the module's name, with `-` for `_`. See `tsoro_yematatu`."""
    start: Callable[[Setup], Position]
    """Gives the first position of a set-up. See `tapatan`."""
    picture: Callable[[Any, Any], Any]
    """Given a seat's view and a `Look`, draws the `Scene`. See `tris`."""
    sides: Sequence[Side] | Callable[[Setup], Sequence[Side]]
    """The seats' names and badges, in seat order; spare ones are ignored. See `auto_hop`."""
    players: tuple[int, ...] = (2,)
    """How many may play, the fewest first. See `auto_hop`."""
    usual_players: int | None = None
    """The table that the page lays first, if not the smallest. See `auto_hop`."""
    partners: bool = False
    """At a table of four, opposite seats play together. See `drop_everything`."""
    together: bool = False
    """The whole table wins or loses as one, so `result` gives every seat one score. See `rattenfaenger`."""
    variants: Mapping[str, Text] = field(default_factory=dict)
    """Other rules to choose from, each with its label. `start` reads `setup.variant`. See `picaria`."""
    options: Mapping[str, Option] = field(default_factory=dict)
    """What else is agreed first, such as a track's length. `start` reads `setup.options`. See `auto_hop`."""
    read_position: Callable[[str, Setup], Position] | None = None
    """Reads the game's notation for positions, which has a `/` in it. See `tris`."""
    rules: int = 1
    """Raised when components change. `start` reads `setup.rules`, so old records replay. See `brontos`."""
    move_limit: int | None = None
    """Stops a game that could go on for ever, with `Position.result_at_limit`. See `drop_everything`."""
    repetition: Callable[[Any], Result | None] | None = None
    """Given the `Session` after each move, ends the game or gives None. It replaces the draw when a position
    comes up for the third time. See `shogi`."""
    formats: Sequence[Format] = ()
    """The files that its own players keep. The board and `replay` then offer them. See `othello`."""
    puzzles: str | None = None
    """Of a solitaire: the option that chooses one. The page keeps those solved. See `holyominoes`."""
    showcase: str = ""
    """The moves that lead to the catalog's picture of the game. See `tris`."""
    crop: Crop | None = None
    """The part of that picture that its card shows; by default, the cells. See `orbit`."""

    luck: bool = False
    """Chance is sometimes the mover, for a die or a deck. See `auto_hop`."""
    interruption: Text | None = None
    """The label of the standing button, where seats may act out of turn. See `eureka`."""
    race: Race | None = None
    """Several seats may move at once, in real time. See `orbit`."""
    choices: bool = True
    """False where no decision matters, so that there are no levels and no hint. See `auto_hop`."""
    imagine: Callable[[Observation, Random], Position] | None = None
    """With secrets: a whole position that fits what one seat has seen, for the computers to search.
    See `hols_der_geier`."""
    known: Callable[[Any, Move, Seat | None], Known] | None = None
    """With secrets: what a seat, or None for an onlooker, learns from a move, chance's too. Write it from the
    rules, never from `events` or `view`, which the leak test holds to it. See `hols_der_geier`."""
    curtain: bool = True
    """False where no seat knows more than all were shown, so that one screen hides nothing. See `brontos`."""
    policy: Callable[[Any, Random], Move] | None = None
    """A quick, plausible move for playouts, from only what the mover may know. See `hols_der_geier`."""
    bot: Callable[[Observation, str, Random, Budget], Move | Observation | None] | None = None
    """The game's own player at a level. None leaves the move to the generic ones, and so does an
    observation, which they then see instead. See `othello`."""
    appraise: Callable[[Observation, Budget], Appraisal | Observation | None] | None = None
    """For a review: the best of the moves given, or an observation for the generic search. See `shogi`."""
    effort: int = 6_000
    """The positions that `hard` looks at for one move of a `match`. See `othello`."""
    secrets: bool = False
    """Something is hidden from a seat, so there is no link, and no download before the end. It is also true
    of any game that gives `known`, `imagine` or a `view` of its own. See `hols_der_geier`."""

    goals: "Callable[[], Goals]" = dict
    """Gives what its problems may ask, by name, beside `win`. It is called only when a problem is posed, so
    let it import what it needs. See `othello`."""
    mate: "Callable[[Any, Budget], Mate] | None" = None
    """Its own search for the shortest forced mate, for the `mate` command. See `xiangqi`."""
    themes: "Callable[[], Mapping[str, Theme]] | None" = None
    """Gives what `problems mine` looks for in games between computers, in place of wins. See `selus`."""
    compose: Callable[[str | None, int | None, int, int], Iterable[Composed]] | None = None
    """Makes problems with no game played. Given the theme, size, seed and number of games of `problems mine`,
    it yields the position, goal and solution of each. See `shogi`."""
    kit: Callable[[Any], Any] | None = None
    """Given a `Say`, describes its box as a `Kit`, in the words of `playable.families.paper`. A game for two
    with no chance and no secrets gets a print sheet without it. See `othello`."""
    markers: tuple[str, ...] = ()
    """How the ids begin of items that are drawn as pieces but only mark a cell. The charts of crowding leave
    them out. See `selus`."""
    beats_random: float = 0.95
    """The score that `bench` asks of `hard` against random moves, if nothing is hidden. See `off_course`."""
    endings: Callable[[Sequence[Any]], Iterable[tuple[str, Sequence[bool], float]]] | None = None
    """Given the `Session` of many finished games, yields what `bench` should find of their endings: its name,
    whether each case has it, and the share that should. See `inkognito`."""

    def __post_init__(self) -> None:
        if not self.secrets and (self.imagine or self.known or hides(self.start(self.setup()))):
            object.__setattr__(self, "secrets", True)

    @property
    def by_link(self) -> bool:
        """Whether people can play it by sending links to and fro."""
        return not (self.secrets or self.race)

    @property
    def pure(self) -> bool:
        """No chance and no secrets: a third repetition draws, and two players can be solved."""
        return not (self.luck or self.secrets)

    def setup(
        self,
        players: int | None = None,
        variant: str | None = None,
        extras: Mapping[str, object] | None = None,
        rules: int | None = None,
    ) -> Setup:
        """A checked set-up. `extras` is a record's `setup`: options, and perhaps a position."""
        extras = dict(extras or {})
        position = extras.pop("position", None)
        if position is not None and (not isinstance(position, str) or len(position) > MAX_POSITION_LENGTH):
            raise InputError(_("A position is a text of at most {n} characters.", n=MAX_POSITION_LENGTH))
        if rules is not None and not 1 <= rules <= self.rules:
            raise InputError(_("This release does not have rules {n} of {game}.", n=rules, game=self.id))
        return Setup(
            self._checked_players(players),
            self._checked_variant(variant),
            self._checked_options(extras),
            position,
            rules or self.rules,
        )

    def sides_at(self, setup: Setup) -> Sequence[Side]:
        return (self.sides(setup) if callable(self.sides) else self.sides)[: setup.players]

    def first_position(self, setup: Setup) -> Position:
        if setup.position is None:
            return self.start(setup)
        if self.read_position is None:
            raise InputError(_("{game} has no notation for positions: give the moves.", game=self.id))
        return self.read_position(setup.position, setup)

    def _checked_players(self, players: int | None) -> int:
        if players is not None and players not in self.players:
            counts = ", ".join(map(str, self.players))
            raise InputError(
                _("{game} is for {counts} players, not {n}.", game=self.id, counts=counts, n=quoted(players))
            )
        return players or self.players[0]

    def _checked_variant(self, variant: str | None) -> str | None:
        if not variant or variant in self.variants:
            return variant or None
        if not self.variants:
            raise InputError(_("{game} has no variants, so no “{name}”.", game=self.id, name=quoted(variant)))
        raise unknown(_("variant"), variant, self.variants)

    def _checked_options(self, given: Mapping[str, object]) -> dict[str, Choice]:
        chosen = {name: option.default for name, option in self.options.items()}
        for name, value in given.items():
            if name not in self.options:
                raise unknown(_("set-up option"), name, [*self.options, "position"])
            # Forms and addresses give every value as text.
            choices: dict[str, Choice] = {str(choice): choice for choice in self.options[name].choices}
            if str(value) not in choices:
                raise InputError(
                    _(
                        "“{name}” cannot be {value}. It may be: {choices}.",
                        name=name,
                        value=quoted(value),
                        choices=", ".join(choices),
                    )
                )
            chosen[name] = choices[str(value)]
        return chosen


def hides(position: Position) -> bool:
    """Whether it has a `view` of its own."""
    return type(position).view is not Position.view
