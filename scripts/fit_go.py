"""Fits playable/games/go/network.bin to a folder of 9×9 games, in about a quarter of an hour.

    PYTHONPATH=. python scripts/fit_go.py FOLDER     # needs PyTorch and NumPy

Ours were played on online-go.com, and gathered by Gregory Eales in github.com/Gregory-Eales/Teeny-Go.
"""

import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from playable.games.go import network
from playable.games.go.chains import placed
from playable.games.go.network import FULL, ONE, WIDTHS
from playable.games.go.playouts import play_out
from playable.games.go.rules import USUAL

BOARD, KOMI = USUAL.board, 6.0  # their 5.5 by territory, as area
WEAKEST, STRONG = (
    -8,
    -3,
)  # 9 kyu and 4 kyu: one player must be as good as each, and only the strong teach moves
SAMPLES, BATCH, HELD_OUT = 1_600_000, 128, 8_000
BYTES = 13  # hold a set of points


def rank(text: str) -> int:
    found = re.match(r"(\d+)([kdp])", text)
    return -99 if not found else 1 - int(found[1]) if found[2] == "k" else int(found[1])


def examples(text: str, rng: Random) -> Iterator[tuple[list[int], int]]:
    """Each position's planes and two likely endings, with its winner, for the side to move."""
    said = dict(re.findall(r"\b(BR|WR|RE|SZ|KM|HA|AB)\[([^\]]*)\]", text))
    ranks, result = [rank(said.get(key, "")) for key in ("BR", "WR")], said.get("RE", "")
    moves = re.findall(r";([BW])\[([a-i]{2}|)\]", text)
    usual = (said.get("SZ"), said.get("KM")) == ("9", "5.5") and not {"HA", "AB"} & said.keys()
    alternates = all(colour == "BW"[number % 2] for number, (colour, _point) in enumerate(moves))
    decided = re.fullmatch(r"[BW]\+(R|[\d.]+)", result) and len(moves) >= 20
    if not (usual and alternates and decided and min(ranks) >= WEAKEST and max(ranks) >= STRONG):
        return
    mine = theirs = last = 0
    positions = []
    for number, (_colour, name) in enumerate(moves):
        point = BOARD.point(ord(name[0]) - 97, ord(name[1]) - 97) if name else 0
        positions.append([*network.seen(BOARD, mine, theirs, last), point * (ranks[number % 2] >= STRONG)])
        (theirs, mine), last = placed(BOARD, mine, theirs, point), point
    # Many games were resigned. Of some quick endings, those that bear out the result are kept.
    black_won, endings = result[0] == "B", []
    for _trial in range(6):
        areas = play_out(BOARD, mine, theirs, last, rng)[:: -1 if len(moves) % 2 else 1]
        if (areas[0].bit_count() - areas[1].bit_count() > KOMI - 2 * black_won + 1) == black_won:
            endings.append(areas)
        if len(endings) == 2:
            break
    for number, planes in enumerate(positions if endings else ()):
        seat = number % 2
        ends = [ending[side] for ending in (endings[0], endings[-1]) for side in (seat, 1 - seat)]
        yield [*planes, *ends], (1 if seat else -1) * (2 if black_won != bool(seat) else 1)


def gathered(folder: Path) -> tuple[np.ndarray, np.ndarray]:
    """The sets of points as bytes; and notes whose sign is the komi's, and whose size is 2 for a win."""
    rng, data, notes = Random(0), bytearray(), []
    for file in sorted(folder.glob("*.sgf")):
        for planes, note in examples(file.read_text("utf-8", "replace"), rng):
            data += b"".join((plane >> BOARD.stride + 1).to_bytes(BYTES, "little") for plane in planes)
            notes.append(note)
    return np.frombuffer(data, np.uint8).reshape(len(notes), -1, BYTES), np.array(notes, np.float32)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        pairs = list(pairwise(WIDTHS))
        self.layers = nn.ModuleList(
            nn.Sequential(nn.Conv2d(*pair, 3, padding=1, bias=False), nn.BatchNorm2d(pair[1]))
            for pair in pairs[:-1]
        )
        self.head = nn.Conv2d(*pairs[-1], 3, padding=1)

    def forward(self, planes: Tensor) -> Tensor:
        skipped = planes
        for number, layer in enumerate(self.layers):
            planes = layer(planes) + skipped if number and not number % 2 else layer(planes)
            planes = functional.hardtanh(planes, 0, FULL / ONE)
            skipped = skipped if number % 2 else planes
        return self.head(planes).flatten(2)

    def as_bytes(self) -> bytes:
        data = b""
        for conv in [*(nn.utils.fuse_conv_bn_eval(*layer) for layer in self.layers), self.head]:
            for weights, bias in zip(conv.weight.flatten(1), conv.bias.tolist(), strict=True):
                shift = min(10, int(torch.log2(127 / weights.abs().max())))
                whole = (weights * 2**shift).round().int().tolist()
                data += network.layout(conv.in_channels).pack(
                    shift, round((bias * ONE + 0.5) * 2**shift), *whole
                )
        return data


def judged(model: Network, packed: np.ndarray, notes: np.ndarray, turn: int) -> tuple[Tensor, str]:
    """The loss on some positions, in one of the board's eight symmetries."""
    bits = np.unpackbits(packed, axis=2, bitorder="little")[:, :, :90].reshape(len(packed), -1, 9, 10)[
        ..., :9
    ]
    bits = np.rot90(bits[..., ::-1] if turn > 3 else bits, turn, (2, 3))
    planes, note = torch.from_numpy(bits.astype(np.float32)), torch.from_numpy(notes)
    urges, owners = model(planes[:, : WIDTHS[0]].contiguous(memory_format=torch.channels_last)).unbind(1)
    move, *ends = planes[:, WIDTHS[0] :].flatten(2).unbind(1)
    urges = urges - 1e4 * (planes[:, 1] + planes[:, 2]).flatten(1)
    policy = -(urges.log_softmax(1) * move).sum() / move.sum()
    mine = 0.5 + (ends[0] - ends[1] + ends[2] - ends[3]) / 4
    ownership = functional.binary_cross_entropy_with_logits(2 * owners, mine)
    shares = owners.tanh()
    odds = (shares.sum(1) + KOMI * note.sign()) / (1 + (1 - shares**2).sum(1).sqrt())
    winner = functional.binary_cross_entropy_with_logits(2 * odds, note.abs() - 1)
    right = move.gather(1, urges.argmax(1, keepdim=True)).sum() / move.sum()
    return policy + 6 * ownership + winner, f"moves guessed {right:.1%}, losses {ownership:.3f} {winner:.3f}"


def main(folder: Path) -> None:
    torch.manual_seed(0)
    packed, notes = gathered(folder)
    print(len(notes), "positions", flush=True)
    model, steps = Network().to(memory_format=torch.channels_last), SAMPLES // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, total_steps=steps, pct_start=0.05)
    order = np.resize(np.random.default_rng(0).permutation(len(notes) - HELD_OUT), (steps, BATCH))
    for step, rows in enumerate(order, 1):
        optimiser.zero_grad()
        judged(model.train(), packed[rows], notes[rows], step % 8)[0].backward()
        optimiser.step()
        schedule.step()
        if not step % 2000 or step == steps:
            with torch.no_grad():
                print(step, judged(model.eval(), packed[-HELD_OUT:], notes[-HELD_OUT:], 0)[1], flush=True)
    network.WEIGHTS.write_bytes(model.as_bytes())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
