"""Write modeler/*.model3, one for each paper: `scripts/run python -m scripts.workflows`.

The files hold English. The provider translates their strings as it loads them.
"""

from dataclasses import replace

from qgis.core import QgsApplication

import landslide_susceptibility
from landslide_susceptibility.lsm_plugin.factors.options_period import Statistic
from landslide_susceptibility.lsm_plugin.factors.topography.options_terrain import Terrain
from landslide_susceptibility.lsm_plugin.host.workflows import FOLDER, GROUP
from landslide_susceptibility.lsm_plugin.maps.options import Method
from landslide_susceptibility.lsm_plugin.models.options import (
    Encoding,
    ModelType,
    Screening,
    Transform,
)
from landslide_susceptibility.lsm_plugin.runtime.i18n import tr
from scripts.workflows_drawing import Ask, Formula, Shown, Step, Workflow

ANY_RASTER = "classify", "INPUT"
MEASURED_FROM = tr("The distance to this layer becomes a factor.")

DEM = Ask("DEM")
INVENTORY = Ask("INVENTORY")
AREA = Ask("AREA", optional=True)
FAULTS = Ask("FAULTS", tr("Faults"), MEASURED_FROM)
RIVERS = Ask("RIVERS", tr("Rivers"), MEASURED_FROM)
ROADS = Ask("ROADS", tr("Roads"), MEASURED_FROM)
GEOLOGY = Ask("GEOLOGY", tr("Geology"), tr("Polygons with a field of classes."))
LITHOLOGY = Ask("LITHOLOGY", tr("Lithology field"), default="lithology", parent="GEOLOGY")
LAND_COVER = Ask("LAND_COVER", tr("Land cover"), tr("Whole-number codes."), like=ANY_RASTER)
NDVI = Ask("NDVI", "NDVI", tr("From −1 to 1."), like=ANY_RASTER)
RAINFALL = Ask("RAINFALL", tr("Annual rainfall"), tr("In any CRS and cell size."), like=ANY_RASTER)
SETTINGS = Ask("SETTINGS", advanced=True, optional=True)
FOLDS = Ask("FOLDS", advanced=True)
RANDOM_FOLDS = Ask("RANDOM_FOLDS", default=10, advanced=True)
EXPLAINED_ROWS = Ask("SAMPLE_SIZE", default=500, advanced=True)
SURVEY = [DEM, INVENTORY, AREA]


def terrain(*more: Terrain) -> Step:
    kinds = [Terrain.ELEVATION, Terrain.SLOPE, Terrain.ASPECT, *more]
    return Step("terrainfactors", DEM=DEM, TERRAIN=kinds)


def distance(layer: Ask, title: str, name: str = "") -> Step:
    name = f"distance_to_{name or layer.name.lower()}"
    return Step("distancefactor", title, INPUT=layer, GRID=DEM, NAME=name)


def distances() -> tuple[Step, Step, Step]:
    return (
        distance(FAULTS, tr("Distance to faults")),
        distance(RIVERS, tr("Distance to rivers")),
        distance(ROADS, tr("Distance to roads")),
    )


def category(layer: Ask, field: Ask) -> Step:
    name = field.default
    return Step("categoryfactor", layer.label, INPUT=layer, FIELD=field, GRID=DEM, NAME=name)


def stacked(*factors: Step | Ask, **more: object) -> Step:
    return Step("stackfactors", CONTINUOUS=factors, CATEGORICAL=LAND_COVER, GRID=DEM, **more)


def sampled(stack: Step, **rules: object) -> dict[str, Step]:
    """The parameters by which a step reads the samples."""
    samples = Step("buildsamples", FACTORS=stack, INVENTORY=INVENTORY, AREA=AREA, **rules)
    return {"SAMPLES": samples, "FACTORS": stack}


