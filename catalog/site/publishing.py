"""Put a finished site in its folder, and never destroy what we did not write."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from catalog.site.ownership import MARKER, Files, digest_of, marker_text, our_files
from catalog.site.sources import write
from catalog.writing import SCRATCH, Changes, changing
from playable.core.errors import InputError

NAMED = 12  # files in a message


def check_destination(out: Path) -> None:
    """Refuse, before any work is done, a place that is read-only, or holds anything but a site of ours."""
    nearest = next(path for path in (out, *out.absolute().parents) if path.exists() or path.is_symlink())
    if not nearest.is_dir():
        raise InputError(f"{nearest} is not a folder, so the site cannot go to {out}. Choose another place.")
    try:
        Path(mkdtemp(prefix=SCRATCH, dir=nearest)).rmdir()
    except OSError as error:
        cause = f"{nearest} cannot be written to ({error.strerror})"
        raise InputError(f"{cause}, so the site cannot go to {out}. Choose another place.") from None
    if nearest != out or (out / MARKER).is_file():
        return
    if others := sorted(path.name for path in out.iterdir() if not path.name.startswith(SCRATCH)):
        raise InputError(
            f"{out} is not a Fogliaccio site and is not empty (it holds {others[0]}), so it was left alone. "
            "Name a new or empty folder."
        )


def publish(site: Path, out: Path) -> None:
    """Replace and remove the files that we wrote. What people added or changed stays, at any depth."""
    check_destination(out)
    old = our_files(out)
    new = {path.relative_to(site).as_posix(): it for path in site.rglob("*") if (it := digest_of(path))}
    arriving = [name for name in sorted(new) if new[name] != (old.get(name) or digest_of(out / name))]
    leaving = sorted(old.keys() - new.keys())
    _check_room(out, (name for name in arriving if name not in old))
    for left_by_a_killed_build in out.glob(f"{SCRATCH}*"):
        shutil.rmtree(left_by_a_killed_build, ignore_errors=True)
    with changing(out) as changes:
        ready = {name: Path(shutil.copyfile(site / name, changes.spare())) for name in arriving}
        _mark(changes, out, old, new)  # if this build is killed, the next one knows both sites' files
        for name in arriving:
            changes.put(ready[name], out / name)
        for name in leaving:
            changes.remove(out / name)
        _mark(changes, out, new)
    for folder in sorted({folder for name in leaving for folder in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):  # it is not empty
            (out / folder).rmdir()


def _check_room(out: Path, names: Iterable[str]) -> None:
    paths = [Path(name) for name in names]
    folders = {folder for path in paths for folder in path.parents[:-1] if not (out / folder).is_dir()}
    taken = sorted(out / it for it in (*paths, *folders) if (out / it).exists() or (out / it).is_symlink())
    if taken:
        more = [f"and {len(taken) - NAMED:,} more"] if len(taken) > NAMED else []
        cause = (
            f"files that were added or changed by hand stand where the site's go, so {out} was left alone."
        )
        advice = "Rename, move or delete them, and build again:"
        raise InputError("\n".join([f"{cause} {advice}", *map(str, taken[:NAMED]), *more]))


def _mark(changes: Changes, out: Path, *sites: Files) -> None:
    ready = changes.spare()
    write(ready, marker_text(*sites))
    changes.put(ready, out / MARKER)
