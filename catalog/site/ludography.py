"""The page of the games that the magazine numbers: those that the edition has, and those that it lacks."""

from catalog.model.years import year_said
from catalog.site.page import Page
from catalog.site.templating import counts, filled

MOST_GAPS = 6  # runs of missing numbers that are worth naming


def ludography_page(page: Page) -> str:
    numbered = [entry for entry in page.site.edition.entries if entry.number is not None]
    numbers = {entry.number or 0 for entry in numbered}
    absent = sorted(set(range(1, max(numbers))) - numbers)
    issues = {
        leaf.issue.id: leaf.issue for it in numbered for leaf in page.site.leaves_of(f"games/{it.id}/")[:1]
    }
    years = sorted({entry.year for entry in numbered if entry.year is not None})
    ends = [year_said(it, page.language) for it in dict.fromkeys(years[:1] + years[-1:])]
    return filled(
        page,
        "ludography.md.j2",
        count=len(numbered),
        span=("–" if "".join(ends).isdigit() else " – ").join(ends),
        instalments=list(issues.values()),
        absent=len(absent),
        gaps=gaps if (gaps := counts(absent)).count(",") < MOST_GAPS else "",
    )