def screened(data: dict[str, Step], vif: float, correlation: float) -> Step:
    report = Shown(tr("Multicollinearity report"))
    limits = {"VIF_LIMIT": vif, "CORRELATION_LIMIT": correlation}
    return Step("multicollinearity", **data, **limits, PROTECTED="slope", REPORT=report)


def compared(data: dict[str, Step], **how: object) -> Step:
    outputs = {"OUTPUT": Shown(tr("Comparison")), "REPORT": Shown(tr("Comparison report"))}
    return Step("comparemodels", **data, **{"SETTINGS": SETTINGS, "FOLDS": FOLDS} | how, **outputs)


def mapped(fitted: Step, stack: Step, **classing: object) -> tuple[Step, Step]:
    index, classes = Shown(tr("Susceptibility index")), Shown(tr("Susceptibility classes"))
    predicted = Step("predict", MODEL=fitted["MODEL"], FACTORS=stack, OUTPUT=index)
    return predicted, Step("classify", INPUT=predicted, OUTPUT=classes, **classing)


def explained(fitted: Step) -> Step:
    report = Shown(tr("SHAP report"))
    return Step("shap", MODEL=fitted["MODEL"], SAMPLE_SIZE=EXPLAINED_ROWS, REPORT=report)


def model_types(*types: ModelType) -> Ask:
    about = tr("The default is the study's choice.")
    return Ask("MODEL_TYPES", about=about, default=list(types), advanced=True)


def bijie() -> Workflow:
    soils = replace(GEOLOGY, name="SOILS", label=tr("Soils"))
    soil = Ask("SOIL", tr("Soil field"), default="soil", parent="SOILS")
    districts = Ask("DISTRICTS", tr("Districts"))
    scale = [Ask(name, optional=True) for name in ("MIN_POINTS", "MAX_DISTANCE")]
    types = model_types(
        ModelType.RANDOM_FOREST, ModelType.BOOSTED_TREES, ModelType.LOGISTIC, ModelType.SVM
    )
    ground = stacked(
        terrain(Terrain.PLAN_CURVATURE, Terrain.PROFILE_CURVATURE, Terrain.FLOW_ACCUMULATION),
        *distances(),
        *(category(GEOLOGY, LITHOLOGY), category(soils, soil), RAINFALL, NDVI),
    )
    clusters = Step(
        "clusterattribute",
        INVENTORY=INVENTORY,
        GRID=DEM,
        FACTORS=ground,
        AREA=AREA,
        **{ask.name: ask for ask in scale},
        OUTPUT=Shown(tr("Cluster factor")),
        REPORT=Shown(tr("Cluster report")),
    )
    stack = Step("stackfactors", CONTINUOUS=(ground, clusters))
    fishnet = Step("fishnetfilter", INVENTORY=INVENTORY, CELL_SIZE=clusters["DISTANCE_USED"])
    data = sampled(stack, FIT_WITHIN=fishnet["OCCUPIED"], EXCLUDE=fishnet["OCCUPIED"])
    best = compared(data, MODEL_TYPES=types, RANDOM_FOLDS=RANDOM_FOLDS, MODEL=Shown(tr("Model")))
    index, classes = mapped(best, stack, METHOD=Method.GIVEN, GIVEN_BREAKS="0.1, 0.3, 0.6, 0.9")
    summary = Step(
        "zonalsummary",
        INPUT=index,
        ZONES=districts,
        CLASSES=classes,
        OUTPUT=Shown(tr("Zone summaries")),
        REPORT=Shown(tr("District report")),
    )
    layers = [FAULTS, RIVERS, ROADS, GEOLOGY, LITHOLOGY, soils, soil, RAINFALL, NDVI, LAND_COVER]
    return Workflow(
        tr("Bijie: clusters and a fishnet"),
        tr(
            "Follows the study of Bijie, China. It adds the landslides' clusters to 14 factors, "
            "and leaves lone landslides out of the fit. It compares four models, maps with the "
            "best, and ranks the districts.\n\n"
            "The clusters' scale is searched for unless you give it, and sets the fishnet's cells."
        ),
        [*SURVEY, *layers, districts, *scale, types, SETTINGS, FOLDS, RANDOM_FOLDS],
        [screened(data, 10, 0.7), summary],
    )


