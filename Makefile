PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The tests start Python some hundred times, which is slow without its bytecode.
# They also wait for servers much of the time, so two cores have room for more processes.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses=3 --dist=loadfile --no-loadscope-reorder
FUZZ_MINUTES ?= 10
SITE ?= site
PYODIDE := tools/site/node_modules/.package-lock.json
JS_CHECKS := tools/javascript/node_modules/.package-lock.json

.PHONY: run quick test check fuzz bench arena openapi words sdk pins site

run: $(VENV)/.run ## Serve on HOST (127.0.0.1) and PORT (8000)
	@exec $(BIN)/referee serve

quick: $(VENV)/.dev ## Run the tests that need no browser, other toolchain, database server or fresh environment
	QUICK=1 $(PYTEST) -m "not slow"

test: $(VENV)/.dev ## Run all tests
	$(PYTEST)

check: $(VENV)/.dev $(JS_CHECKS) ## Lint, check the types, and check the direction of imports. Needs npm
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.javascript

fuzz: $(VENV)/.dev ## Search for crashes and broken properties for FUZZ_MINUTES
	FUZZ_MINUTES=$(FUZZ_MINUTES) $(BIN)/pytest -m fuzz

bench: $(VENV)/.dev ## Measure speed and memory. Needs wrk, redis-server and PostgreSQL
	$(BIN)/python -m benchmarks

arena: $(VENV)/.dev ## Measure the bots
	$(BIN)/python -m benchmarks.arena

openapi: $(VENV)/.run ## Write openapi/openapi.json afresh
	$(BIN)/referee openapi --built-in > openapi/openapi.json.new
	mv openapi/openapi.json.new openapi/openapi.json

words: $(VENV)/.dev ## Bring the .po files in line with the sentences. NEW=de adds a language
	$(BIN)/python -m tools.catalogues $(NEW)

site: $(VENV)/.run $(PYODIDE) ## Write the score sheet that needs no server into SITE (site). Needs npm
	$(BIN)/python -m tools.site "$(SITE)"

pins: $(VENV)/.dev ## Pin the dependencies afresh
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header requirements-dev.in -o requirements-dev.txt

include openapi/sdk.mk

$(VENV)/.run: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "referee needs Python 3.11 or later: try make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(PIP) -r requirements.txt
	$(PIP) --no-deps --editable .
	@touch $@

$(JS_CHECKS): tools/javascript/package-lock.json
	cd tools/javascript && npm ci --silent --include=dev

$(PYODIDE): tools/site/package-lock.json
	cd tools/site && npm ci --silent

$(VENV)/.dev: $(VENV)/.run requirements-dev.txt
	$(PIP) -r requirements-dev.txt
	@touch $@
