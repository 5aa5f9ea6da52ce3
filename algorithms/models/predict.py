from ...lsm_plugin.host.algorithm import Algorithm, Results
from ...lsm_plugin.host.outputs import NumberResult, RasterOutput
from ...lsm_plugin.host.prediction import (
    accept_mismatch,
    applicability_output,
    factor_stack,
    tile_extent,
    trained_model,
    uncertainty_output,
)
from ...lsm_plugin.host.styles import INDEX_RAMP
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress


class Predict(Algorithm):
    title = tr("Predict a map")
    keywords = tr("susceptibility,apply,model,index,uncertainty,applicability,tiles")
    about = tr(
        "Applies a model to every cell of a factor stack. The index runs from 0 to 1 and ranks "
        "ground: it is not a probability of failure.\n\n"
        "Factors are matched by name, and categories by label. A cell that lacks a factor is "
        "no-data. A category unseen in training gets the highest index of any known category. "
        "The area of applicability follows Meyer and Pebesma (2021)."
    )

    MODEL = trained_model()
    FACTORS = factor_stack()
    EXTENT = tile_extent().optional()
    ACCEPT_MISMATCH = accept_mismatch()
    OUTPUT = RasterOutput(tr("Susceptibility index"), tr("From 0 to 1."), INDEX_RAMP)
    UNCERTAINTY = uncertainty_output().on_request().optional()
    APPLICABILITY = applicability_output().on_request().optional()
    OUTSIDE_SHARE = NumberResult(tr("Share of the map outside the area of applicability"))

    def execute(self, progress: Progress) -> Results:
        from ...lsm_plugin.geodata.stack import Stack
        from ...lsm_plugin.models.mapping import predict_map
        from ...lsm_plugin.models.model_file import load_model

        counts = predict_map(
            load_model(self.MODEL),
            Stack.open(self.FACTORS),
            self.OUTPUT,
            progress,
            self.EXTENT,
            self.UNCERTAINTY,
            self.APPLICABILITY,
            self.ACCEPT_MISMATCH,
        )
        return {"OUTSIDE_SHARE": counts.outside_share}
