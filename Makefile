PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/has-run
	$(BIN)/rezzy serve --port $(PORT)

test: .venv/has-test
	$(BIN)/pytest

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/rezzy makemigrations --check --dry-run

# See docs/speed.md. `make bench ONLY=chat` runs one.
ONLY ?= pdf chat browser growth interfaces load flood
bench: .venv/has-test .venv/has-bench
	@for name in $(ONLY); do $(BIN)/python -m benchmarks.$$name || exit; done

# Checks load the settings, and must not touch the data of `make run`.
lint: export REZZY_DATA_DIR := $(CURDIR)/.venv/lint-data

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 15) and sys.exit("Rezzy needs Python 3.15 or later. Try: make PYTHON=python3.15")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv. The first time takes a minute or two."
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@
