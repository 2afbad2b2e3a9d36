# Each target does its own set-up. `make run PORT=8080` picks the port.
BIN := .venv/bin
NODE := PATH="$$PATH:$(CURDIR)/.tools/node/bin" node_modules/.bin

.PHONY: run site check test lint setup lock

run: site
	@$(BIN)/fogliaccio serve --site site $(if $(PORT),--port $(PORT))

site: setup
	@$(BIN)/fogliaccio build $(if $(SITE_URL),--site-url "$(SITE_URL)")

# For everyday work. A game that differs from main, or from `make check SINCE=<commit>`, is tested in full.
check: lint
	$(BIN)/pytest -n auto --dist worksteal --quick $(if $(SINCE),--since "$(SINCE)")

test: lint
	@sh scripts/chromium.sh
	@sh scripts/firefox.sh
	@sh scripts/postgresql.sh
	$(BIN)/pytest -n auto --dist worksteal --durations 25

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@sh scripts/node.sh
	$(NODE)/biome check --error-on-warnings
	$(NODE)/tsc

setup:
	@sh scripts/setup.sh

# Follows pyproject.toml and keeps the other pins. `make lock UPGRADE=1` renews them all.
lock: setup
	$(BIN)/uv pip compile pyproject.toml --group dev --universal --python-version 3.11 --generate-hashes \
		--custom-compile-command "make lock" --quiet --output-file requirements.lock $(if $(UPGRADE),--upgrade)
	@sh scripts/setup.sh
