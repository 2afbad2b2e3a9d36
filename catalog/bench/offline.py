"""The size of a copy that is kept offline."""

import json
from collections.abc import Iterator

from catalog.bench import Bench, Figure
from catalog.site.offline import LIST


def measure(bench: Bench) -> Iterator[Figure]:
    files = json.loads((bench.site() / LIST).read_bytes())["files"]
    megabytes = sum(size for _address, _hash, size in files) / 1e6
    yield Figure("the copy kept offline", f"{megabytes:.0f} MB in {len(files):,} files")
