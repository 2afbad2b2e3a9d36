"""A treasure is seen by whoever has two heroes beside it. The order in the horse is only glimpsed."""

from playable.core import Known, Move, Seat
from playable.games.pferd_von_troja.rules import SEES_TREASURE, Siege


def known(siege: Siege, move: Move, seat: Seat | None) -> Known:
    if siege.step == "deal":
        return Known()
    if siege.step not in ("swap", "push"):
        return Known(move)
    after = siege.play(move)
    treasures = tuple(
        treasure if seat is not None and max(counts[seat :: siege.players]) >= SEES_TREASURE else None
        for treasure, counts in zip(after.treasures, after.districts, strict=True)
    )
    if siege.step == "swap":
        return Known(move, treasures)
    entering = tuple(siege.waiting[int(slot) - 1] for slot in move[2:])
    dropped = (*siege.horse, *entering)[: len(entering)]
    return Known(move[0], (dropped, after.waiting, treasures), glimpsed=move)
