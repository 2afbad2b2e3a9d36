"""What `fogliaccio measure` found of each game, in a JSON file named by its id."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from pydantic import ValidationError

from catalog.model import Portrait, limits
from catalog.reading.faults import Fault, noting
from catalog.reading.folders import children
from catalog.reading.textfile import read_text


def read_portraits(folder: Path, faults: list[Fault]) -> Mapping[str, Portrait]:
    portraits = {}
    for file in (path for path in children(folder, faults) if path.suffix == ".json"):
        with noting(faults):
            try:
                portraits[file.stem] = Portrait.model_validate_json(read_text(file, limits.PORTRAIT_BYTES))
            except ValidationError:
                suggestion = f"Delete the file, and run `fogliaccio measure {file.stem}`."
                faults.append(Fault(file, 1, "these measurements are damaged", suggestion))
    return MappingProxyType(portraits)
