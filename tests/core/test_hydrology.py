"""Flow routing, against pyflwdir and surfaces whose drainage is known."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from landslide_susceptibility.lsm_plugin.factors.topography import flow as flows
from landslide_susceptibility.lsm_plugin.factors.topography.dem import open_dem
from landslide_susceptibility.lsm_plugin.factors.topography.flow import DOWN, INNER, RIGHT
from landslide_susceptibility.lsm_plugin.factors.topography.flow_kernels import OUTLET
from landslide_susceptibility.lsm_plugin.geodata.sources import RasterSource
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import write_tif
from tests.terrain import as_dem, derive, hills, local_plane

ESRI_CODES = np.array([64, 1, 4, 16, 128, 2, 8, 32, 0, 0, 247], np.uint8)


def test_filling_and_accumulation_equal_pyflwdirs(real):
    import pyflwdir

    dem = open_dem(RasterSource(real / "ecuador" / "dem.tif"), Progress())
    known = ~np.isnan(dem.heights)
    filled, _ = pyflwdir.dem.fill_depressions(np.nan_to_num(dem.heights, nan=-9999))
    assert (filled > dem.heights).sum() > 100
    ours = flows.filled_heights(dem, Progress())[INNER]
    np.testing.assert_allclose(ours[known], filled[known], atol=1e-3)
    flow = flows.route_flow(dem, Progress())
    cells = pyflwdir.from_array(ESRI_CODES[flow.ways[INNER]], ftype="d8").upstream_area("cell")
    np.testing.assert_allclose(flow.area[INNER][known], 100 * cells[known], rtol=1e-6)


@given(st.integers(0, 10_000), st.integers(1, 30), st.floats(0, 0.2))
def test_all_water_leaves_by_the_lowest_way(seed, levels, holes):
    rng = np.random.default_rng(seed)
    z = rng.integers(-levels, levels, (14, 19)).astype(np.float32)
    z[rng.random(z.shape) < holes] = np.nan
    floor, level = np.pad(np.nan_to_num(z, nan=-99), 1, constant_values=-99), np.full((16, 21), 99)
    for _ in range(z.size // 4):  # water over all of it drains away, one cell further each time
        level = np.where(floor == -99, -99, np.maximum(floor, ndimage.minimum_filter(level, 3)))
    dem = as_dem(z)
    filled, flow = flows.filled_heights(dem, Progress()), flows.route_flow(dem, Progress())
    assert np.array_equal(np.nan_to_num(filled, nan=-99), level)
    assert flow.area[flow.ways == OUTLET].sum() == 100 * np.count_nonzero(z == z)
    rows, cols = np.nonzero(flow.ways < OUTLET)
    falls = [
        filled[rows, cols] - filled[rows + d, cols + r] for d, r in zip(DOWN, RIGHT, strict=True)
    ]
    falls = np.array(falls) / np.hypot(DOWN, RIGHT)[:, None]
    taken = falls[flow.ways[rows, cols], np.arange(len(rows))]
    np.testing.assert_allclose(taken, np.nanmax(falls, axis=0), rtol=1e-6)


def test_water_leaves_into_no_data_anywhere_in_a_tall_dem():
    z = np.full((600, 5), 9.0)
    z[1:-1, 1:-1], z[[254, 258, 513], 2] = 1, np.nan
    z[[256, 400], 1:-1] = 9
    assert np.array_equal(flows.filled_heights(as_dem(z), Progress())[INNER], z, equal_nan=True)


def test_indices_on_a_plane(tmp_path):
    rows = np.indices((30, 9))[0]
    path = write_tif(tmp_path / "dem.tif", 500 - 4.0 * rows)
    ours, specific = derive(path, tmp_path, "flow_accumulation twi spi sti"), 10.0 * (rows + 1)
    sediment = (specific / 22.13) ** 0.6 * (np.sin(np.arctan(0.4)) / 0.0896) ** 1.3
    truths = 10 * specific, np.log(specific / 0.4), specific * 0.4, sediment
    np.testing.assert_allclose(list(ours.values()), truths, rtol=1e-5)


def test_streams_of_a_valley(tmp_path):
    rows, cols = np.indices((40, 21))
    path = write_tif(tmp_path / "dem.tif", 500 - 0.1 * rows + 5.0 * abs(cols - 10))
    ours = derive(path, tmp_path, "height_above_stream stream_distance", stream_area=0.002)
    np.testing.assert_allclose(ours["height_above_stream"], 5 * abs(cols - 10), atol=1e-3)
    np.testing.assert_allclose(ours["stream_distance"], 10 * abs(cols - 10), atol=1e-3)
    with pytest.raises(LsmError, match=r"no cell drains more than 0\.084 km²"):
        derive(path, tmp_path, "stream_distance")


def test_areas_in_degrees_are_square_metres(tmp_path):
    origin, x, y = local_plane("EPSG:4326", 1e-3, (10, 60), (20, 5))
    path = write_tif(tmp_path / "dem.tif", 500 + 0.1 * y, 1e-3, "EPSG:4326", origin)
    cell = (x[10, 3] - x[10, 2]) * (y[9, 2] - y[10, 2])
    area = derive(path, tmp_path, "flow_accumulation")["flow_accumulation"]
    assert area[-2, 2] == pytest.approx(19 * cell, rel=1e-3)


def test_refuses_more_cells_than_memory_holds(tmp_path, monkeypatch):
    monkeypatch.setattr(flows, "machine_memory", lambda: 2000)
    path = write_tif(tmp_path / "dem.tif", hills(20, 20))
    with pytest.raises(LsmError, match=r"400 cells.*20 bytes.*can take 100\b"):
        derive(path, tmp_path, "twi")
    assert list(derive(path, tmp_path, "slope")) == ["slope"]
