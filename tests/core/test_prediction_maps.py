from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from landslide_susceptibility.lsm_plugin.geodata import warping
from landslide_susceptibility.lsm_plugin.geodata.extent import Extent
from landslide_susceptibility.lsm_plugin.geodata.factor import INDEX_METHOD, Factor
from landslide_susceptibility.lsm_plugin.geodata.grid import Grid
from landslide_susceptibility.lsm_plugin.geodata.raster_writer import write_raster
from landslide_susceptibility.lsm_plugin.geodata.sources import VectorSource
from landslide_susceptibility.lsm_plugin.geodata.stack import Stack
from landslide_susceptibility.lsm_plugin.models.applicability import Applicability
from landslide_susceptibility.lsm_plugin.models.mapping import predict_features, predict_map
from landslide_susceptibility.lsm_plugin.models.model import Model
from landslide_susceptibility.lsm_plugin.models.neighbours import Neighbours
from landslide_susceptibility.lsm_plugin.models.predictor import Predictor
from landslide_susceptibility.lsm_plugin.models.preprocessing import Column, Preprocessing
from landslide_susceptibility.lsm_plugin.models.terms import Linear
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from tests.core.models_by_hand import FACTORS, factor_values, model_of_every_term
from tests.files import LEFT, TOP, UTM, read_rows, read_tif, reference, write_points

MODEL = model_of_every_term()
SLOPE, ASPECT, ROCK = FACTORS


@pytest.fixture
def values():
    return factor_values(40 * 50, 9).reshape(3, 40, 50)


@pytest.fixture
def mapped(tmp_path):
    """Maps values as a stack, and gives the three rasters, the counts and the warnings."""

    def run(values, factors=FACTORS, model=MODEL, cell=10.0, extent=None, accept=False):
        grid = Grid(reference(UTM).ExportToWkt(), LEFT, TOP, cell, cell, *values.shape[:0:-1])
        path, progress = tmp_path / "stack.tif", Progress()
        write_raster(path, grid, factors, lambda window: values[:, *window.slices], progress)
        index, *others = paths = [tmp_path / f"{name}.tif" for name in ("index", "spread", "area")]
        counts = predict_map(model, Stack.open(path), index, progress, extent, *others, accept)
        return np.array([read_tif(path) for path in paths]), counts, " ".join(progress.warnings)

    return run


def test_maps_the_index_and_the_spread_of_the_folds(mapped, values, tmp_path):
    (index, spread, area), counts, warnings = mapped(values)
    rows = values.reshape(3, -1)
    assert np.array_equal(index.ravel(), MODEL.predictor.predict(rows))
    folds = [fold.predict(rows) for fold in MODEL.folds]
    assert spread.ravel() == pytest.approx(np.std(folds, axis=0, ddof=1), abs=1e-6)
    assert (counts.mapped, counts.outside_share, warnings) == (2000, (area == 0).mean(), "")
    assert Stack.open(tmp_path / "index.tif").factors[0].recipe == {"method": INDEX_METHOD}


def test_tiles_mosaic_exactly_even_where_one_is_empty(mapped, values):
    values[0, :17, :21], values[2, 30] = np.nan, 9
    across, down = (LEFT - 99, LEFT + 212, LEFT + 999), (TOP, TOP - 168, TOP - 400)
    tiles = [
        [
            mapped(values, extent=Extent(across[x], down[y + 1], across[x + 1], down[y], ""))[0]
            for x in (0, 1)
        ]
        for y in (0, 1)
    ]
    np.testing.assert_array_equal(np.block(tiles), mapped(values)[0])


