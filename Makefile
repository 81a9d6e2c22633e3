PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
DASHBOARD := api/static/index.html
WEB_SOURCES := $(shell find web -path web/node_modules -prune -o -type f ! -name schema.d.ts -print) docs/openapi.json
# With more room for new objects, ESLint spends less time collecting garbage.
NPM := NODE_OPTIONS=--max-semi-space-size=128 $(BIN)/python hatch_build.py web

# Where this is set, as in many containers, each process that the tests start compiles every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo quick test test-servers test-faults test-no-servers test-web test-provider hosts lint lint-python lint-web format chaos fuzz limits systems bench record screenshot lock openapi reference install dashboard

demo: dashboard
	$(BIN)/sayso demo

# The policy and the core, with no servers.
quick: install
	$(BIN)/pytest tests/core $(patsubst %,tests/unit/test_%.py,arguments expressions gate policy_file trail_rules transitions yaml_reader)

NO_SERVERS := tests/core tests/planning tests/unit

test: test-faults test-no-servers test-web test-servers

test-servers: test-faults dashboard
	$(BIN)/pytest -n 4 --dist loadgroup $(addprefix --ignore=,tests/faults tests/real_provider tests/hosts $(NO_SERVERS))

# Apart from the rest, since they run many processes at once and would starve any test beside them.
test-faults: install
	$(BIN)/pytest -n 2 --dist loadgroup tests/faults

# With `make -j`, these two use the time that the faults spend waiting for leases to run out.
test-no-servers: dashboard
	$(BIN)/pytest $(NO_SERVERS)

test-web: dashboard
	$(NPM) test

# It downloads LemonLDAP::NG with apt-get, so it needs Debian.
test-provider: install
	$(BIN)/pytest tests/real_provider

# Four real agent hosts against a scripted model. It records their events, which tests/hooks replays.
hosts: install
	$(BIN)/python -m tests.hosts

lint: lint-python lint-web

lint-python: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After the build, as both write the API's types.
lint-web: dashboard
	$(NPM) run lint

format: install
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format

SEED ?= 1
chaos: install
	$(BIN)/python -m bench.chaos --seed $(SEED)

fuzz: install
	THOROUGH=1 $(BIN)/pytest tests/contract/test_rest_api.py -rP

limits: install
	$(BIN)/python -m bench.limits

# Each system has a cache of its own, or the next lint would start from nothing.
systems: install
	$(BIN)/python -m bench.systems
	for system in win32 darwin; do \
		$(BIN)/mypy --platform $$system --cache-dir .mypy_cache/$$system \
			sayso api cli workflows activities worker.py hatch_build.py client/sayso_client || exit; \
	done

bench: install
	$(BIN)/python -m bench.speed

# For each release: what later versions must be able to migrate and replay.
record: install
	$(BIN)/python -m tests.upgrades.record

screenshot: dashboard
	$(BIN)/python -m tests.browser.screenshot

# The dashboard's API client is generated from this file, and a test keeps it current.
openapi: install
	$(BIN)/python -c 'import json; from api.app import RestApi; print(json.dumps(RestApi().openapi(), indent=2))' \
		> docs/openapi.json.new
	mv docs/openapi.json.new docs/openapi.json

reference: install
	$(BIN)/python docs/generate.py

install: $(INSTALLED)

dashboard: install $(DASHBOARD)

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(INSTALLED): pyproject.toml client/pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -e . -e client --group dev
	touch $@

$(DASHBOARD): $(WEB_SOURCES) | $(INSTALLED)
	$(NPM) run --silent build

# Pins every dependency, with no addresses. Add UPGRADE=--upgrade to move to the newest versions.
lock: | $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate $(UPGRADE) \
		pyproject.toml --group dev -o constraints.txt
