"""The Processing provider, and the plugin that registers it."""

import sys
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, override

from qgis.core import QgsApplication, QgsProcessingAlgorithm, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..runtime.i18n import tr
from .command_line import only_algorithms

ICONS = Path(__file__).parents[2] / "icons"

type Finder = Callable[[Collection[str] | None], Sequence[type[QgsProcessingAlgorithm]]]


class Provider(QgsProcessingProvider):
    def __init__(self, find: Finder) -> None:
        """`find` gives the algorithms of some names, or all of them for None."""
        super().__init__()
        self._find, self._is_whole = find, False
        self.offer: Any = None  # in the desktop, an Offer

    @override
    def id(self) -> str:
        return "lsm"

    @override
    def name(self) -> str:
        return tr("Landslide Susceptibility")

    @override
    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    @override
    def svgIconPath(self) -> str:
        return str(ICONS / "plugin.svg")

    @override
    def loadAlgorithms(self) -> None:
        if (only := only_algorithms()) == set():
            return
        from . import libraries

        libraries.activate()
        named = self._find(only) if only else []
        self._is_whole = not only or len(named) < len(only)  # the others may be workflows
        for algorithm in self._find(None) if self._is_whole else named:
            self.addAlgorithm(algorithm())
        self.add_workflows()

    def add_workflows(self) -> None:
        """They look their steps up in the registry, so they wait until the provider is in it."""
        if self._is_whole and QgsApplication.processingRegistry().providerById(self.id()):
            from .workflows import FOLDER, Workflow

            paths, only = sorted(FOLDER.glob("*.model3")), only_algorithms() or ()
            for path in [path for path in paths if path.stem in only] or paths:
                self.addAlgorithm(Workflow(path))

    @override
    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]


class Plugin:
    def __init__(self, iface: Any, find: Finder) -> None:
        self._iface = iface
        self._provider = Provider(find)
        self._additions: list[Any] = []  # to the desktop

    def initProcessing(self) -> None:
        QgsApplication.processingRegistry().addProvider(self._provider)
        self._provider.add_workflows()
        self._provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        from .offer import Offer
        from .workflow_editing import OpenCopy

        self.initProcessing()
        self._provider.offer = Offer(self._iface)
        self._additions = [self._provider.offer, OpenCopy()]

    def unload(self) -> None:
        for addition in self._additions:
            addition.withdraw()
        QgsApplication.processingRegistry().removeProvider(self._provider)
        if self._iface:
            # QGIS forgets only what came through `import`, so an upgrade would run old algorithms.
            package = __name__.partition(".")[0]
            for name in [name for name in sys.modules if name.startswith(f"{package}.")]:
                del sys.modules[name]
