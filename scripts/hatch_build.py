"""Puts the theme and the manual inside the wheel, so that an installed `fogliaccio` can build the site."""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteSources(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout's own, and a copy would go stale.
        if version != "editable":
            for name in ("docs", "mkdocs.yml"):
                build_data["force_include"][name] = f"catalog/site/_source/{name}"