def cameron() -> Workflow:
    red, nir = Ask("RED"), Ask("NIR")
    types = model_types(ModelType.XGBOOST, ModelType.LOGISTIC, ModelType.NETWORK)
    transforms = Ask("TRANSFORMS", default=list(Transform), advanced=True)
    rows = (
        "2,n_estimators,10,2,max_depth,5,2,subsample,0.7,2,colsample_bytree,0.5,4,penalty,None,"
        "6,hidden_sizes,62,6,lr,0.01,6,batch_norm,False,6,dropout,0"
    )
    settings = replace(SETTINGS, default=rows.split(","))
    vegetation = Step("ndvi", RED=red, NIR=nir)["CLASSES"]
    stack = stacked(terrain(Terrain.CURVATURE, Terrain.CAMERON_ROUGHNESS), *distances(), vegetation)
    report = Shown(tr("Distribution report"))
    distributions = Step(
        "transformfactors", FACTORS=stack, TRANSFORM=Transform.LOGARITHM, REPORT=report
    )
    best = compared(
        sampled(stack),
        MODEL_TYPES=types,
        TRANSFORMS=transforms,
        SETTINGS=settings,
        ENCODING=Encoding.FR_RANK,
        RANDOM_FOLDS=RANDOM_FOLDS,
        MODEL=Shown(tr("Model")),
    )
    costs = [types, transforms, settings, FOLDS, RANDOM_FOLDS]
    return Workflow(
        tr("Cameron Highlands: six transforms"),
        tr(
            "Follows the study of the Cameron Highlands, Malaysia. It tries XGBoost, logistic "
            "regression and a neural network on ten factors, raw and under six transforms, and "
            "maps with the best. The network needs torch."
        ),
        [*SURVEY, FAULTS, RIVERS, ROADS, red, nir, LAND_COVER, *costs],
        [distributions, mapped(best, stack)[1]],
    )


