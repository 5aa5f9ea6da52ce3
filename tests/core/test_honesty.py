"""Landslides placed at random must score 0.5, however they are sampled and modelled."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from landslide_susceptibility.lsm_plugin.factors.frequency_ratio import frequency_ratios
from landslide_susceptibility.lsm_plugin.factors.options_ratio import Bins, Counting
from landslide_susceptibility.lsm_plugin.factors.ratio_maps import write_ratio_maps
from landslide_susceptibility.lsm_plugin.factors.transformed_stack import new_bands
from landslide_susceptibility.lsm_plugin.geodata.factor import Factor, Kind
from landslide_susceptibility.lsm_plugin.models.learning import Spec, fit
from landslide_susceptibility.lsm_plugin.models.options import Encoding, Screening, Transform
from landslide_susceptibility.lsm_plugin.report.verdict import model_verdict, verdict
from landslide_susceptibility.lsm_plugin.runtime.errors import LsmError
from landslide_susceptibility.lsm_plugin.runtime.progress import Progress
from landslide_susceptibility.lsm_plugin.sampling.fishnet import fishnet_filter
from landslide_susceptibility.lsm_plugin.sampling.options import Candidates
from landslide_susceptibility.lsm_plugin.sampling.options_table import Columns
from landslide_susceptibility.lsm_plugin.training.comparison import compare
from landslide_susceptibility.lsm_plugin.training.crossing import cross
from landslide_susceptibility.lsm_plugin.training.training import designs_of, train
from landslide_susceptibility.lsm_plugin.training.tuning import search_of
from landslide_susceptibility.lsm_plugin.validation.options import Plan
from landslide_susceptibility.lsm_plugin.workflows.cluster_attribute import (
    Wanted,
    find_clusters,
    write_cluster_band,
)
from tests import scenes
from tests.scenes import FOREST, LOGISTIC, inventory_at, table_of

SEEDS = range(8)
CHANCE = pytest.approx(0.5, abs=0.03)
BY_DATE, BY_REGION = Columns(date="year"), Columns(region="district")
BY_BOTH = Columns(date="year", region="district")
ZHENBA = {"cells_per_landslide": 8, "buffer": 300}
HIMALAYA = {"buffer": 300, "spacing": 200, "candidates": Candidates.AWAY_OR_GENTLE}
# Its steps, sampling and validation, and the least AUC_RANDOM that shows its inflation.
PROTOCOLS = {
    "plain": ("", {}, None, None),
    "every cell": ("squares", {"cells_per_landslide": 0}, None, 0.8),
    "zhenba": ("squares", ZHENBA, None, 0.85),
    "himalaya": ("", HIMALAYA, None, None),
    "zunyi": ("ranks", {"draws": 2}, None, 0.53),
    "fishnet": ("fishnet", {}, None, 0.58),
    "bijie": ("fishnet clusters", {}, None, 0.63),
    "regions": ("squares", ZHENBA, BY_REGION, 0.85),
    "searched bijie": ("fishnet clusters searched", {}, None, 0.63),
    "forward ranks": ("ranks clusters", {}, BY_DATE, 0.53),
    "forward": ("", {}, BY_DATE, None),
    "forward bijie": ("fishnet clusters", {"buffer": 300}, BY_DATE, 0.63),
    "everything": ("squares fishnet clusters ranks", ZHENBA | {"ratio": 0.5}, BY_BOTH, 0.75),
}


@pytest.fixture(scope="module")
def stacks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    return [scenes.stack_of(folder, seed) for seed in SEEDS]


def sampled(folder, stack, places, steps, sampling, columns):
    inventory, quiet = inventory_at(places, 75 * ("squares" in steps)), Progress()
    if "ranks" in steps:
        ratios = frequency_ratios(stack, inventory, None, Bins(30), Counting.LANDSLIDES, quiet)
        write_ratio_maps(stack, ratios, folder / "ranks.tif", None, quiet, False)
        stack = stack.open(folder / "ranks.tif")
    if "clusters" in steps:
        wanted = Wanted() if "searched" in steps else Wanted(4, 450.0)
        clusters, _ = find_clusters(inventory, stack, wanted, quiet)
        path = folder / "clusters.tif"
        stack = stack.joined(write_cluster_band(clusters, stack.grid, "cluster", path, quiet))
    if "fishnet" in steps:
        occupied = fishnet_filter(inventory, None if "searched" in steps else 700, quiet).occupied
        sampling = sampling | {"fit_within": occupied, "exclude": occupied}
    return table_of(stack, inventory, columns, **sampling)


def scores(table, seed, spec=FOREST, plan=None):
    """The AUC under each design, with no final fit."""
    plan = plan or Plan(later_from="" if table.day is None else "2010")
    designs = designs_of(table, plan, seed, Progress())
    crossed = cross(table, spec, designs, seed, Progress(), search_of(plan))
    return [result.validation.auc.value for result in crossed]


@pytest.mark.parametrize("name", PROTOCOLS)
def test_random_landslides_score_chance(name, stacks, tmp_path):
    *protocol, inflated = PROTOCOLS[name]
    runs = [
        scores(sampled(tmp_path, stack, scenes.scattered(seed), *protocol), seed)
        for seed, stack in enumerate(stacks)
    ]
    *honest, optimistic = np.mean(runs, axis=0)
    assert honest == [CHANCE] * len(honest)
    assert inflated is None or optimistic > inflated


def test_the_recommended_model_scores_chance_on_selected_factors(stacks, tmp_path):
    spec, plan = Spec(transform=Transform.FOREST_SELECTED), Plan(3, test_share=0)
    steps = "squares fishnet clusters ranks", {"buffer": 300}, None
    runs = [
        scores(sampled(tmp_path, stack, scenes.scattered(seed), *steps), seed, spec, plan)
        for seed, stack in enumerate(stacks)
    ]
    assert np.mean(runs) == CHANCE


@pytest.mark.parametrize("count", [12, 60])
def test_landslides_in_one_corner_earn_no_praise(count, stacks):
    corner = table_of(stacks[0], inventory_at(scenes.scattered(0, count) * 0.08))
    training = train(corner)
    headline = verdict(training.summary)[0]
    assert headline.caution
    assert "too close together" in headline.text
    assert np.isnan(training.auc_spatial)
    assert "AUC" not in " ".join(sentence.text for sentence in model_verdict(training.model))


def test_tight_groups_get_no_score_and_spread_inventories_keep_theirs():
    def is_fair(places, seed):
        table = scenes.table_at(places, seed)
        return designs_of(table, Plan(), seed, Progress())[0].holdout.is_fair

    for seed in range(5):
        group = scenes.clumped(seed, 1, 100, 200)
        assert not is_fair(group, seed)
        assert not is_fair(np.vstack([group, scenes.scattered(seed + 99, 25)]), seed)
        assert is_fair(np.vstack([group, scenes.scattered(seed + 99, 90)]), seed)
        assert is_fair(scenes.scattered(seed, 10), seed)
        assert is_fair(scenes.clumped(seed, 30, 10), seed)
        assert is_fair(scenes.scattered(seed) * [1, 0.5], seed)
        assert is_fair(scenes.scattered(seed) * [1, 0.15], seed)


def test_the_interval_covers_chance_on_clumped_landslides():
    """Blocks alone, with no allowance for refitting, cover it 85% of the time."""
    assert scenes.coverage(30, 10, range(60)) >= 0.92


def test_only_a_believable_score_is_praised(stacks):
    table = table_of(stacks[0], inventory_at(scenes.on_slopes(0)))
    summary = train(table).summary
    assert summary.auc_nearness < 0.6
    assert not verdict(summary)[0].caution
    scars = table.values + 5 * table.label.astype("f4")
    assert "too high to believe" in verdict(train(replace(table, values=scars)).summary)[0].text


def test_a_forest_selected_stack_is_refused_with_its_own_remedy():
    table = scenes.plain_table(0)
    (band,) = new_bands(0, table.factors[0], SimpleNamespace(count=1), Transform.FOREST_SELECTED)
    with pytest.raises(LsmError, match=r"“signal”.*Give the whole stack.*TRANSFORM"):
        train(replace(table, factors=(band.factor, *table.factors[1:])))


def test_clumped_random_landslides_score_chance(stacks):
    tables = [table_of(s, inventory_at(scenes.clumped(seed))) for seed, s in enumerate(stacks)]
    honest, optimistic = np.mean([scores(t, seed) for seed, t in enumerate(tables)], axis=0)
    assert honest == CHANCE
    assert optimistic > 0.7


def test_tuning_screening_and_ratio_encoding_score_chance(stacks):
    spec = replace(FOREST, encoding=Encoding.FR_RANK, screening=Screening.BOTH)
    spec = replace(spec, settings={"n_estimators": 8}, transform=Transform.LOGARITHM)
    plan, runs = Plan(3, test_share=0, search_budget=3), []
    for seed, stack in enumerate(stacks):
        table = table_of(stack, inventory_at(scenes.scattered(seed)))
        zones = np.floor(table.values[1] * 12) + 100
        factors = (*table.factors, Factor("zone", Kind.CATEGORICAL))
        table = replace(table, factors=factors, values=np.vstack([table.values, zones]))
        runs.append(scores(table, seed, spec, plan))
    assert np.mean(runs) == CHANCE


def test_the_winner_of_a_comparison_scores_chance():
    specs = [replace(FOREST, settings={"n_estimators": 1, "random_state": n}) for n in range(10)]
    tables = [scenes.plain_table(seed, 160, strength=0) for seed in range(12)]
    results = [compare(t, specs, Plan(4, test_share=0), 1, Progress()) for t in tables]
    assert np.mean([result.best.validation.auc.value for result in results]) > 0.54
    assert np.mean([result.chosen_auc for result in results]) == CHANCE


@pytest.mark.parametrize("name", ["plain", "zhenba", "bijie", "everything"])
def test_a_planted_signal_scores_high(name, stacks, tmp_path):
    table = sampled(tmp_path, stacks[0], scenes.on_slopes(0), *PROTOCOLS[name][:3])
    assert train(table, LOGISTIC, seed=0).auc_spatial > 0.82


def test_held_out_labels_cannot_reach_their_own_model(stacks, tmp_path):
    """Move one fold's landslides to other factors: what that fold's model says must not change."""
    table = sampled(tmp_path, stacks[0], scenes.on_slopes(0), "ranks clusters", {}, None)
    spec = replace(FOREST, encoding=Encoding.FR_RANK, screening=Screening.VIF)
    plan = Plan(3, test_share=0, search_budget=2)
    (design,) = designs_of(table, plan, 0, Progress())
    split = design.rounds[0].splits[0]
    design = replace(design, rounds=[replace(design.rounds[0], splits=[split])])
    values, unseen = table.values.copy(), ~split.known & table.fit
    values[:, unseen] = values[:, unseen][:, ::-1]
    first, second = (
        cross(t, spec, [design], 0, Progress(), search_of(plan))[0].validation.held_out
        for t in (table, replace(table, values=values))
    )
    background = split.score & ~table.label
    assert np.array_equal(first[background], second[background])


def test_a_band_that_cannot_be_rebuilt_is_refused_even_without_validation():
    table = scenes.plain_table(0)
    factors = (Factor("fr_index", from_inventory=True), *table.factors[1:])
    with pytest.raises(LsmError, match="“fr_index” was made from the landslides"):
        train(replace(table, factors=factors), LOGISTIC, Plan(0))


def test_saved_fold_models_read_the_bands_as_given(stacks, tmp_path):
    table = sampled(tmp_path, stacks[0], scenes.on_slopes(0), "ranks", {}, None)
    training = train(table, LOGISTIC)
    split = training.validation.design.rounds[0].splits[2]
    rows = table.take(split.known & table.fitting())
    expected = fit(LOGISTIC, rows.factors, rows.values, rows.label, 42, Progress())
    assert np.array_equal(
        training.model.folds[2].predict(table.values), expected.predict(table.values)
    )
