"""A report: the verdict first, then figures and tables, then the record of the run."""

import base64
import math
from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2

from ..geodata.outputs import Staging
from ..runtime.i18n import language, tr
from ..runtime.progress import Progress
from ..runtime.versions import versions
from .record import ReportFile

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Report:
    """Whatever is added stays text: the template escapes all of it."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._verdict: list[tuple[str, bool]] = []
        self._headlines: list[tuple[str, str]] = []
        self._blocks: list[dict[str, Any]] = []

    def verdict(self, *sentences: str, caution: bool = False) -> None:
        """A paragraph of the box at the top, in words that a planner can act on."""
        self._verdict.append((" ".join(sentences), caution))

    def headline(self, value: str, label: str) -> None:
        """A large figure under the verdict."""
        self._headlines.append((value, label))

    def section(self, title: str) -> None:
        self._blocks.append({"kind": "section", "text": title})

    def text(self, *sentences: str) -> None:
        self._blocks.append({"kind": "text", "text": " ".join(sentences)})

    def figure(self, figure: "Figure", caption: str) -> None:
        self._blocks.append({"kind": "figure", "figure": figure, "text": caption})

    def table(
        self, header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = ""
    ) -> None:
        """Numbers are rounded and set right; give text for any other format."""
        cells = [[(_shown(cell), _is_number(cell)) for cell in row] for row in rows]
        right = [any(row[n][1] for row in cells) for n in range(len(header))]
        texts = [[text for text, _ in row] for row in cells]
        table = {"header": header, "rows": texts, "right": right, "text": caption}
        self._blocks.append({"kind": "table", **table})

    def write(self, file: ReportFile, progress: Progress) -> None:
        from .figures import as_png

        for block in progress.each([block for block in self._blocks if block["kind"] == "figure"]):
            block["png"] = base64.b64encode(as_png(block.pop("figure"))).decode()
        used = versions() | ({"QGIS": file.qgis_version} if file.qgis_version else {})
        said = " ".join(text for text, _ in self._verdict)
        page = _template().render(
            language=language(),
            title=self.title,
            verdict=self._verdict,
            headlines=self._headlines,
            blocks=self._blocks,
            warnings=[warning for warning in progress.warnings if warning not in said],
            run=file,
            versions=", ".join(f"{name} {version}" for name, version in used.items()),
            words={
                "warnings": tr("Warnings"),
                "record": tr("Record of the run"),
                "algorithm": tr("Algorithm"),
                "versions": tr("Versions"),
            },
        )
        with Staging() as staging:
            staging.path_for(file.path).write_text(page, encoding="utf-8")


def percent(share: float) -> str:
    """A share from 0 to 1. Only none reads as 0%, and only all as 100%."""
    if not math.isfinite(share):
        return "–"
    if 0.995 <= share < 1 - 1e-9:
        return ">99%"
    return "<0.1%" if 0 < share < 0.001 else f"{share:.1%}" if 0 < share < 0.095 else f"{share:.0%}"


def _is_number(cell: object) -> bool:
    if isinstance(cell, str):
        return cell.endswith("%") and len(cell) < 8
    return isinstance(cell, Real) and not isinstance(cell, bool)


def _shown(cell: object) -> str:
    match cell:
        case bool():
            return tr("yes") if cell else tr("no")
        case Integral():
            return tr("{number:,.0f}").format(number=int(cell))  # Spanish reads 1,500 as 1.5
        case Real() if math.isfinite(value := float(cell)):
            return _shown(round(value)) if abs(value) >= 100 else f"{value:#.3g}"
        case Real() if math.isinf(cell):
            return "∞" if float(cell) > 0 else "−∞"
        case Real() | None:
            return "–"
    return str(cell)


def _template() -> jinja2.Template:
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    return jinja2.Environment(loader=loader, autoescape=True).get_template("page.html")
