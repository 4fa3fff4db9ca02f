PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-slow benchmark

demo: .venv/installed
	$(BIN)/python -m moralflow +experiment=tournament

test: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest -q -n 2 --dist loadfile

test-slow: .venv/installed-dev
	$(BIN)/pytest -q -m slow

benchmark: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks.tournament_step
	$(BIN)/python -m tests.benchmarks.rubric_speed
	$(BIN)/python -m tests.benchmarks.sft_speed
	$(BIN)/python -m tests.benchmarks.sweep_speed
	$(BIN)/python -m tests.benchmarks.coverage
	$(BIN)/python -m tests.benchmarks.gate_speed

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/installed
