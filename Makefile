# Needs only Python and make. If uv is not on the PATH, it is installed into .tools/.
UV := $(shell command -v uv || echo .tools/bin/uv)
RUN := $(UV) run --frozen --all-extras

.PHONY: demo test test-all lint bench

demo: | $(UV) ## Review the bundled example
	$(RUN) registry-review review data/examples/larch-farm

test: | $(UV) ## The tests that need no browser or server
	$(RUN) pytest -n 2 --dist loadfile -m "not slow"

test-all: | $(UV) ## Every test
	$(RUN) pytest -n 2 --dist loadfile

lint: | $(UV) ## Style, types and the layer rules
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: | $(UV) ## Every benchmark, or some: make bench ONLY="review batch"
	$(RUN) python -m benchmarks $(ONLY)

.tools/bin/uv:
	python3 -m pip install --quiet --disable-pip-version-check --target .tools uv || \
		{ python3 -m venv .tools && .tools/bin/pip install --quiet uv; }
