"""Go with area scoring and positional superko. After two passes the players agree on the dead stones."""

from dataclasses import dataclass, field, replace

from playable.core import (
    PASS,
    Cells,
    Event,
    Move,
    Pick,
    Position,
    Result,
    Seat,
    Text,
    Who,
    _,
    added,
    most_points,
    ngettext,
)
from playable.core.position import Reckoning
from playable.families.goban import GO_LETTERS, Cue, Goban, Start, Stones, each, goban
from playable.games.go.chains import in_atari, liberties, placed, territories
from playable.games.go.playouts import proposal

KOMI = 7.5
USUAL = Start(goban(9, 9, GO_LETTERS), komi=KOMI)
MOVE_LIMIT = 2_000
MOST_LISTED = 4  # captured stones that the log names one by one
RESUMPTIONS = 2  # after so many, two passes end the game with every stone alive
ACCEPT, RESUME, DEAD, ALIVE = "accept", "resume", "dead:", "alive:"
OURS, SIMPLE_KO, SUICIDE = "ours", "simple-ko", "suicide"  # the last two serve records made under other rules


@dataclass(frozen=True, slots=True)
class Go(Position):
    start: Start = field(hash=False)
    stones: Stones
    mover: Seat
    rulings: str = OURS
    past: tuple[Stones, ...] = field(default=(), hash=False)  # the board before each stone and pass
    number: int = 0  # of moves made
    last: Cells = 0
    captures: tuple[int, ...] = (0, 0)  # made by each side: they are shown, but do not score
    passes: int = 0
    dead: Cells = 0
    accepted: int = 0  # by how many players, as the stones are marked now
    resumptions: int = 0
    next_to_play: Seat = 0  # should play resume: the colours go on alternating

    @property
    def board(self) -> Goban:
        return self.start.board

    @property
    def komi(self) -> float:
        return KOMI if self.start.komi is None else self.start.komi

    @property
    def sides(self) -> Stones:
        """The mover's stones, then the rival's."""
        return self.stones[self.mover], self.stones[1 - self.mover]

    @property
    def empty(self) -> Cells:
        return self.board.all ^ self.stones[0] ^ self.stones[1]

    @property
    def counting(self) -> bool:
        return self.passes == 2

    def moves(self) -> list[Move]:
        if self.counting:
            stones = each(self.stones[0] | self.stones[1])
            return [
                ACCEPT,
                RESUME,
                *((ALIVE if s & self.dead else DEAD) + self.board.name[s] for s in stones),
            ]
        suicides, repeats = self.forbidden()
        return [*self.board.named(self.empty & ~(suicides | repeats)), PASS]

    def forbidden(self) -> tuple[Cells, Cells]:
        """The empty points where a stone would have no liberty, and those where it would repeat the board."""
        board, (mine, theirs), empty = self.board, self.sides, self.empty
        earlier = set(self.past if self.rulings == OURS else self.past[-1:])
        capturing = sum({point for _chain, point in in_atari(board, theirs, mine, theirs)})
        plain = empty & board.beside(empty) & ~capturing
        suicides = repeats = 0
        for point in each(empty ^ plain):
            after = self._after(point)
            if not after[self.mover] & point and self.rulings != SUICIDE:
                suicides |= point
            elif after in earlier:
                repeats |= point
        for stones in earlier:  # a plain move only adds its stone
            if stones[1 - self.mover] == theirs and (extra := stones[self.mover] ^ mine).bit_count() == 1:
                repeats |= extra & plain
        return suicides, repeats

    def _after(self, point: Cells) -> Stones:
        mine, theirs = placed(self.board, *self.sides, point)
        if not liberties(self.board, mine, theirs, point):
            mine ^= self.board.joined(point, mine)
        return (theirs, mine) if self.mover else (mine, theirs)

    def play(self, move: Move) -> "Go":
        if self.counting:
            return replace(self._confer(move), number=self.number + 1)
        point, rival = self.board.bit.get(move, 0), 1 - self.mover
        stones = self._after(point) if point else self.stones
        after = replace(
            self,
            number=self.number + 1,
            stones=stones,
            mover=rival,
            past=(*self.past, self.stones),
            last=point,
            captures=added(self.captures, self.mover, (self.stones[rival] ^ stones[rival]).bit_count()),
            passes=0 if point else self.passes + 1,
        )
        if cue := self.start.cue(after.number, move):
            return after._as_recorded(cue)
        if after.counting and self.resumptions == RESUMPTIONS:
            return replace(after, accepted=2)
        return (
            replace(after, dead=proposal(self.board, stones), next_to_play=rival) if after.counting else after
        )

    def _confer(self, move: Move) -> "Go":
        if move == ACCEPT:
            return replace(self, accepted=self.accepted + 1, mover=1 - self.mover)
        if move == RESUME:
            again = replace(self, passes=0, dead=0, accepted=0, resumptions=self.resumptions + 1)
            return replace(again, mover=self.next_to_play)
        return replace(self, dead=self.dead ^ self._marked_by(move), accepted=0)

    def _marked_by(self, move: Move) -> Cells:
        stone = self.board.bit[move.partition(":")[2]]
        return self.board.joined(stone, self.stones[bool(stone & self.stones[1])])

    def _as_recorded(self, cue: Cue) -> "Go":
        stones = cue.applied(self.stones)
        if cue.dead is not None:
            return replace(self, stones=stones, passes=2, dead=cue.dead & (stones[0] | stones[1]), accepted=2)
        past = self.past if stones == self.stones else ()
        return replace(self, stones=stones, mover=cue.mover, past=past, passes=min(self.passes, 1))

    def areas(self) -> tuple[int, int]:
        """Each side's living stones and territory."""
        lands = territories(self.board, self.stones, self.dead)
        black, white = ((self.stones[seat] & ~self.dead | lands[seat]).bit_count() for seat in (0, 1))
        return black, white

    def lead(self, seat: Seat) -> float:
        black, white = self.areas()
        return (black - white - self.komi) * (-1 if seat else 1)

    def result(self) -> Result | None:
        return self._count() if self.accepted == 2 else None

    def result_at_limit(self) -> Result:
        return self._count()

    def _count(self) -> Result:
        black, white = self.areas()
        reason = _(
            "Black has {black}; White has {white} and {komi} of komi.",
            black=black,
            white=white,
            komi=halves(self.komi),
        )
        return most_points((black, white + self.komi), reason)

    def reckoning(self) -> Reckoning:
        """Before two passes, as after a resignation, there is nothing to count."""
        return Reckoning([self._added_up(seat) for seat in (0, 1)] if self.counting else ())

    def _added_up(self, seat: Seat) -> Text:
        area, living = self.areas()[seat], (self.stones[seat] & ~self.dead).bit_count()
        parts = _("{stones} in stones, {land} in territory", stones=living, land=area - living)
        if komi := self.komi * seat:
            parts = _("{parts}, {komi} of komi", parts=parts, komi=halves(komi))
        return _("has {total}: {parts}.", total=halves(area + komi), parts=parts)

    def picks(self, move: Move) -> tuple[Pick, ...]:
        return (move.rpartition(":")[2],)

    def events(self, move: Move) -> list[Event]:
        who = Who(self.mover)
        if move == ACCEPT:
            return [Event(_("{who} accepts the count.", who=who))]
        if move == RESUME:
            return [Event(_("{who} wants to play on.", who=who))]
        if self.counting:
            n, point = self._marked_by(move).bit_count(), move.partition(":")[2].upper()
            if move.startswith(DEAD):
                words = ngettext(
                    "{who} marks {point} as dead.",
                    "{who} marks the {n} stones at {point} as dead.",
                    n,
                    who=who,
                    point=point,
                )
            else:
                words = ngettext(
                    "{who} marks {point} as alive.",
                    "{who} marks the {n} stones at {point} as alive.",
                    n,
                    who=who,
                    point=point,
                )
            return [Event(words)]
        events = (
            [Event(_("{who} passes.", who=who), pause=1000)] if move == PASS else self._stone_events(move)
        )
        cue = self.start.cue(self.number + 1, move)
        if cue and (cue.cleared or any(cue.added)):
            events.append(Event(_("The record changes the stones on the board.")))
        return events

    def _stone_events(self, move: Move) -> list[Event]:
        board, point, who = self.board, self.board.bit[move], Who(self.mover)
        after = self._after(point)
        mine, theirs = after[self.mover], after[1 - self.mover]
        taken = tuple(name.upper() for name in board.named(self.sides[1] ^ theirs))
        if len(taken) > MOST_LISTED:
            words = _("{who} plays {move} and captures {n} stones.", who=who, move=move.upper(), n=len(taken))
        elif taken:
            words = ngettext(
                "{who} plays {move} and captures {points}.",
                "{who} plays {move} and captures {n} stones: {points}.",
                len(taken),
                who=who,
                move=move.upper(),
                points=taken,
            )
        elif not mine & point:
            words = _("{who} plays {move}, and gives up that chain.", who=who, move=move.upper())
        elif in_atari(board, theirs, mine, board.beside(point)):
            words = _("{who} plays {move}, threatening a capture (atari).", who=who, move=move.upper())
        else:
            words = _("{who} plays {move}.", who=who, move=move.upper())
        return [Event(words, (move,))]

    def objection(self, move: Move) -> Text | None:
        if self.counting:
            return _("Both have passed. Type accept or resume, or mark a chain, as in dead:d4 or alive:d4.")
        if move in (ACCEPT, RESUME) or move.startswith((DEAD, ALIVE)):
            return _("The count begins only after two passes.")
        if not (point := self.board.bit.get(move)):
            return (
                _("Go has no column I.")
                if move[:1] == "i" and move[1:].isdigit()
                else self.board.no_such_point()
            )
        if not point & self.empty:
            return _("That point is taken.")
        if point & self.forbidden()[0]:
            return _("The stone would have no liberty, and captures nothing.")
        return _("Ko: it would bring back an earlier position. Play elsewhere first.")

    def material(self) -> int:
        mine, theirs = self.sides
        return mine.bit_count() - theirs.bit_count()


def begin(start: Start, rulings: str = OURS) -> Go:
    return Go(start, start.stones, start.mover, rulings)


def halves(points: float) -> str:
    """7½, which reads the same in every language."""
    whole, half = divmod(round(abs(points) * 2), 2)
    return "−" * (points < 0) + (str(whole) if whole or not half else "") + "½" * half
