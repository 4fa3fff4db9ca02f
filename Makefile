PYTHON ?= python3
BIN := .venv/bin
# Libraries are compiled on first use. With this set, every process would compile them again.
unexport PYTHONDONTWRITEBYTECODE
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint constraints.txt --editable
# In the order of their names: by default, the files with few and long tests would come last.
PARALLEL := -q -n 2 --dist loadfile --no-loadscope-reorder
PYTEST := $(BIN)/pytest $(PARALLEL)
# These use every dependency but the launchers and sentence-transformers, whose lower bounds are the
# versions in constraints.txt.
LOWEST := \
	tests/tasks/test_train.py::test_the_terminal_has_the_result_and_no_noise_and_nothing_leaves_the_machine \
	tests/tasks/test_steer.py::test_the_results_have_the_metrics_the_figure_and_an_infinite_beta \
	$(addprefix tests/tasks/test_, register.py write_dilemmas.py) \
	$(addprefix tests/runs/test_, formats.py store.py) \
	$(addprefix tests/models/test_, cpu.py int8.py json_format.py) \
	$(addprefix tests/data/test_, books.py downloads.py files.py gate.py) \
	tests/evaluation/test_capability.py tests/test_intervals.py

.PHONY: demo docs test test-slow test-lowest benchmark gpu

demo: .venv/installed
	$(BIN)/python -m moralflow +experiment=decide $(ARGS)

test: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(PYTEST)

test-slow: .venv/installed-dev
	$(PYTEST) -m slow

test-lowest: .venv/installed-dev
	BIN=$(BIN) .ci/lowest $(PARALLEL) -m '' $(LOWEST)

docs: .venv/installed
	$(BIN)/python -m docs.make_reference

benchmark: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks.tournament_step
	$(BIN)/python -m tests.benchmarks.memory
	$(BIN)/python -m tests.benchmarks.paper_memory
	$(BIN)/python -m tests.benchmarks.rubric_speed
	$(BIN)/python -m tests.benchmarks.sft_speed
	$(BIN)/python -m tests.benchmarks.dpo_speed
	$(BIN)/python -m tests.benchmarks.preferences_speed
	$(BIN)/python -m tests.benchmarks.sweep_speed
	$(BIN)/python -m tests.benchmarks.coverage
	$(BIN)/python -m tests.benchmarks.false_findings
	$(BIN)/python -m tests.benchmarks.gate_speed

gpu: .venv/installed-dev
	$(BIN)/python -c 'import sys, torch; torch.cuda.is_available() or sys.exit("torch sees no GPU.")'
	MORALFLOW_GPU=1 $(BIN)/pytest -q --noconftest tests/gpu/test_engine_and_training.py
	MORALFLOW_GPU=1 $(BIN)/pytest -q tests/gpu/test_whole_runs.py
	$(BIN)/python -m tests.benchmarks.decode_speed
	$(BIN)/python -m tests.benchmarks.tournament_step e4b

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	touch $@ .venv/installed