def test_tiles_of_a_resampled_stack_mosaic_exactly(mapped, values, tmp_path, monkeypatch):
    mapped(values)
    monkeypatch.setattr(warping, "COMPILED_FROM", 2000)  # between a tile and the whole
    stack = Stack.open(tmp_path / "stack.tif")
    stack = stack.on(replace(stack.grid, dx=7.3, dy=7.3, width=60, height=50))
    tile = Extent(LEFT + 73, TOP - 219, LEFT + 219, TOP - 73, "")
    counts = predict_map(MODEL, stack, tmp_path / "tile.tif", Progress(), tile)
    predict_map(MODEL, stack, tmp_path / "all.tif", Progress())
    whole = read_tif(tmp_path / "all.tif")
    assert np.array_equal(read_tif(tmp_path / "tile.tif"), whole[10:30, 10:30])
    assert counts.cells == 400


def test_factors_match_by_name_and_categories_by_label(mapped, values):
    rock = replace(ROCK, name="ROCK", labels={3: " Granite", 1: "页岩", 70: "clay <soft>"})
    codes = np.array([0, 3, 1, 70])[values[2].astype(int)]
    other = np.array([codes, values[0] * np.nan, values[1], values[0]], np.float32)
    rasters, _, warnings = mapped(other, (rock, Factor("unused"), ASPECT, SLOPE))
    assert np.array_equal(rasters, mapped(values)[0])
    assert not warnings


def test_a_known_code_with_a_new_label_is_unseen_and_never_safe(mapped, values):
    rock, new = replace(ROCK, labels={**ROCK.labels, 1: "peat"}), values[2] == 1
    (index, _, area), counts, warnings = mapped(values, (SLOPE, ASPECT, rock))
    assert counts.unseen == {"rock": new.sum()}
    assert f"unseen in training: rock ({new.sum()})" in warnings
    assert not area[new].any()
    for code in ROCK.labels:
        values[2] = code
        assert (index[new] >= MODEL.predictor.predict(values[:, new])).all()


def test_codes_without_labels_are_taken_as_they_are_unless_training_made_them_up(mapped, values):
    plain = (SLOPE, ASPECT, Factor("rock"))
    rasters, _, warnings = mapped(values, plain)
    assert np.array_equal(rasters, mapped(values)[0])
    assert "“rock” has no labels" in warnings
    with pytest.raises(LsmError, match="3 categories of “rock” by their labels"):
        mapped(values, plain, replace(MODEL, cell_size=None))


def test_cells_that_lack_a_factor_are_no_data_and_counted(mapped, values):
    values[0, 0], values[2, :, 0] = np.nan, np.nan
    values[:, 5, 5:8] = np.nan
    rasters, counts, warnings = mapped(values)
    assert (np.isnan(rasters) == np.isnan(values).any(axis=0)).all()
    assert (counts.lacking, counts.unseen) == ({"slope": 50, "rock": 40}, {})
    assert counts.empty == 3
    assert "89 of the 2,000" in warnings


@pytest.mark.parametrize(
    ("slope", "reason"),
    [
        (Factor("gradient"), "lacks 1 of the factors needed: slope"),
        (Factor("slope", recipe={"transform": {"name": "logarithm"}}), "not transformed or ranked"),
        (Factor("slope", from_inventory=True), "not transformed or ranked"),
    ],
)
def test_refuses_other_factors_and_writes_nothing(mapped, values, tmp_path, slope, reason):
    with pytest.raises(LsmError, match=reason):
        mapped(values, (slope, ASPECT, ROCK))
    assert [path.name for path in tmp_path.iterdir()] == ["stack.tif"]


def test_refuses_a_stack_with_no_whole_cell_and_writes_nothing(mapped, values, tmp_path):
    values[1] = np.nan
    with pytest.raises(LsmError, match=r"0 of the 2,000 .* aspect \(2,000\)"):
        mapped(values)
    assert [path.name for path in tmp_path.iterdir()] == ["stack.tif"]


