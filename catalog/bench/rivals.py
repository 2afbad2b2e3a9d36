"""Other people's engines, as opponents. Each is told every move, and our rules are the referee."""

import os
import re
import shutil
from abc import ABC, abstractmethod
from subprocess import DEVNULL, PIPE, Popen

from playable.core import PASS, InputError, Move
from playable.core.session import Session

RESIGN = "resign"
DEBIAN = {"gnugo": "gnugo", "gtp-rhino": "grhino", "fairy-stockfish": "fairy-stockfish"}


def program(name: str) -> str:
    if found := shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"])):
        return found
    raise InputError(f"this benchmark needs {name}, from Debian's package {DEBIAN[name]}.")


class Rival(ABC):
    @abstractmethod
    def move(self, session: Session) -> Move:
        """For the side to move; or RESIGN."""

    def verdict(self, session: Session) -> int | None:
        """The winning seat, where the engine's word ends the game before our rules do."""
        return None

    def close(self) -> None:  # noqa: B027  (most hold nothing)
        pass


class Process(Rival):
    def __init__(self, name: str, *arguments: str) -> None:
        self._process = Popen([program(name), *arguments], stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True)

    def ask(self, line: str, answer: str) -> str:
        """The rest of the first line that opens with the pattern `answer`."""
        assert self._process.stdout
        print(line, file=self._process.stdin, flush=True)
        for said in self._process.stdout:
            if found := re.match(answer, said):
                return said[found.end() :].strip()
            if said.startswith("?"):
                break
        raise RuntimeError(f"{self._process.args!r} refused “{line}”")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


class Gtp(Process):
    """The Go Text Protocol. Our first seat is its Black."""

    COLOURS = ("black", "white")
    hears_passes = True
    told = 0

    def move(self, session: Session) -> Move:
        self.catch_up(session)
        self.told += 1
        return self.ask(f"genmove {self.COLOURS[session.position.mover]}", "=").lower()

    def catch_up(self, session: Session) -> None:
        for seat, move in list(zip(session.actors, session.moves, strict=True))[self.told :]:
            if move != PASS or self.hears_passes:
                self.ask(f"play {self.COLOURS[seat]} {move}", "=")
        self.told = len(session.moves)


class GnuGo(Gtp):
    def __init__(self, level: int, seed: int) -> None:
        rules = ["--boardsize", "9", "--komi", "7.5", "--chinese-rules", "--positional-superko"]
        super().__init__("gnugo", "--mode", "gtp", "--level", str(level), "--seed", str(seed + 1), *rules)

    def verdict(self, session: Session) -> int | None:
        """After two passes the count is GNU Go's, so that our idea of the dead stones decides nothing."""
        if session.moves[-2:] != [PASS, PASS]:
            return None
        self.catch_up(session)
        return "BW".index(self.ask("final_score", "=")[0])


class Rhino(Gtp):
    hears_passes = False

    def __init__(self, level: int, seed: int) -> None:
        super().__init__("gtp-rhino", f"--level={level}")


class FairyStockfish(Process):
    """In USI for shogi and in UCI for xiangqi, whose moves are spelled as ours are."""

    def __init__(self, game: str, depth: int, seed: int) -> None:
        super().__init__("fairy-stockfish")
        protocol, self._depth = "usi" if game == "shogi" else "uci", depth
        self.ask(protocol, f"{protocol}ok")
        self.ask(f"setoption name UCI_Variant value {game}\nisready", "readyok")

    def move(self, session: Session) -> Move:
        position = f"position startpos moves {' '.join(session.moves)}"
        search = f"go depth {self._depth} searchmoves {' '.join(session.legal())}"
        return self.ask(f"{position}\n{search}", "bestmove").split()[0]


class SpielMcts(Rival):
    """OpenSpiel's tree search, with one random game at each leaf."""

    def __init__(self, game: str, simulations: int, seed: int) -> None:
        try:
            import pyspiel
        except ImportError:
            raise InputError("this benchmark needs OpenSpiel, which `make test` installs.") from None
        self._game, evaluator = pyspiel.load_game(game), pyspiel.RandomRolloutEvaluator(1, seed)
        self._bot = pyspiel.MCTSBot(self._game, evaluator, 2, simulations, 500, True, seed, False)

    def move(self, session: Session) -> Move:
        state, moves = self._game.new_initial_state(), {self._action(move): move for move in session.legal()}
        for move in session.moves:
            state.apply_action(self._action(move))
        if state.is_terminal():  # six in a row wins its gomoku, and not ours
            return session.legal()[0]
        if set(state.legal_actions()) != set(moves):
            raise RuntimeError(f"OpenSpiel's moves are not ours after {' '.join(session.moves)}")
        return moves[self._bot.step(state)]

    def _action(self, move: Move) -> int:
        column, row = ord(move[0]) - ord("a"), int(move[1:]) - 1
        if self._game.get_type().short_name == "oware":
            return 5 - column if row else column
        return row * 15 + column
