"""What checking a claim gives."""

from typing import Literal, NamedTuple

Verdict = Literal["holds", "partly", "fails"]
Evidence = int | float | str


class Finding(NamedTuple):
    verdict: Verdict
    evidence: dict[str, Evidence]


def judged(holds: bool, wholly: bool = True, /, **evidence: Evidence) -> Finding:
    """`wholly` is False where the claim needs a condition that the text does not give."""
    return Finding("fails" if not holds else "holds" if wholly else "partly", evidence)
