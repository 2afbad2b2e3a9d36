# `fogliaccio build` runs MkDocs twice with this file, on pages that catalog/site/ has staged.
# `mkdocs build` and `mkdocs serve` get the same site through the hook.
site_name: Fogliaccio  # each build puts the edition's title here
docs_dir: docs/en
hooks: [catalog/cli/mkdocs_hook.py]
watch:
  - docs
  - catalog/edition.yaml
  - catalog/vocabulary.yaml
  - catalog/entries
  - catalog/issues
  - catalog/pages
  - catalog/problems
  - catalog/portraits
  - catalog/site/templates
  - catalog/site/static

theme:
  name: material
  custom_dir: docs/theme
  font: false

# The masthead is the navigation. Listing every game here would make each page as long as the catalog.
nav: [index.md]
validation:
  nav: {omitted_files: ignore}
  links: {unrecognized_links: ignore}

# Parts of the theme that no page loads.
exclude_docs: |
  /assets/images/favicon.png
  /assets/javascripts/
  /assets/stylesheets/

# The search is our own: see catalog/search/.
plugins: []

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc
  - pymdownx.highlight
  - pymdownx.superfences
