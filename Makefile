PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test lint format lock openapi install

demo: install
	$(BIN)/sayso demo

test: install
	$(BIN)/pytest -n 3 --dist loadgroup

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

# The dashboard's API client is generated from this file, and a test keeps it current.
openapi: install
	$(BIN)/python -c 'import json; from api.app import RestApi; print(json.dumps(RestApi().openapi(), indent=2))' \
		> docs/openapi.json

install: $(INSTALLED)

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(INSTALLED): pyproject.toml client/pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -e . -e client --group dev
	touch $@

# Pins every dependency, with no addresses. Add UPGRADE=--upgrade to move to the newest versions.
lock: | $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE) \
		pyproject.toml --group dev -o constraints.txt
