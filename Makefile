DEV = LSM_ENV="qgis runtime test lint torch" scripts/run
CORE = LSM_ENV="core runtime test" scripts/run
PACKAGE = landslide_susceptibility

.PHONY: demo test lint package bench

demo:
	scripts/run scripts/demo

test: lint
	$(DEV) python -m pytest -q -n auto --dist loadfile
	$(CORE) python -m pytest -q -n auto --dist loadfile tests/core

lint:
	$(DEV) ruff check
	$(DEV) ruff format --check
	$(DEV) sh -c 'cd "$$QGIS_PLUGINPATH" && mypy --config-file $(PACKAGE)/pyproject.toml -p $(PACKAGE)'
	$(DEV) lint-imports --no-cache

package:
	python3 scripts/package.py

bench:
	$(DEV) python -m benchmarks $(ONLY)
	$(if $(ONLY),,$(DEV) python -m benchmarks.interfaces)
