"""What a call of `qgis_process` can reach, so that it need not wait for the rest to load."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsApplication

QGIS_PROVIDERS = {"3d", "gdal", "grass", "native", "pdal", "qgis"}  # they never call ours
STEP = re.compile(r'<Option(?=[^>]* name="alg_id")[^>]* value="([^"]*)"')


def only_algorithms() -> set[str] | None:
    """The names of the algorithms of ours that can run, or None for any."""
    return named_in(_arguments())


def only_lists() -> bool:
    return [word for word in _arguments() if not word.startswith("--")] == ["list"]


def _arguments() -> list[str]:
    return QgsApplication.arguments()[1:] if QgsApplication.platform() == "qgis_process" else []


def named_in(arguments: Sequence[str]) -> set[str] | None:
    match [word for word in arguments if not word.startswith("--")]:
        case ["run" | "help", target, *_]:
            ids = [step.partition(":") for step in _steps(target) or [target]]
            if all(name and provider in {"lsm", *QGIS_PROVIDERS} for provider, _, name in ids):
                return {name for provider, _, name in ids if provider == "lsm"}
    return None


def _steps(target: str) -> list[str]:
    """The ids of the algorithms in a model file; none for anything else."""
    with suppress(OSError, ValueError):
        if target.endswith(".model3"):
            return STEP.findall(Path(target).read_text(encoding="utf-8"))
    return []