def test_names_another_cell_size_unit_or_radius(mapped, values):
    def terrain(**settings):
        recipe = {"method": "terrain", "factor": "smooth_slope", "radius": 60, "cell_size": 10}
        return (replace(SLOPE, recipe=recipe | settings), ASPECT, ROCK)

    model = replace(MODEL, factors=terrain())
    for other, doubt in [
        ({"cell": 30}, "cell size of 30 m, but the model was trained on 10 m"),
        ({"factors": terrain(cell_size=90), "model": model}, "cell size of 90 m"),
        ({"factors": (replace(SLOPE, unit="%"), ASPECT, ROCK)}, "is in % in"),
    ]:
        with pytest.raises(LsmError, match=f"{doubt}.* ACCEPT_MISMATCH"):
            mapped(values, **other)
        assert doubt in mapped(values, **other, accept=True)[2]
    assert all(f"size of {cell} m" in mapped(values, cell=cell)[2] for cell in (5, 12.5))
    with pytest.raises(LsmError, match=r"radius = 250, but with .* radius = 60"):
        mapped(values, terrain(radius=250), model)


@pytest.mark.parametrize(
    ("known", "other", "same"),
    [
        ("m", "Metres", True),
        ("m", "m a.s.l.", True),
        ("°", "degree", True),
        ("mm/yr", "millimetres per year", True),
        ("1/m", "1/100 m", False),
        ("m", "m²", False),
        ("m", "ft", False),
    ],
)
def test_a_unit_may_be_spelt_another_way(mapped, values, known, other, same):
    trained, found = ((replace(SLOPE, unit=unit), ASPECT, ROCK) for unit in (known, other))
    assert (not mapped(values, found, replace(MODEL, factors=trained), accept=True)[2]) == same


@pytest.mark.parametrize(("lack", "reason"), [({"folds": []}, "2 folds"), ({"table": {}}, "rows")])
def test_says_why_a_model_cannot_give_an_output(mapped, values, lack, reason):
    with pytest.raises(LsmError, match=reason):
        mapped(values, model=replace(MODEL, **lack))


@given(st.integers(0, 99), st.sampled_from([2, 63, 65, 1025, 3000]), st.integers(1, 6))
def test_neighbours_equal_all_distances(seed, count, axes):
    random = np.random.default_rng(seed)
    points, places = (random.normal(size=(axes, n)).astype(np.float32) for n in (count, 200))
    caps, groups = np.float32([0.5, *[np.inf] * (axes - 1)]), np.arange(count) % 3
    gaps = np.minimum(abs(places.T[:, None] - points.T), caps)
    distances, neighbours = np.linalg.norm(gaps, axis=2), Neighbours.of(points, caps, groups)
    nearest = distances[:, groups != 0].min(axis=1)
    assert neighbours.nearest(places, np.zeros(200)) == pytest.approx(nearest, abs=1e-5)
    radius = float(np.median(distances.min(axis=1))) + 1e-5
    assert np.array_equal(neighbours.any_within(places, radius), distances.min(axis=1) <= radius)


@pytest.mark.parametrize("folded", [True, False])
def test_applicability_follows_meyer_and_pebesma(folded):
    """The second factor is the first one in other units, so a linear model's importances are the
    ratio of its weights. The third has none."""
    random = np.random.default_rng(1)
    first, fold = random.normal(size=400), np.arange(400) // 100 if folded else np.arange(400)
    rows = np.array([first, 500 + 100 * first[random.permutation(400)], random.normal(size=400)])
    terms = (Linear(np.array([2, 0.01, 0])),)
    predictor = Predictor(Preprocessing(tuple(map(Column, range(3)))), terms)
    table = {"values": rows.astype(np.float32)} | ({"fold": fold} if folded else {})
    model = Model(tuple(map(Factor, "abc")), predictor, table=table)
    cells = (random.normal(size=(3, 4000)) * [[2], [200], [50]] + [[0], [500], [0]]).astype("f4")

    weights = np.array([2, 1, 0]) / rows.std(axis=1)
    among = cdist(rows.T * weights, rows.T * weights)
    held_out = np.where(fold[:, None] == fold, np.inf, among).min(axis=1)
    low, high = np.percentile(held_out, [25, 75])
    threshold = held_out[held_out <= high + 1.5 * (high - low)].max()
    inside = cdist(cells.T * weights, rows.T * weights).min(axis=1) <= threshold
    assert 0.3 < inside.mean() < 0.7
    assert (Applicability.of(model)(cells) == inside).mean() > 0.98


