# Each target sets up what it needs in .venv. It takes Python 3.11 or later: name one with `make run PYTHON=…`.

PYTHONS := python3 python3.13 python3.12 python3.11 python3.14 python
PYTHON ?= $(shell for name in $(PYTHONS); do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: run test lint openapi screenshot benchmarks pins platforms

run: .venv/has-run
	$(BIN)/blackjack $(ARGS)

test: .venv/has-test
	$(BIN)/python -m tests.programs
	@# The tests start the command some hundred times, also where Python is set to keep no bytecode.
	$(BIN)/python -m compileall -q api
	$(BIN)/python -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal $(ARGS)

lint: .venv/has-lint node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent check

openapi: .venv/has-run
	$(BIN)/python -m scripts.describe

screenshot: .venv/has-test
	$(BIN)/python -m scripts.screenshot

benchmarks: .venv/has-test
	for name in odds lab library env moves durability crowd flood rooms endurance scale reviews progress migration; do $(BIN)/python -m benchmarks.$$name || exit; done

pins: .venv/has-lint
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt
	$(BIN)/python -m scripts.platforms

platforms: .venv/has-lint
	$(BIN)/python -m scripts.platforms

.venv/has-run: pyproject.toml constraints.txt | .venv/made
	@echo "Installing Blackjack in .venv. The first time takes a minute or two."
	$(INSTALL) .
	@touch $@

.venv/has-test: pyproject.toml constraints.txt | .venv/made
	$(INSTALL) '.[test]'
	@touch $@ .venv/has-run

.venv/has-lint: .venv/has-test
	$(INSTALL) '.[test,lint]'
	@touch $@

.venv/made:
	@test -n "$(PYTHON)" || { echo "Blackjack needs Python 3.11 or later: https://www.python.org/downloads/"; exit 1; }
	@# Debian and Ubuntu ship Python without the part that puts pip in an environment. Another pip can do that.
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 \
		|| { $(PYTHON) -m venv --without-pip .venv && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; } \
		|| { echo "This Python cannot make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv"; exit 1; }
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
