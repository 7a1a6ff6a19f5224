# Each target does its own set-up in .venv, from the versions in constraints.txt.
# Pass options with ARGS, as in: make serve ARGS="--pairs featured"

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
ACTIONLINT ?= actionlint
# Many containers set this, and the tests then compile every package anew in dozens of processes.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: build serve test check accuracy benchmark browser

build: .venv/installed
	$(BIN)/gpuvs build $(ARGS)

serve: .venv/installed
	$(BIN)/gpuvs serve $(ARGS)

test: .venv/installed-dev browser
	$(BIN)/python -m pytest -n auto --dist loadfile --no-loadscope-reorder -rsfE $(ARGS)

check: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	@if command -v $(ACTIONLINT) >/dev/null || [ -n "$$CI" ]; then \
		set -x; $(ACTIONLINT) .github/workflows/*.yml templates/starter/dot-github/workflows/*.yml; \
	else \
		echo "Skipped the workflows: actionlint is not on PATH."; \
	fi

accuracy: .venv/installed
	$(BIN)/python benchmarks/accuracy.py $(ARGS)

benchmark: .venv/installed-dev browser
	$(BIN)/python benchmarks/build.py $(ARGS)

browser: .venv/installed-dev
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
		|| command -v chromium-browser >/dev/null \
		|| $(BIN)/python -m playwright install chromium \
		|| echo "No Chromium on PATH, and Playwright could not install one for the browser tests."

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
		"gpuvs needs Python 3.11 or later; name one, as in: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch .venv/installed $@

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "make check needs Node.js 20 or later, with npm."; exit 1; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
