from catalog.site.page_index import page_entry

PAGE = """<head><meta property="og:title" content="Tea &amp; <b>cake</b>"></head><header>Menu</header>
<article id="content"><h1>Tea</h1><p>Un<em>done</em>.</p><p>Next<img data-search-exclude> line</p>
<div data-search-exclude><div>A card</div>and its caption</div><script>code</script>
<h2 id="milk">With <code>milk</code></h2><svg><text>a1</text></svg>1 &lt; 2</article>
<footer>Colophon</footer>"""


def test_a_page_is_listed_as_plain_text_by_section_without_its_furniture():
    assert page_entry("tea/", PAGE) == {
        "address": "tea/",
        "title": "Tea & <b>cake</b>",
        "sections": [["", "", "Undone. Next line"], ["milk", "With milk", "1 < 2"]],
    }
