"""Changes a person's files so that each is whole at every instant, and a failure leaves them as they were."""

import errno
import shutil
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from playable.core.errors import InputError

SCRATCH = ".fogliaccio-scratch-"  # the catalog's reader passes over a name that starts with a dot
_CANNOT_EXCHANGE = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EXDEV)


class Changes:
    """Steps that each take one rename, from a scratch folder on the same disk, and can be undone."""

    def __init__(self, scratch: Path) -> None:
        self._spare_names = (scratch / str(number) for number in count())
        self._undoing: list[Callable[[], object]] = []

    def spare(self) -> Path:
        """A free place in which to get a file or a folder ready."""
        return next(self._spare_names)

    def put(self, ready: Path, target: Path) -> None:
        if ready.is_file() and target.is_file():
            shutil.copymode(target, ready)
            old = self.spare()
            duplicate(target, old)
            ready.replace(target)
            self._undoing.append(lambda: old.replace(target))
        elif target.exists() or target.is_symlink():
            raise FileExistsError(errno.EEXIST, f"{target} is in the way")
        else:
            self._make_folder(target.parent)
            ready.replace(target)
            self._undoing.append(lambda: target.replace(ready))

    def remove(self, target: Path) -> None:
        old = target.replace(self.spare())
        self._undoing.append(lambda: old.replace(target))

    def exchange(self, ready: Path, target: Path) -> bool:
        """Let two folders change places in one step. False where the system or the disk cannot."""
        try:
            from atomicswap import swap

            swap(ready, target)
        except (ImportError, NotImplementedError):
            return False
        except OSError as error:
            if error.errno in _CANNOT_EXCHANGE:
                return False
            raise
        self._undoing.append(lambda: swap(ready, target))
        return True

    def undo(self) -> None:
        while self._undoing:
            self._undoing.pop()()

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self._make_folder(folder.parent)
            folder.mkdir()
            self._undoing.append(folder.rmdir)


@contextmanager
def changing(folder: Path) -> Iterator[Changes]:
    """Make every change or none. Ctrl+C and SIGTERM wait for the end."""
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    with _signals_held():
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with _undone_on_failure(Path(mkdtemp(prefix=SCRATCH, dir=folder))) as changes:
                yield changes
        except OSError as error:
            for path in created:
                with suppress(OSError):
                    path.rmdir()
            raise InputError(f"{folder}: {error.strerror or error}. Nothing was written.") from None


def write_file(file: Path, data: bytes) -> None:
    if file.exists() and not file.is_file():  # a pipe or a device cannot be renamed over
        file.write_bytes(data)
        return
    target = file.resolve()
    with changing(target.parent) as changes:
        ready = changes.spare()
        ready.write_bytes(data)
        changes.put(ready, target)


def duplicate(source: str | Path, target: str | Path) -> None:
    """The same file under a second name, or a copy of it on a disk that has no hard links."""
    if not Path(source).is_symlink():
        with suppress(OSError):
            return Path(target).hardlink_to(source)
    shutil.copy2(source, target, follow_symlinks=False)
    return None


@contextmanager
def _undone_on_failure(scratch: Path) -> Iterator[Changes]:
    changes = Changes(scratch)
    try:
        yield changes
    except BaseException:
        try:
            changes.undo()
        except OSError as error:
            raise InputError(
                f"writing failed and could not be undone ({error.strerror}). The old files are in {scratch}."
            ) from None
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _signals_held() -> Iterator[None]:
    held: list[int] = []
    stops = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {stop: signal.signal(stop, lambda number, _frame: held.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
        if held:
            signal.raise_signal(held[0])
