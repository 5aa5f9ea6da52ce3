"""One algorithm a file, in a folder for each group of the Toolbox."""

from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..lsm_plugin.host.algorithm import Algorithm


def all_algorithms(named: Collection[str] | None = None) -> "list[type[Algorithm]]":
    """Or only those of some names, which are their files' without the underscores."""
    from ..lsm_plugin.host.algorithm import Algorithm

    files = sorted(Path(__file__).parent.glob("*/[!_.]*.py"))
    files = [file for file in files if named is None or file.stem.replace("_", "") in named]
    modules = [import_module(f".{file.parent.name}.{file.stem}", __name__) for file in files]
    return [
        member
        for module in modules
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Algorithm)
        if member.__module__ == module.__name__
    ]
