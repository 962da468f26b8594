# Needs only Python and make. If uv is not on the PATH, it is installed into .tools/.
UV := $(shell command -v uv || echo .tools/bin/uv)
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 2 --dist loadfile

.PHONY: demo setup test test-all lint bench

demo: setup  # Review the bundled example.
	$(BIN)/registry-review review data/examples/larch-farm

setup: | $(UV)
	$(UV) sync --quiet --frozen --all-extras
	@$(BIN)/python -m compileall -q registry_pipeline

test: setup  # The tests that need no browser or server.
	$(PYTEST) -m "not slow"

test-all: setup
	UV=$(UV) $(PYTEST)

lint: setup  # Style, types and the layer rules.
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

bench: setup  # Every benchmark, or some: make bench ONLY="review batch"
	$(BIN)/python -m benchmarks $(ONLY)

# Debian's Python may lack either pip or venv.
.tools/bin/uv:
	python3 -m pip install --quiet --disable-pip-version-check --target .tools uv \
		|| { python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
