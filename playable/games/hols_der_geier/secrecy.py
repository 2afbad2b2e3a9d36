"""A bid is secret until the last is laid, and a mystery card from all but the hand that it left."""

from playable.core import CHANCE, Known, Move, Seat
from playable.games.hols_der_geier.rules import Auction


def known(auction: Auction, move: Move, seat: Seat | None) -> Known:
    if auction.drawing_mysteries:
        return Known(move) if seat == len(auction.mystery) else Known()
    if auction.mover == CHANCE:
        return Known(move, auction.mystery if len(auction.deck) == 1 else None)
    if auction.mover == len(auction.hands) - 1:
        return Known(move, auction.bids)
    return Known(move) if seat == auction.mover else Known()
