"""A match with one screen on it, as the page's worker and the terminal run it.

The match goes on only when the screen has shown all that has happened, so the screen sets the pace.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from playable.core import CHANCE
from playable.core.session import Session
from playable.host.screen import Screen
from playable.match.actions import Awaited
from playable.match.computers import Answer, answer
from playable.match.luck import Luck
from playable.match.match import Match
from playable.present.stance import Doing

T = TypeVar("T")


class Table:
    def __init__(self, match: Match) -> None:
        self.match, self.screen = match, Screen(match)
        self.thread: str | None = None  # tells this game's links from those of another with the same moves
        self.begun = False  # whether someone would miss this game
        self._counted = match.moves  # moves that were there before anyone sat down, or have been looked at
        self._thought: Answer | None = None

    @classmethod
    def of(cls, session: Session, players: Sequence[str], seed: int = 0, thrown: int = 0) -> "Table":
        return cls(Match(session, players, Luck(seed, thrown)))

    def think(self) -> None:
        """Let a computer find its move, which `advance` plays unless the game changes first; or review."""
        self.screen.review_on()
        if self.screen.doing is not Doing.SHOWING:
            return
        if self.match.director:
            self.match.director.think()
        elif self.match.awaited is Awaited.COMPUTERS and not self.screen.showing.behind:
            question = self.match.question()
            if self._thought is None or self._thought.number != question.number:
                self._thought = answer(question, waiting=True)

    def advance(self) -> None:
        """Show the next moment, or answer what the match awaits."""
        match, screen = self.match, self.screen
        if screen.doing is not Doing.SHOWING:
            return
        self.think()
        if not screen.showing.behind:
            match match.awaited:
                case Awaited.CLOCK if screen.race:
                    screen.race.advance()
                    return
                case Awaited.COMPUTERS if self._thought:
                    thought, self._thought = self._thought, None
                    match.hear(thought)
                    if not screen.showing.behind:  # nobody spoke up
                        self.advance()
                        return
                case Awaited.CHANCE:
                    match.throw()
                case Awaited.DIRECTOR:
                    match.follow_director()
        if screen.showing.behind:
            screen.go_on()

    def pass_unseen(self) -> None:
        """Throw or deal for as long as the frame before it would be on show for no time."""
        match, showing = self.match, self.screen.showing
        while (
            match.awaited is Awaited.CHANCE
            and self.screen.doing is Doing.SHOWING
            and not (match.race or match.director or showing.behind)
            and (showing.quick or not match.sight(showing.viewer).pause)
        ):
            self.advance()

    def settle(self) -> None:
        """Go on with no pause, until a person is wanted or the game is over."""
        while self.screen.doing is Doing.SHOWING:
            self.advance()

    def take_stock(self) -> None:
        """Note whether the game has become worth saving, and whether it has solved something."""
        match, people = self.match, self.match.people
        actors = match.session.actors[self._counted :]
        self.begun = self.begun or any(
            actor in people or match.race or (actor != CHANCE and not people) for actor in actors
        )
        self._counted = match.moves
        result, solved = match.session.result, self.screen.selection.solved
        if match.director and match.director.achieved:
            solved.add(match.director.achieved)
        elif match.game.puzzles and actors and result and result.winners:
            solved.add(str(match.setup.options[match.game.puzzles]))

    def demonstrate(self) -> None:
        """Play a problem's solution for the reader to watch."""
        if self.match.director:
            self._rewind(0)
            self.match.director.demonstrate()

    def with_more_moves(self, session: Session) -> "Table":
        """The same game and people, with the moves that were made elsewhere."""
        table = self._reseated(Match(session, self.match.players, self.match.luck), 0)
        table.screen.selection, table.thread, table.begun = self.screen.selection, self.thread, True
        return table

    def branch(self, moves: int) -> "Table":
        """Another game from that point. In one that was nobody's, the person takes the seat to move."""
        self._rewind(moves)
        company, session = self.screen.company, self.match.session
        turn = (company.present[0] - max(0, session.position.mover)) if company.unclaimed else 0
        return self._reseated(Match(session, _turned(self.match.players, turn), self.match.luck), turn)

    def rematch(self) -> "Table":
        """The same players and set-up, with the next player starting; or a solitaire's next puzzle."""
        match, game = self.match, self.match.game
        if match.director:
            self._rewind(0)
            return self
        if game.puzzles:
            return Table.of(self._next_puzzle(game.puzzles), match.players, match.luck.seed)
        session = Session(game, replace(match.setup, rules=game.rules))
        table = self._reseated(Match(session, _turned(match.players, 1), Luck(match.luck.for_a_rematch())), 1)
        table.screen.company.wins = _turned(self.screen.tally(), 1)
        return table

    def _next_puzzle(self, option: str) -> Session:
        """The first after this one that is still unsolved, if any is."""
        game, setup = self.match.game, self.match.setup
        puzzles = list(map(str, game.options[option].choices))
        after = puzzles.index(str(setup.options[option])) + 1
        puzzle = min(puzzles[after:] + puzzles[:after], key=self.screen.selection.solved.__contains__)
        return Session(game, game.setup(setup.players, setup.variant, {**setup.options, option: puzzle}))

    def _reseated(self, match: Match, turn: int) -> "Table":
        """These people at another match, each so many seats earlier."""
        table, company = Table(match), self.screen.company
        table.screen.company.names = _turned(company.names, turn)
        table.screen.company.wins = _turned(company.wins, turn)
        table.screen.send_away((seat - turn) % len(match.players) for seat in company.away)
        return table

    def _rewind(self, moves: int) -> None:
        self._counted = moves
        self.match.rewind(moves)
        self.screen.follow_rewinds()


def _turned(seats: Sequence[T], turn: int) -> list[T]:
    return [seats[(seat + turn) % len(seats)] for seat in range(len(seats))]
