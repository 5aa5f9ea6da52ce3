from ...lsm_plugin.host.algorithm import Algorithm
from ...lsm_plugin.host.explaining import evaluations, other_model
from ...lsm_plugin.host.layers import Field, Vector
from ...lsm_plugin.host.outputs import FeatureOutput, ReportOutput
from ...lsm_plugin.host.parameters import Integer, seed
from ...lsm_plugin.host.prediction import accept_mismatch, factor_stack, trained_model
from ...lsm_plugin.host.styles import INDEX_RAMP, Graduated
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress


class ExplainSite(Algorithm):
    title = tr("Explain sites")
    keywords = tr("explain,why,SHAP,LIME,waterfall,local")
    about = tr(
        "Says in a sentence why each site has its index, with a SHAP waterfall (Lundberg and Lee "
        "2017) and LIME (Ribeiro et al. 2016).\n\n"
        "A polygon is explained at its most susceptible cell. Sites off the stack or on no-data "
        "are listed as such."
    )

    MODEL = trained_model()
    FACTORS = factor_stack()
    SITES = Vector(tr("Sites"), tr("The places to explain."))
    NAME_FIELD = Field(
        tr("Field with the sites' names"), tr("Default: one called name or id."), "SITES"
    ).optional()
    OTHER_MODEL = other_model().optional()
    SITES_DRAWN = Integer(
        tr("Sites to draw"), tr("The report has figures for this many, highest first."), 12, 0, 500
    ).advanced()
    ACCEPT_MISMATCH = accept_mismatch()
    EVALUATIONS = evaluations()
    SEED = seed()
    OUTPUT = FeatureOutput(
        tr("Explained sites"),
        tr("The sites, with their sentence and each factor's value, SHAP value and LIME weight."),
        style=Graduated("susceptibility", INDEX_RAMP, 5),
    )
    REPORT = ReportOutput(tr("The sentences, waterfalls and LIME weights.")).optional()

    def execute(self, progress: Progress) -> None:
        from ...lsm_plugin.explain.site_cells import site_names
        from ...lsm_plugin.explain.sites import explain_sites
        from ...lsm_plugin.geodata.stack import Stack
        from ...lsm_plugin.geodata.vector_reader import read_features
        from ...lsm_plugin.geodata.vector_writer import write_features
        from ...lsm_plugin.models.model_file import load_model

        explaining, writing = progress.split(1, 1)
        features = read_features(self.SITES, progress=progress.still())
        names = site_names(features, self.NAME_FIELD)
        sites = explain_sites(
            load_model(self.MODEL),
            Stack.open(self.FACTORS),
            features,
            explaining,
            load_model(self.OTHER_MODEL) if self.OTHER_MODEL else None,
            self.SEED,
            self.EVALUATIONS,
            self.ACCEPT_MISMATCH,
        )
        write_features(self.OUTPUT, sites.to_features(), progress.still())
        if self.REPORT:
            from ...lsm_plugin.report.site_report import write_site_report

            write_site_report(self.REPORT, sites, names, self.SITES_DRAWN, writing)
