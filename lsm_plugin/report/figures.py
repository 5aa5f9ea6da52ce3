"""The look that all figures share. Never `pyplot` or `rcParams`: they are global to QGIS."""

import io
import math
import threading
from functools import cache

import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from ..geodata.palette import DISTINCT

PAGE_WIDTH = 8.4  # inches
DPI = 130
CJK_FONTS = (
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Noto Sans SC", "Source Han Sans SC"),
    *("Microsoft YaHei", "SimHei", "PingFang SC", "Hiragino Sans GB", "Arial Unicode MS"),
    *("WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Droid Sans Fallback"),
)

_drawing = threading.Lock()  # two algorithms may run at once, and matplotlib is not thread-safe


def chart(height: float = 3.4, width: float = PAGE_WIDTH) -> tuple[Figure, Axes]:
    """A figure with one panel; sizes are in inches."""
    figure, (axes,) = panels(1, 1, height, width)
    return figure, axes


def panels(
    count: int, across: int = 2, height: float = 3.2, width: float = PAGE_WIDTH
) -> tuple[Figure, list[Axes]]:
    """A figure with `count` panels, in rows of `height` inches."""
    rows = math.ceil(count / across)
    figure = Figure((width, height * rows), DPI, layout="compressed")
    all_axes = [figure.add_subplot(rows, across, n + 1) for n in range(count)]
    for axes in all_axes:
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[:].set_in_layout(False)  # measuring one works out its ticks again
        axes.tick_params(labelsize=9)
        axes.set_prop_cycle(color=DISTINCT)
    return figure, all_axes


def colour_map(colours: tuple[str, ...]) -> LinearSegmentedColormap:
    return LinearSegmentedColormap.from_list("", colours)


def shortened(text: str, length: int = 32) -> str:
    """A user's label, cut to fit beside an axis."""
    return text if len(text) <= length else text[: length - 1] + "…"


def as_png(figure: Figure) -> bytes:
    """Not by `savefig`, which draws a figure that has a layout twice."""
    with _drawing:
        for text in figure.findobj(Text):
            _keep_literal(text)
        if figure.get_layout_engine() and _is_plain(figure):
            figure.set_layout_engine("tight", pad=0.5, w_pad=1)
            figure.subplots_adjust(0.08, 0.12, 0.98, 0.96)  # near enough to have the same ticks
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
    pixels, image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB"), io.BytesIO()
    pixels.save(image, "png")
    return image.getvalue()


def _is_plain(figure: Figure) -> bool:
    """Whether one pass can lay it out. Maps, colour bars and a figure's legend take two."""
    flexible = all(axes.get_subplotspec() and axes.get_aspect() == "auto" for axes in figure.axes)
    return flexible and not figure.legends


def _keep_literal(text: Text) -> None:
    """A dollar sign in a user's label is no formula, and Chinese needs a font that has it."""
    words = text.get_text()
    if "$" in words and not words.startswith(r"$\mathdefault"):
        text.set_parse_math(False)
    if any(character >= "\u2e80" for character in words):
        text.set_fontfamily(["DejaVu Sans", *_cjk_fonts()])


@cache
def _cjk_fonts() -> list[str]:
    installed = {font.name for font in font_manager.fontManager.ttflist}
    return [name for name in CJK_FONTS if name in installed][:1]
