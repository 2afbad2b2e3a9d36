"""Each issue reads from cover to cover in the built site, and no section of its text is without a page."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest

from catalog.reading import read_edition

EDITION = read_edition()
ISSUES = {issue.id: issue for issue in EDITION.issues}
HOMES = {"en": "", "it": "it/"}
each_issue = pytest.mark.parametrize("issue", ISSUES.values(), ids=ISSUES)
each_language = pytest.mark.parametrize("language", HOMES)


def html(site, language, address):
    return unescape((site / HOMES[language] / address / "index.html").read_text("utf-8"))


def turn(site, language, address, rel):
    (link,) = re.findall(rf'<a [^>]*rel="{rel}" href="([^"]+)"', html(site, language, address))
    return urljoin(f"/{address}", link)[1:]


@each_issue
@each_language
def test_every_section_has_its_page_and_its_anchor(site, issue, language):
    for page in issue.pages:
        text = html(site, language, issue.address_of(page))
        for section in page.sections:
            assert not section.anchor or f'id="{section.anchor}"' in text, section.heading


@each_issue
@each_language
def test_next_leads_from_the_cover_through_every_page_and_previous_leads_back(site, issue, language):
    order = [issue.address, *map(issue.address_of, issue.pages), issue.address]
    assert [turn(site, language, address, "next") for address in order[:-1]] == order[1:]
    assert [turn(site, language, address, "prev") for address in order[1:-1]] == order[:-2]


@each_issue
@each_language
def test_the_contents_list_every_page_in_order(site, issue, language):
    contents = html(site, language, issue.address).partition('id="contents"')[2].partition("</section>")[0]
    links = [urljoin(f"/{issue.address}", link)[1:] for link in re.findall(r'<a href="([^"]+)"', contents)]
    assert links == [issue.address_of(page) for page in issue.pages]


@each_issue
@pytest.mark.parametrize(
    ("language", "opening"), [("en", "After an article by "), ("it", "Da un articolo di ")]
)
def test_a_byline_names_the_authors_or_else_the_editor(site, issue, language, opening):
    for page in issue.pages:
        if page.article and not page.ours:
            byline = re.search(
                r'class="fg-byline"[^>]*>([^<]+)', html(site, language, issue.address_of(page))
            )[1]
            assert byline.startswith(opening)
            assert all(name in byline for name in page.authors or [issue.editor])


@each_issue
def test_an_issue_lists_all_its_games_and_articles(issue):
    entries = EDITION.entries
    games = {entry.id for entry in entries if entry.magazine and entry.magazine.issue == issue.id}
    articles = issue.articles.texts.keys()
    assert {page.game or page.article for page in issue.pages} == games | articles


@each_issue
def test_the_masthead_and_the_home_page_lead_to_each_issue(site, issue):
    masthead, _, rest = html(site, "en", "").partition('id="content"')
    assert f'href="{issue.address}"' in masthead
    assert f'href="{issue.address}"' in rest.partition("</article>")[0]
