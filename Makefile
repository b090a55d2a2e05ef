# Every target sets up what it needs. docs/building.md has the plain commands for Windows.
PYTHON ?= python3
UV_VERSION := 0.14.0
VENV ?= .venv
BIN := $(VENV)/bin
UV := $(BIN)/uv
BOOKBUILD := $(BIN)/python -m bookbuild
VIEWS ?= 360-dark 1366-light

# A worker often waits for a browser or a lock, so there is one more than there are cores, and
# threads within one would only compete. Hundreds of Pythons start, so bytecode is kept.
WORKERS ?= $(shell $(BIN)/python -c "from bookbuild.project import cores; print(min(cores(), 4) + 1)")
PYTEST = OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE= \
	$(BIN)/python -m pytest --numprocesses $(WORKERS) --dist worksteal
# An editable install points at one folder, so a copied or moved checkout installs again.
INSTALLED := installed-$(firstword $(shell pwd -P | cksum))

.PHONY: exam check test-seeds book serve clean pdf addresses publish edition test lint test-colab test-newest bench \
	draft look draft-colab setup pins

book: setup
	$(BOOKBUILD) build

serve: setup
	$(BOOKBUILD) serve

clean:
	rm -rf book/_build dist

pdf: book
	$(BOOKBUILD) pdf

VERSIONS ?= 1
exam: setup
	$(BIN)/python -m bookbuild.exams $(CHAPTERS) $(SEED:%=--seed %) --versions $(VERSIONS) $(PAPER:%=--paper %)

addresses: setup
	$(BOOKBUILD) addresses $(if $(RESET),--reset)

# These two push what `make book` or `make pdf` has built.
publish edition: setup
	$(BOOKBUILD) $@

test: lint
	$(PYTEST)

check: lint
	$(PYTEST) --quiet tests/labhelpers tests/inpage tests/project --ignore tests/labhelpers/test_mutants.py

test-colab: setup .venv-colab/$(INSTALLED)
	$(BOOKBUILD) claims --python .venv-colab/bin/python
	.venv-colab/bin/python -m pytest --quiet tests/labhelpers --ignore tests/labhelpers/test_mutants.py
	READER=colab $(PYTEST) tests/site/test_notebooks.py

SEEDS ?= 1 2 3
test-seeds: setup
	$(BOOKBUILD) seeds $(SEEDS:%=--seed %) $(PAGES)

# On Linux, PyPI's torch brings several GB of CUDA. TORCH_PIP_OPTIONS can name PyTorch's CPU index.
TORCH_PIP_OPTIONS ?=
.PHONY: test-torch
test-torch: setup .venv-torch/installed
	$(BIN)/python -m pytest --quiet --capture=no tests/programs/against_chapters.py

.venv-torch/installed: requirements/pins.txt
	$(PYTHON) -m venv .venv-torch
	.venv-torch/bin/pip install --quiet $(TORCH_PIP_OPTIONS) torch==2.13.0
	.venv-torch/bin/pip install --quiet --constraint $< scikit-learn
	touch $@

# Records a small open model's replies again, for the guide to chat models.
.PHONY: replies
replies:
	$(PYTHON) -m venv .venv-recorder
	.venv-recorder/bin/pip install --quiet $(TORCH_PIP_OPTIONS) torch==2.13.0
	.venv-recorder/bin/pip install --quiet --constraint requirements/pins.txt -e . transformers==5.27.1
	.venv-recorder/bin/python scripts/record_replies.py

# Rewrites requirements/pins.txt. Commit it if the tests pass.
test-newest:
	$(MAKE) pins UPGRADE=--upgrade
	$(MAKE) test

bench: setup benchmarks/node_modules/.package-lock.json
	$(BIN)/python benchmarks/against_stock.py
	$(BIN)/python benchmarks/studio.py
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python benchmarks/entry_points.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy
	npx biome check --error-on-warnings
	npx tsc
	npx tsc --project tsconfig.node.json
	$(UV) tool run --quiet --python $(BIN)/python cffconvert==2.0.0 --validate

# For authors: only the pages named in PAGES.
draft: setup
	$(BOOKBUILD) draft $(PAGES)

look: setup
	$(BOOKBUILD) draft $(PAGES) $(VIEWS:%=--view %)

draft-colab: setup .venv-colab/$(INSTALLED)
	$(BOOKBUILD) claims --python .venv-colab/bin/python $(PAGES)

# Set-up
setup: $(VENV)/$(INSTALLED) node_modules/.package-lock.json $(VENV)/browser/installed $(VENV)/model

# The sentence model for the chapter on text. It goes to Hugging Face's cache.
$(VENV)/model: src/labhelpers/texts/download.py | $(VENV)/$(INSTALLED)
	$(BIN)/python -m labhelpers.texts
	touch $@

$(UV):
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet uv==$(UV_VERSION)

$(VENV)/$(INSTALLED): requirements/pins.txt pyproject.toml | $(UV)
	$(UV) pip install --quiet --compile-bytecode --python $(BIN)/python -r requirements/pins.txt -e .
	rm -f $(@D)/installed* && touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --loglevel=error

benchmarks/node_modules/.package-lock.json: benchmarks/package-lock.json
	npm ci --ignore-scripts --loglevel=error --prefix benchmarks

$(VENV)/browser/installed: requirements/browser.txt | $(UV)
	rm -rf $(@D)
	$(BIN)/pip download --quiet --disable-pip-version-check --no-deps --only-binary=:all: \
		--platform pyemscripten_2026_0_wasm32 --python-version 3.14 -r $< --dest $(@D)
	touch $@

.venv-colab/$(INSTALLED): requirements/colab.txt pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing --python 3.13 .venv-colab
	$(UV) pip install --quiet --compile-bytecode --python .venv-colab -r $< -e '.[chapters]' \
		filelock hypothesis jsonschema pytest pyyaml
	rm -f $(@D)/installed* && touch $@

pins: | $(UV)
	$(UV) pip compile --quiet pyproject.toml requirements/book.in --extra chapters --universal \
		--python-version 3.11 --no-header --no-annotate $(UPGRADE) -o requirements/pins.txt
