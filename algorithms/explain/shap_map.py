from ...lsm_plugin.host.algorithm import Algorithm, Results
from ...lsm_plugin.host.explaining import evaluations
from ...lsm_plugin.host.outputs import NumberResult, RasterOutput
from ...lsm_plugin.host.parameters import Number, seed
from ...lsm_plugin.host.prediction import accept_mismatch, factor_stack, tile_extent, trained_model
from ...lsm_plugin.host.styles import SIGNED_RAMP
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress


class ShapMap(Algorithm):
    title = tr("SHAP map")
    keywords = tr("explain,shapley,dominant factor,contribution,tiles")
    about = tr(
        "Maps how much each factor raises or lowers every cell, as SHAP values (Lundberg and Lee "
        "2017), and which factor raises it most.\n\n"
        "For a random forest, the base value plus the bands is the index. For the other models it "
        "is the log-odds of the index. The log states the expected time: networks and the support "
        "vector machine are slow, so give them an extent or a larger cell size."
    )

    MODEL = trained_model()
    FACTORS = factor_stack()
    EXTENT = tile_extent().optional()
    CELL_SIZE = Number(
        tr("Cell size (m)"),
        tr("A multiple of the stack's. Each larger cell explains the cell at its centre."),
        least=0,
    ).optional()
    ACCEPT_MISMATCH = accept_mismatch()
    EVALUATIONS = evaluations()
    SEED = seed()
    OUTPUT = RasterOutput(tr("SHAP values"), tr("One band for each factor."), SIGNED_RAMP)
    DOMINANT = RasterOutput(
        tr("Dominant factor"), tr("The factor that raises each cell most.")
    ).optional()
    BASE_VALUE = NumberResult(tr("Base value"))

    def execute(self, progress: Progress) -> Results:
        from ...lsm_plugin.explain.shap_map import shap_map
        from ...lsm_plugin.geodata.stack import Stack
        from ...lsm_plugin.models.model_file import load_model

        base = shap_map(
            load_model(self.MODEL),
            Stack.open(self.FACTORS),
            self.OUTPUT,
            progress,
            self.DOMINANT,
            self.EXTENT,
            self.CELL_SIZE,
            self.SEED,
            self.EVALUATIONS,
            self.ACCEPT_MISMATCH,
        )
        return {"BASE_VALUE": base}
