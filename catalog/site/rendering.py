"""Run MkDocs over a staging folder, once for each language, and join the results."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from catalog.model import Language
from catalog.site.offline import list_files
from catalog.site.page_index import write_page_index
from playable.core.errors import InputError


def render(staging: Path, languages: Sequence[Language]) -> None:
    """Fill `html/<language>/`. The runs share nothing, so they go side by side."""
    with ThreadPoolExecutor() as runs:
        list(runs.map(partial(_run_mkdocs, staging), languages))


def _run_mkdocs(staging: Path, language: Language) -> None:
    run = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--config-file", f"{language}.yml"],
        cwd=staging,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    lines = run.stderr.strip().splitlines()
    if run.returncode:
        errors = [line for line in lines if line.startswith("ERROR")] or lines[-1:]
        raise InputError("\n".join([f"MkDocs could not build the “{language}” pages.", *errors]))
    for line in lines:
        if line.startswith("WARNING"):
            print(f"MkDocs ({language}): {line}", file=sys.stderr)


def finish(staging: Path, site: Path) -> None:
    """Add the Italian pages and the shared files to the English pages in `site`."""
    write_page_index(site)
    write_page_index(staging / "html" / "it")
    shutil.copytree(staging / "html" / "it", site / "it", dirs_exist_ok=True)
    # MkDocs knows no address, so its sitemaps are empty, and the packed ones hold the day of the build.
    for sitemap in (*site.glob("sitemap.xml*"), *site.glob("it/sitemap.xml*")):
        sitemap.unlink()
    shutil.copytree(staging / "shared", site, dirs_exist_ok=True)
    list_files(site)
    (site / ".nojekyll").touch()
