"""One call of an algorithm, and the base of everything that an algorithm declares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, cast, overload

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingParameterDefinition,
)

from ..runtime.errors import LsmError
from ..runtime.i18n import tr
from ..runtime.progress import Progress


@dataclass
class Call:
    algorithm: QgsProcessingAlgorithm
    parameters: dict[str, Any]
    context: QgsProcessingContext
    progress: Progress = field(default_factory=Progress)  # silent until the run starts
    files_read: dict[Path, str] = field(default_factory=dict)  # with their layers' names
    tables_read: set[tuple[Path, str]] = field(default_factory=set)  # files and their layers
    deferred: list[Callable[[], None]] = field(default_factory=list)  # off the main thread
    scratch: list[Path] = field(default_factory=list)  # temporary files, deleted after the run

    def get(self, kind: str, name: str, *more: Any) -> Any:
        """The value that QGIS's `parameterAs<kind>` gives."""
        read = getattr(self.algorithm, f"parameterAs{kind}")
        return read(self.parameters, name, self.context, *more)

    def given(self, name: str) -> Any:
        """The value as it was passed, or its default; None if it is empty."""
        value = self.parameters.get(name, self.algorithm.parameterDefinition(name).defaultValue())
        empty = isinstance(value, str | list) and not value
        return None if empty or (hasattr(value, "typeName") and value.isNull()) else value

    def reads(self, path: str, name: str) -> None:
        """Note an input file, so that no output replaces it."""
        self.files_read[Path(path).resolve()] = name

    def require_unread(self, output: Path, table: str = "") -> None:
        """With `table`, only that layer of the file will be replaced."""
        if table and (output.resolve(), table.casefold()) not in self.tables_read:
            return
        for path, name in self.files_read.items():
            if output.is_file() and path.exists() and output.samefile(path):
                message = tr(
                    "Writing “{path}” would overwrite the input “{name}”. "
                    "Choose another name for the output."
                )
                raise LsmError(message.format(path=output, name=name))


class Parameter[T]:
    """Declared as a class attribute of an algorithm. During a run, the attribute is its value."""

    def __init__(self, label: str, about: str) -> None:
        self.label, self.about = label, about
        self.name = ""
        self.is_optional = self.is_advanced = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, algorithm: None, owner: type) -> Self: ...
    @overload
    def __get__(self, algorithm: object, owner: type) -> T: ...
    def __get__(self, algorithm: Any, owner: type) -> Self | T:
        return self if algorithm is None else algorithm.values.get(self.name)

    def optional(self) -> "Parameter[T | None]":
        """None when left empty."""
        self.is_optional = True
        return cast("Parameter[T | None]", self)

    def advanced(self) -> Self:
        self.is_advanced = True
        return self

    def add_to(self, algorithm: QgsProcessingAlgorithm) -> None:
        definition = self.define()
        definition.setHelp(self.about)
        flags = definition.flags()
        if self.is_optional:
            flags |= Qgis.ProcessingParameterFlag.Optional
        if self.is_advanced:
            flags |= Qgis.ProcessingParameterFlag.Advanced
        definition.setFlags(flags)
        algorithm.addParameter(definition)

    def define(self) -> QgsProcessingParameterDefinition:
        raise NotImplementedError


class Input[T](Parameter[T]):
    def value(self, call: Call) -> T | None:
        return None if self.is_optional and call.given(self.name) is None else self.read(call)

    def read(self, call: Call) -> T:
        raise NotImplementedError

    def shown(self, value: T) -> str:
        """The value as the record of a run gives it."""
        return str(value)
