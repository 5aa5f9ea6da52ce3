"""The base of every algorithm: it reads the inputs, runs the science, and delivers the outputs."""

import html
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self, override

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)
from qgis.PyQt.QtGui import QIcon

from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress
from .call import Call, Input, Parameter
from .feedback import Relay
from .outputs import PROVIDER_PREFIX, Output
from .provider import ICONS

type Results = Mapping[str, float | str | None] | None


class Algorithm(QgsProcessingAlgorithm):
    """A subclass declares its parameters as class attributes, and implements `execute`.

    Its id is its name in lower case, and its group is its folder. Parameters that it inherits come
    before its own. It imports the science inside `execute`, so that it loads without the libraries.
    """

    title: ClassVar[str]
    about: ClassVar[str]  # plain text; a blank line parts paragraphs
    keywords: ClassVar[str]  # comma-separated

    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, Any] = {}

    def check(self) -> None:
        """Raise LsmError for inputs that cannot go together. It must not read data."""

    def execute(self, progress: Progress) -> Results:
        """Write the outputs, and return the numbers and texts declared as results."""
        raise NotImplementedError

    @classmethod
    @cache
    def declared(cls) -> list[Parameter[Any]]:
        owners = [*cls.__mro__[1:], cls]
        names = dict.fromkeys(name for owner in owners for name in vars(owner) if name.isupper())
        attributes = (getattr(cls, name) for name in names)
        return [attribute for attribute in attributes if isinstance(attribute, Parameter)]

    def settings(self) -> dict[str, str]:
        """Every input that has a value, as text."""
        values = ((p, self.values[p.name]) for p in self._inputs())
        shown = {p.name: p.shown(value) for p, value in values if value is not None}
        return {name: text for name, text in shown.items() if text}

    @override
    def createInstance(self) -> Self:
        return type(self)()

    @override
    def name(self) -> str:
        return type(self).__name__.lower()

    @override
    def displayName(self) -> str:
        return self.title

    @override
    def groupId(self) -> str:
        return self.__module__.split(".")[-2]

    @override
    def group(self) -> str:
        return sys.modules[self.__module__.rpartition(".")[0]].GROUP

    @override
    def tags(self) -> list[str]:
        return [tag.strip() for tag in f"{tr('landslide')},{self.keywords}".split(",")]

    @override
    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    @override
    def svgIconPath(self) -> str:
        return str(ICONS / f"{self.groupId()}.svg")

    @override
    def shortHelpString(self) -> str:
        return html.escape(self.about, quote=False)

    @override
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for parameter in self.declared():
            parameter.add_to(self)

    @override
    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        """None asks for the usual dialog, which also serves a QGIS that builds it another way."""
        if rare := [p.name for p in self.declared() if isinstance(p, Output) and p.is_advanced]:
            with suppress(ImportError):
                from .dialog import folded_dialog

                return folded_dialog(self, rare, parent)
        return None

    @override
    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        valid, reason = super().checkParameterValues(parameters, context)
        try:
            if valid:
                self.create()._read(parameters, context)  # this instance is shared, so not here
        except LsmError as error:
            return False, str(error)
        return valid, reason

    @override
    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, _: QgsProcessingFeedback
    ) -> bool:
        with _as_processing_errors():
            self._call = self._read(parameters, context)
        return True

    @override
    def processAlgorithm(
        self, _: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        call = self._call
        del self._call  # it refers back to this, and holds layers open
        call.context, call.progress = context, Progress(Relay(feedback) if feedback else None)
        try:
            with _as_processing_errors():
                return self._deliver(call)
        except QgsProcessingException as error:
            self._offer_libraries(error)
            raise
        finally:
            for path in call.scratch:
                with suppress(OSError):  # on Windows, a failed step may still hold it open
                    path.unlink()

    def _offer_libraries(self, error: BaseException | None) -> None:
        while error and not isinstance(error, ModuleNotFoundError):
            error = error.__cause__
        offer = getattr(self.provider(), "offer", None)
        if offer and isinstance(error, ModuleNotFoundError):
            offer.needed.emit(error.name == "torch")

    def _read(self, parameters: dict[str, Any], context: QgsProcessingContext) -> Call:
        call = Call(self, parameters, context)
        self.values = {p.name: p.value(call) for p in self._inputs()}
        taken: set[Path] = set()
        for requested in (output.requested(call) for output in self._outputs(call)):
            if requested != QgsProcessing.TEMPORARY_OUTPUT and not PROVIDER_PREFIX.match(requested):
                call.require_unread(path := Path(requested).resolve())
                if path in taken:
                    message = tr("Two outputs are both “{path}”. Give each its own name.")
                    raise LsmError(message.format(path=requested))
                taken.add(path)
            elif requested.startswith("ogr:"):
                place = QgsDataSourceUri(requested.removeprefix("ogr:"))
                call.require_unread(Path(place.database()), place.table())
        self.check()
        return call

    def _inputs(self) -> list[Input[Any]]:
        return [p for p in self.declared() if isinstance(p, Input)]

    def _outputs(self, call: Call) -> list[Output[Any]]:
        return [p for p in self.declared() if isinstance(p, Output) and p.requested(call)]

    def _deliver(self, call: Call) -> dict[str, Any]:
        from ..geodata.outputs import Staging

        with Staging() as staging:
            places = []
            for output in self._outputs(call):
                destination = output.destination(call)
                call.require_unread(Path(destination))
                staged = output.stage(call, destination, staging)
                self.values[output.name] = output.value(call, staged)
                places.append((output, staged, destination))
            for work in call.deferred:
                work()
            results = dict(self.execute(call.progress) or {})
            call.progress.check()
            for output, staged, destination in places:
                if staged.exists():
                    results[output.name] = output.finish(call, staged, destination)
            call.progress.reach(1)
        return {name: value if value == value else None for name, value in results.items()}


@contextmanager
def _as_processing_errors() -> Iterator[None]:
    """Only this exception makes `qgis_process` fail without a traceback."""
    try:
        yield
    except LsmError as error:
        raise QgsProcessingException(str(error)) from error
    except ModuleNotFoundError as error:
        message = tr(
            "This needs the Python library “{name}”, which this QGIS lacks. Run Install "
            "libraries (lsm:installdependencies) from the Processing Toolbox, then try again."
        )
        raise QgsProcessingException(message.format(name=error.name)) from error
    except MemoryError as error:
        message = tr("The computer ran out of memory. Use a smaller area or larger cells.")
        raise QgsProcessingException(message) from error
    except OSError as error:
        message = tr("A file could not be read or written. Check the disk's room and permissions.")
        raise QgsProcessingException(f"{message} [{error}]") from error
