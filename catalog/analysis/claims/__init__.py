"""The magazine's claims that can be computed. Each public function of the two modules checks one."""

from collections.abc import Callable
from inspect import isfunction

from catalog.analysis.claims import issue_37, randolph
from catalog.analysis.claims.verdicts import Finding
from playable.core import _
from playable.core.errors import unknown

CLAIMS: dict[str, Callable[[], Finding]] = {
    name.replace("_", "-"): check
    for module in (issue_37, randolph)
    for name, check in vars(module).items()
    if isfunction(check) and check.__module__ == module.__name__ and name[0] != "_"
}


def finding(name: str) -> Finding:
    if name not in CLAIMS:
        raise unknown(_("claim"), name, CLAIMS)
    return CLAIMS[name]()
