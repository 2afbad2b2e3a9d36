"""A team knows its own numbers; a player, their own envelope and the card that they attack with."""

from playable.core import Known, Move, Seat
from playable.games.spion_und_spion.components import LETTERS, team
from playable.games.spion_und_spion.rules import Intrigue


def known(now: Intrigue, move: Move, seat: Seat | None) -> Known:
    verb, _dash, letter = move.partition("-")
    if now.step == "number":
        return Known(move) if seat is not None and team(seat) == team(now.turn) else Known()
    if now.step in ("traitor", "attack"):
        return Known(move) if seat == now.turn else Known()
    if now.step == "defend":
        loser = now.attacker if move == now.thrust else now.defender
        return Known(move, (now.thrust, dict(enumerate(now.numbers)).get(loser)))  # the grey spy has none
    if verb not in ("unmask", "look", "go"):
        return Known(move)
    spy = LETTERS.index(letter)
    if verb == "unmask":
        return Known(move, (now.numbers[spy], now.traitors[now.turn]))
    checked = seat == now.turn if verb == "look" else now.play(move).places[spy] in now.town.alfreds
    return Known(move, now.numbers[spy] if checked else None)
