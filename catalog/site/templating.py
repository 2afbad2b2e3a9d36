"""Jinja for one page. It escapes every value, and every macro of macros.html.j2 is a global."""

from functools import partial
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket

from catalog.analysis.claims import finding
from catalog.analysis.claims.verdicts import Finding
from catalog.analysis.crowding import crowding
from catalog.analysis.results import worked_out
from catalog.model.names import slug
from catalog.model.portrait import TEMPERS
from catalog.model.sizes import SIZES, size_of
from catalog.model.values import runs
from catalog.printing.offer import offer_of
from catalog.site import cover, errata, examples, lineage, pairings, pictures, reference, sources, strings
from catalog.site.boards.figures import posed
from catalog.site.page import Page
from catalog.site.teaser import teaser
from playable import games


class _Compiled(BytecodeCache):
    """Pages share the templates' code, kept by the checksum of its source, and nothing else."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


def filled(page: Page, template: str, **values: object) -> str:
    return environment(page).get_template(template).render(values)


def environment(page: Page) -> Environment:
    jinja: Any = Environment(
        loader=FileSystemLoader(sources.TEMPLATES),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    jinja.install_gettext_translations(strings.translations(page.language), newstyle=True)
    jinja.globals |= {name: getattr(page, name) for name in vars(Page) if not name.startswith("_")}
    jinja.globals |= _globals(page)
    jinja.filters |= {"size_of": size_of, "counts": counts, "slug": slug}
    jinja.filters |= {"doubted_outside": errata.doubted_outside, "teaser": teaser}
    macros = vars(jinja.get_template("macros.html.j2").module)
    jinja.globals |= {name: macro for name, macro in macros.items() if not name.startswith("_")}
    configured: Environment = jinja
    return configured


def _globals(page: Page) -> dict[str, object]:
    site, settings = page.site, page.site.edition.settings
    return {
        "language": page.language,
        "settings": settings,
        "entries": site.edition.entries,
        "groups": site.edition.groups,
        "needs": {need.id: need for need in site.edition.needs},
        "issues": site.issues,
        "authors": site.authors,
        "shelf": site.shelves.shelf,
        "shelves": partial(site.shelves.of_kind, language=page.language),
        "related": site.shelves.related,
        "games_like": site.likenesses.of,
        "stamp": site.stamp,
        "web": site.runtime.web,
        "slug": slug,
        "in_ludography": partial(lineage.in_ludography, designer=settings.ludography),
        "timeline": lineage.timeline,
        "family_trees": lineage.family_trees,
        "line_of_time": lineage.line_of_time,
        "packed": partial(examples.shown, page.files),
        "ink_on": pictures.ink_on,
        "frames_folder": examples.frames_folder,
        "pairings": pairings.pairings,
        "doubts": errata.doubts,
        "outside_sources": errata.outside_sources,
        "pictured": partial(cover.pictured, site.edition),
        "rota": cover.rota,
        "posed": posed,
        "sizes": SIZES,
        "tempers": TEMPERS,
        "finding": lambda name: Finding(*worked_out(f"claim {name}", lambda: finding(name))),
        "crowding": crowding,
        "formats": lambda game_id: games.load(game_id).formats,
        "offer_of": offer_of,
        "reference": reference,
        "commands": site.commands,
    }


def counts(players: list[int]) -> str:
    """Player counts as a box prints them: “2–6”, “2, 4”."""
    return runs(sorted(players), "–", ", ")
