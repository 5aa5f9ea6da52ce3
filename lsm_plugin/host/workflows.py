"""The Graphical Modeler files in modeler/, as algorithms of the provider in the user's language."""

import re
from pathlib import Path
from typing import Any, Self, override

from qgis.core import QgsProcessingModelAlgorithm, QgsXmlUtils
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtXml import QDomDocument

from ..runtime.i18n import tr
from .command_line import only_lists
from .layers import LayerList

FOLDER = Path(__file__).parents[2] / "modeler"
GROUP = tr("8 Workflows of the papers")
TITLE = re.compile('name="model_name" type="QString" value="([^"]*)"')
WORDS = {
    "model_name",
    "model_group",
    "component_description",
    "description",
    "help",
    "options",
    "headers",
}


class Workflow(QgsProcessingModelAlgorithm):
    """Its id is its file's name. Its steps must be in the registry before it is."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @override
    def createInstance(self) -> Self:
        return type(self)(self._path)

    @override
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        if only_lists():  # building the steps would add a tenth to the time of that command
            self.setName(tr(TITLE.findall(self._path.read_text(encoding="utf-8"))[0]))
            self.setGroup(GROUP)
            return
        document = QDomDocument()
        document.setContent(self._path.read_bytes())
        self.loadVariant(_translated(QgsXmlUtils.readVariant(document.documentElement())))
        self._use_our_lists()
        for output in self.destinationParameterDefinitions():
            output.setDescription(tr(output.description()))

    def _use_our_lists(self) -> None:
        """A replaced input goes to the end of the dialog, so all are replaced in turn."""
        inputs = [p for p in self.parameterDefinitions() if not p.isDestination()]
        if any(stock.type() == LayerList.typeName() for stock in inputs):
            for stock in inputs:
                is_list = stock.type() == LayerList.typeName()
                ours = LayerList(stock.name()) if is_list else stock.clone()
                ours.fromVariantMap(stock.toVariantMap())
                self.updateModelParameter(ours)
            self.updateDestinationParameters()

    @override
    def processAlgorithm(self, parameters: dict[str, Any], context: Any, feedback: Any) -> Any:
        """QGIS would give a step its own default for an input that a script leaves out."""
        inputs = (p for p in self.parameterDefinitions() if not p.isDestination())
        defaults = {p.name(): p.defaultValue() for p in inputs}
        return super().processAlgorithm(defaults | parameters, context, feedback)

    @override
    def name(self) -> str:
        return self._path.stem

    @override
    def groupId(self) -> str:
        return "workflows"

    @override
    def tags(self) -> list[str]:
        return [tr("landslide"), *tr("workflow,paper,study").split(",")]

    @override
    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def editable(self) -> QgsProcessingModelAlgorithm:
        """A copy that belongs to no file, so that saving it cannot change the plugin."""
        copy = QgsProcessingModelAlgorithm()
        copy.loadVariant(self.toVariant())
        return copy


def _translated(value: Any, key: str = "") -> Any:
    if key == "outputs" and value:
        # The key names the loaded layer. The description stays, since the parameter is named by it.
        return {tr(name): output | {"name": tr(name)} for name, output in value.items()}
    if isinstance(value, dict):
        return {
            name: _translated(item, key if key == "help" else name) for name, item in value.items()
        }
    if isinstance(value, list):
        return [_translated(item, key) for item in value]
    return tr(value) if key in WORDS and isinstance(value, str) else value
