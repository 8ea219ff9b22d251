PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable
EXTRAS := dev,postgres,pydantic-ai,langchain,openai-agents,amplifier,tpipe
BENCHMARKS ?= commands hooks plugin_hooks in_process snapshots tokens runner_overhead runner_limits \
	merge_queue postgres_rate report board views import_scale shapes rivals

.PHONY: run test test-hosts lint docs bench

run: .venv/product ## Show a proof and a caught shortcut, with a scripted agent in a scratch folder
	@PATH="$(CURDIR)/$(BIN):$$PATH" sh examples/proof/run.sh

test: .venv/everything
	$(BIN)/pytest -n 2

test-hosts: .venv/everything ## Needs Linux, npm, tmux, git and util-linux
	$(BIN)/python -m tests.real_hosts.install
	$(BIN)/pytest -n 2 -m hosts

lint: .venv/everything
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports --no-logo

docs: .venv/product
	$(BIN)/python -m scripts.docs
	$(BIN)/python -m scripts.plugin

bench: .venv/everything ## Best on an idle machine; one alone is `make bench BENCHMARKS=commands`
	@for name in $(BENCHMARKS); do \
		echo "## $$name, at $$(date +%T)"; $(BIN)/python -m benchmarks.$$name || failed="$$failed $$name"; \
	done; test -z "$$failed" || { echo "These failed:$$failed"; exit 1; }

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/everything: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[$(EXTRAS)]"
	@touch $@ .venv/product
