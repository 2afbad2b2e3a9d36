"""Pinned npm tarballs, fetched once into the user's cache and checked on every use."""

import base64
import hashlib
import io
import os
import re
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

from catalog.cache import cache_folder, write_atomically
from playable.core.errors import InputError

REGISTRY = "https://registry.npmjs.org"
MAX_BYTES = 64 * 2**20
SILENCE_SECONDS = 30


class DownloadError(InputError):
    """A pinned package that cannot be had, or is not the one that was pinned."""


@dataclass(frozen=True)
class NpmPackage:
    name: str
    version: str
    integrity: str
    """What `npm view NAME@VERSION dist.integrity` prints."""

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def url(self) -> str:
        registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
        stem = self.name.rpartition("/")[2]
        return f"{(registry or REGISTRY).rstrip('/')}/{self.name}/-/{stem}-{self.version}.tgz"

    @property
    def cache_path(self) -> Path:
        """Where the tarball is kept, under the name that `npm pack` gives it."""
        return cache_folder() / "npm" / f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    def matches(self, tarball: bytes) -> bool:
        algorithm, _, expected = self.integrity.partition("-")
        return base64.b64encode(hashlib.new(algorithm, tarball).digest()).decode() == expected

    def tarball(self) -> bytes:
        if self.cache_path.is_file() and self.matches(kept := self.cache_path.read_bytes()):
            return kept
        print(f"Downloading {self} (once).", file=sys.stderr)
        fetched = _download(self)
        if not self.matches(fetched):
            raise DownloadError(
                f"{_shown(self.url)} is not {self}: its checksum is wrong, so it was not kept. "
                "Try again, or check the registry (npm_config_registry)."
            )
        write_atomically(self.cache_path, fetched)
        return fetched

    def files(self) -> dict[str, bytes]:
        """The package's files, by their paths inside it."""
        return unpack(self.tarball())


def unpack(tarball: bytes) -> dict[str, bytes]:
    """The files of an npm tarball, without the `package/` before their paths."""
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        return {
            member.name.partition("/")[2]: file.read()
            for member in archive
            if member.isfile() and (file := archive.extractfile(member))
        }


def _download(package: NpmPackage) -> bytes:
    import requests  # slow to import, and needed once on each machine

    data = bytearray()
    try:
        with requests.get(package.url, stream=True, timeout=SILENCE_SECONDS) as response:
            if not response.ok:
                raise _unreachable(package, f"the server answered {response.status_code}")
            for chunk in response.iter_content(2**16):
                data += chunk
                if len(data) > MAX_BYTES:
                    raise _unreachable(package, f"it is larger than {MAX_BYTES // 2**20} MB")
    except requests.exceptions.SSLError:
        raise _unreachable(package, "the server's certificate is not trusted") from None
    except ValueError as error:
        if isinstance(error, DownloadError):
            raise
        raise _unreachable(package, "npm_config_registry is not a web address") from None
    except requests.RequestException:
        raise _unreachable(package, "the connection failed or was cut") from None
    return bytes(data)


def _unreachable(package: NpmPackage, cause: str) -> DownloadError:
    return DownloadError(
        f"Cannot download {package} from {_shown(package.url)}: {cause}. "
        f"To build offline, put that file at {package.cache_path}."
    )


def _shown(url: str) -> str:
    """An address without the password that a private registry's may hold."""
    return re.sub(r"//[^/]*@", "//", url, count=1)
