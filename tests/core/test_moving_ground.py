import numpy as np
import pytest
from scipy import ndimage

from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.maps.moving_ground import moving_ground
from landslide_susceptibility.lsm_plugin.report.moving_ground import add_moving_ground
from landslide_susceptibility.lsm_plugin.report.page import Report
from landslide_susceptibility.lsm_plugin.report.record import ReportFile
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.files import LEFT, TOP, report_text, write_tif


def found(folder, velocity, classes):
    rasters = write_tif(folder / "v.tif", velocity), write_tif(folder / "c.tif", classes, nodata=0)
    return moving_ground(*map(Stack.open, rasters), Progress())


def test_patches_join_across_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(Stack, "windows", lambda stack, _=None: stack.grid.windows(1))
    random = np.random.default_rng(0)
    velocity = random.normal(0, 25, (530, 520)).astype(np.float32)
    classes = random.integers(0, 6, velocity.shape, np.uint8)
    labels, count = ndimage.label((abs(velocity) > 10) & np.isin(classes, (1, 2)), np.ones((3, 3)))
    areas, fluxes = (np.bincount(labels.ravel(), w)[1:] for w in (None, abs(velocity).ravel()))
    patches = found(tmp_path, velocity, classes).patches
    assert len(patches) == count
    assert sorted(patches.columns["area_m2"]) == sorted(100 * areas)
    flux = patches.columns["mean_speed"] * patches.columns["area_m2"]
    np.testing.assert_allclose(flux, 100 * np.sort(fluxes)[::-1])


@pytest.mark.parametrize("speed", [-30, 10])
def test_the_report_says_where_to_go(tmp_path, speed):
    velocity, classes = np.zeros((40, 40)), np.full((40, 40), 2, np.uint8)
    velocity[20:], classes[:, 30:] = np.nan, 5
    velocity[:10, :10], velocity[0, 0], velocity[:10, 30:] = speed / 2, speed, 50
    moving, report = found(tmp_path, velocity, classes), Report("")
    add_moving_ground(report, *(Stack.open(tmp_path / f"{n}.tif") for n in "vc"), Progress())
    report.write(ReportFile(tmp_path / "report.html"), Progress())
    text = report_text(tmp_path / "report.html")
    assert "known on 50% of the map" in text
    if speed == 10:
        assert "1.0 ha of that moves" in text
        assert "None of it is classed low" in text
    else:
        assert moving.patches.geometry.tolist() == [[LEFT + 5, TOP - 5]]
        assert "1.0 ha moves faster than 10 mm/yr but is classed low" in text
        assert "45.15343, 15.00006 1.00 30.0 15.2" in text
