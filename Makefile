# Each target sets up what it needs in .venv/ and node_modules/.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# .ci/run puts programs from conda-forge here.
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: site serve bundle test lint format bench pictures

site: .venv/.site
	$(BIN)/hanoi-site build $(if $(BASE_URL),--base-url "$(BASE_URL)")

# With Node.js, the preview also bundles a script when it is saved.
serve: .venv/.site $(if $(shell command -v npm),node_modules/.installed)
	$(BIN)/hanoi-site serve $(if $(PORT),--port $(PORT))

bundle: .venv/.site node_modules/.installed
	$(BIN)/python -m scripts.bundle

test: .venv/.test
	$(BIN)/python -m scripts.chromium
	$(if $(shell command -v npm),$(MAKE) --no-print-directory node_modules/.installed)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: .venv/.lint .venv/.test .venv/.bench node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	npx biome ci --error-on-warnings
	$(BIN)/python -m scripts.bundle --check
	npx tsc
	@command -v actionlint >/dev/null || { echo "Install actionlint (conda-forge has it) to check the workflows."; exit 1; }
	actionlint

format: .venv/.lint node_modules/.installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write
	$(BIN)/python -m scripts.bundle

bench: .venv/.test .venv/.bench
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.bench

pictures: .venv/.test
	$(BIN)/python -m scripts.chromium
	$(BIN)/python -m scripts.pictures

.venv/.site: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5) and "Python 3.11.5 or newer is needed; name one with make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/.test .venv/.lint .venv/.bench: .venv/.%: .venv/.site
	$(PIP) --editable ".[$*]"
	@touch $@

node_modules/.installed: package.json
	npm install --ignore-scripts --no-audit --no-fund
	@touch $@