def himalaya() -> Workflow:
    whole = "train", "REPEATS"
    first = Ask("FIRST_YEAR", tr("First year"), tr("The first period starts with it."), 1991)
    first = replace(first, like=("train", "SEED"))
    years = Ask("YEARS", tr("Years in each period"), tr("There are three periods."), 10, like=whole)
    date = Ask("DATE_FIELD", default="date", parent="INVENTORY")
    rainfall = Ask("RAINFALL", tr("Dated rainfall"))
    unit = Ask("UNIT", tr("Unit of the rainfall"), advanced=True, optional=True)
    ndvi = Ask("NDVI", tr("Dated NDVI"))
    quakes = Ask("EARTHQUAKES")
    roads = [
        Ask("ROADS_1", tr("Roads of the first period"), MEASURED_FROM),
        Ask("ROADS_2", tr("Roads of the second period"), MEASURED_FROM),
        Ask("ROADS_3", tr("Roads of the third period"), MEASURED_FROM),
    ]
    spacing, refits = Ask("SPACING", default=500, advanced=True), Ask("REFITS", advanced=True)
    spans = [
        {
            "START": Formula(f"to_string(@FIRST_YEAR + {n} * @YEARS)"),
            "END": Formula(f"to_string(@FIRST_YEAR + {n + 1} * @YEARS - 1)"),
        }
        for n in range(3)
    ]

    def own_factors(span: dict[str, Formula], layer: Ask) -> Step:
        total = {"STATISTIC": Statistic.ANNUAL_TOTAL, "NAME": "rainfall"}
        factors = (
            Step("periodfactor", RAINFALL.label, INPUT=rainfall, UNIT=unit, **span, **total),
            Step("periodfactor", "NDVI", INPUT=ndvi, **span, NAME="ndvi"),
            Step("seismicindex", INPUT=quakes, GRID=DEM, **span),
            distance(layer, tr("Distance to roads"), "roads"),
        )
        return Step("stackfactors", tr("Factors of each period"), CONTINUOUS=factors, GRID=DEM)

    ground = terrain(Terrain.CURVATURE, Terrain.RELIEF)
    study = Step(
        "mapperiods",
        INVENTORY=INVENTORY,
        DATE_FIELD=date,
        AREA=AREA,
        SETTINGS=SETTINGS,
        PERIODS=Formula(" || ', ' || ".join("{START} || '-' || {END}".format(**s) for s in spans)),
        CONTINUOUS=(ground, *distances()[:2], category(GEOLOGY, LITHOLOGY)),
        PERIOD_FACTORS=tuple(map(own_factors, spans, roads)),
        MODEL_TYPE=ModelType.RANDOM_FOREST,
        SPACING=spacing,
        REFITS=refits,
        OUTPUT=Shown(tr("Maps by period")),
        REPORT=Shown(tr("Report")),
    )
    layers = [FAULTS, RIVERS, GEOLOGY, LITHOLOGY, rainfall, ndvi, quakes, *roads]
    return Workflow(
        tr("Eastern Himalaya: three periods"),
        tr(
            "Follows the study of the Eastern Himalayan Syntaxis. It works out rainfall, NDVI, "
            "seismic disturbance and distance to roads for each of three periods, fits a random "
            "forest to each, and compares the maps and what drives them.\n\n"
            "For the sample data, start in 2001 with periods of 7 years."
        ),
        [*SURVEY, date, first, years, *layers, unit, spacing, SETTINGS, refits],
        [study],
    )


def zhenba() -> Workflow:
    places = Ask("PLACES", tr("Points of interest"), tr("Their density becomes a factor."))
    sites = Ask("SITES")
    buffer = Ask("BUFFER", default=500, advanced=True)
    types = model_types(ModelType.RANDOM_FOREST, ModelType.SVM)
    budget = Ask("SEARCH_BUDGET", default=10, advanced=True)
    stack = stacked(
        terrain(Terrain.CURVATURE, Terrain.RELIEF, Terrain.TWI, Terrain.SPI, Terrain.STI),
        *distances(),
        category(GEOLOGY, LITHOLOGY),
        Step("densityfactor", INPUT=places, GRID=DEM, NAME="poi_density"),
        NDVI,
    )
    data = sampled(stack, CELLS_PER_LANDSLIDE=0, BUFFER=buffer)
    best = compared(
        data,
        MODEL_TYPES=types,
        TRANSFORMS=[Transform.MIN_MAX],
        SEARCH_BUDGET=budget,
        SCREENING=Screening.VIF,
        VIF_LIMIT=5,
        MODEL=Shown(tr("Model")),
    )
    report = Shown(tr("Partial dependence report"))
    curves = Step(
        "partialdependence", MODEL=best["MODEL"], SAMPLE_SIZE=EXPLAINED_ROWS, REPORT=report
    )
    reasons = Step(
        "explainsite",
        MODEL=best["MODEL"],
        FACTORS=stack,
        SITES=sites,
        OUTPUT=Shown(tr("Explained sites")),
        REPORT=Shown(tr("Site report")),
    )
    layers = [FAULTS, RIVERS, ROADS, GEOLOGY, LITHOLOGY, places, NDVI, LAND_COVER, sites]
    return Workflow(
        tr("Zhenba: tuned and explained"),
        tr(
            "Follows the study of Zhenba, China. It screens 15 factors by VIF, tunes a random "
            "forest and a support vector machine by random search, and maps with the better. It "
            "explains that model by partial dependence, SHAP and LIME."
        ),
        [*SURVEY, *layers, buffer, types, budget, SETTINGS, FOLDS, EXPLAINED_ROWS],
        [screened(data, 5, 1), curves, explained(best), reasons, mapped(best, stack)[1]],
    )