def test_rows_that_are_never_scored_count_in_the_fold_where_they_lie():
    x = np.arange(300.0)
    table = {"values": factor_values(300), "fold": x.astype(int) // 100, "x": x, "y": 0 * x}
    unscored = table | {"fold": np.where(np.isin(x % 100, (0, 99)), table["fold"], -1)}
    first, second = (Applicability.of(replace(MODEL, table=each)) for each in (table, unscored))
    assert first.threshold == second.threshold


def test_applicability_goes_round_the_compass_and_ignores_the_order_of_codes():
    area = Applicability.of(MODEL)
    rows = factor_values(500, 3)
    assert 0.85 < area(rows).mean() <= 1
    assert np.array_equal(area(rows + np.float32([[0], [360], [0]])), area(rows))
    gaps = np.diff(area.space.apply(np.float32([[9, 9], [0, 0], [1, 2]]))[-1]) ** 2
    assert gaps > area.fitted.caps[-1]


def predicted_rows(source, output, model=MODEL, **asked):
    progress = Progress()
    predict_features(model, VectorSource(source), output, progress, **asked)
    return read_rows(output), " ".join(progress.warnings)


def test_features_keep_their_fields_and_take_labels_or_codes(tmp_path):
    fields = {"Slope": [10.5, 20, None, 30], "aspect": [0, 90, 0, 5], "name": list("abcd")}
    rocks = ["Granite ", "2", "granite", "peat"]
    source = write_points(tmp_path / "units.gpkg", range(4), range(4), **fields, rock=rocks)
    rows, warnings = predicted_rows(source, tmp_path / "out.gpkg", applicability=True)
    first, second, last = MODEL.predictor.predict([[10.5, 20, 30], [0, 90, 5], [1, 2, 99]]).tolist()
    assert [row["susceptibility"] for row in rows] == pytest.approx([first, second, None, last])
    assert [row["applicability"] for row in rows[2:]] == [None, 0]
    assert [(row["name"], row["geometry"].GetX()) for row in rows] == list(
        zip("abcd", range(4), strict=True)
    )
    assert "Missing: slope (1)" in warnings
    assert "unseen in training: rock (1)" in warnings


def test_features_from_a_table_as_spreadsheets_save_it(tmp_path):
    text = "Survey 2020\n\nSLOPE;Aspect;rock;susceptibility\n10,5;0;页岩;high\n;;;\n7;90;granite;\n"
    (tmp_path / "units.csv").write_text(text, "utf-8-sig")
    rows, warnings = predicted_rows(tmp_path / "units.csv", tmp_path / "out.gpkg")
    expected = MODEL.predictor.predict([[10.5, 7], [0, 90], [2, 1]])
    assert [row["susceptibility"] for row in rows] == pytest.approx(expected)
    assert "“susceptibility” of “units” is replaced" in warnings


def test_features_that_lack_fields_are_refused(tmp_path):
    source = write_points(tmp_path / "units.gpkg", [0], [0], slope=[1.0])
    with pytest.raises(LsmError, match=r"“units” lacks 2 of the fields .* aspect, rock"):
        predicted_rows(source, tmp_path / "out.gpkg")
    assert not (tmp_path / "out.gpkg").exists()


def test_a_field_with_undeclared_no_data_gets_no_index(tmp_path):
    fields = {"slope": [-9999, 20, -3.4e38, 20], "aspect": [0] * 4, "rock": [1, -9999, 1, 1]}
    source = write_points(tmp_path / "units.gpkg", range(4), range(4), **fields)
    rows, warnings = predicted_rows(source, tmp_path / "out.gpkg")
    assert [row["susceptibility"] is None for row in rows] == [True, True, True, False]
    assert "Missing: rock (1), slope (2)" in warnings