def zunyi() -> Workflow:
    tracks = Ask("TRACKS", tr("InSAR velocity files"))
    mines = Ask("MINES", tr("Mines"), MEASURED_FROM)
    gauges = Ask("GAUGES", tr("Rain gauges"), tr("They correct the gridded rainfall."))
    measured = Ask("GAUGE_FIELD", tr("Rainfall field"), tr("In the unit of the gridded rainfall."))
    measured = replace(measured, default="rainfall", parent="GAUGES")
    draws = Ask("DRAWS", default=10, advanced=True)
    baselines = ModelType.RANDOM_FOREST, ModelType.XGBOOST, ModelType.LOGISTIC, ModelType.SVM
    types = model_types(*baselines, ModelType.NETWORK, ModelType.ATTENTION_NETWORK)
    along = Step("lostoslope", INPUT=Step("importinsar", FILES=tracks), DEM=DEM)
    kriged = Shown(tr("Velocity along the slope"))
    velocity = Step("kriging", INPUT=along, FIELD="v_slope", GRID=DEM, OUTPUT=kriged)
    rainfall = Step(
        "kriging",
        RAINFALL.label,
        INPUT=gauges,
        FIELD=measured,
        GRID=DEM,
        BACKGROUND=RAINFALL,
        TILE_SIZE=0,
        NAME="rainfall",
    )
    curvatures = Terrain.PLAN_CURVATURE, Terrain.PROFILE_CURVATURE
    stack = stacked(
        terrain(*curvatures, Terrain.TWI, Terrain.SPI, Terrain.LANDFORM),
        *distances(),
        distance(mines, tr("Distance to mines")),
        *(category(GEOLOGY, LITHOLOGY), rainfall, NDVI),
    )
    report = Shown(tr("Frequency ratio report"))
    ratios = Step("frequencyratio", FACTORS=stack, INVENTORY=INVENTORY, AREA=AREA, REPORT=report)
    data = sampled(stack, DRAWS=draws)
    how = {"VELOCITY": velocity, "ENCODING": Encoding.FR_RANK}
    comparison = compared(data, **how, MODEL_TYPES=types, TRANSFORMS=[Transform.MIN_MAX])
    network = Step(
        "train",
        **data | how,
        MODEL_TYPE=ModelType.ATTENTION_NETWORK,
        TRANSFORM=Transform.MIN_MAX,
        FOLDS=FOLDS,
        MODEL=Shown(tr("Model")),
        REPORT=Shown(tr("Report")),
    )
    layers = [FAULTS, RIVERS, ROADS, mines, GEOLOGY, LITHOLOGY, RAINFALL, gauges, measured, NDVI]
    return Workflow(
        tr("Zunyi: a network constrained by InSAR"),
        tr(
            "Follows the study of Zunyi, China. It projects InSAR velocities onto the slope and "
            "kriges them. They constrain the training of an attention network on 16 factors, "
            "which makes the map. It is compared with five other models, and explained by SHAP. "
            "It needs torch."
        ),
        [*SURVEY, tracks, *layers, LAND_COVER, draws, types, SETTINGS, FOLDS, EXPLAINED_ROWS],
        [
            ratios,
            screened(data, 10, 0.8),
            comparison,
            explained(network),
            mapped(network, stack)[1],
        ],
    )


def model_files() -> dict[str, str]:
    """The text of each file, by its name. The provider must be loaded."""
    papers = bijie, cameron, himalaya, zhenba, zunyi
    return {f"{paper.__name__}.model3": paper().text(GROUP) for paper in papers}


if __name__ == "__main__":
    application = QgsApplication([], False)
    application.initQgis()
    plugin = landslide_susceptibility.classFactory(None)
    plugin.initProcessing()
    for name, text in model_files().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
    plugin.unload()
