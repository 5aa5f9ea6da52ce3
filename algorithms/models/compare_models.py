from ...lsm_plugin.host import model_settings
from ...lsm_plugin.host.algorithm import Algorithm, Results
from ...lsm_plugin.host.model_settings import ModelSettings, ValidationSettings
from ...lsm_plugin.host.outputs import FolderOutput, ReportOutput, model_output, table_output
from ...lsm_plugin.host.parameters import Choices, Matrix, seed
from ...lsm_plugin.host.training_data import TrainingData
from ...lsm_plugin.models.options import ModelType, Transform, model_labels, transform_labels
from ...lsm_plugin.runtime.errors import LsmError
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress
from ...lsm_plugin.training.choosing import settings_by_type


class CompareModels(TrainingData, ModelSettings, ValidationSettings, Algorithm):
    title = tr("Compare models")
    keywords = tr("benchmark,model selection,transforms,cross-validation,AUC,ROC")
    about = tr(
        "Scores each model with each transform on the same spatial folds, and says which "
        "differences exceed the noise. A velocity goes to the attention network alone.\n\n"
        "The best of many scores is partly luck. AUC_SPATIAL allows for that: each fold scores "
        "the candidate that the other folds prefer."
    )

    MODEL_TYPES = Choices(
        tr("Model types"),
        tr("A velocity adds the attention network."),
        model_labels(),
        [ModelType.RECOMMENDED, ModelType.RANDOM_FOREST, ModelType.XGBOOST, ModelType.LOGISTIC],
    )
    TRANSFORMS = Choices(
        tr("Transforms"),
        tr("Include None to see what each of the others gains."),
        transform_labels(),
        [Transform.NONE],
    )
    SETTINGS = Matrix(
        tr("Model settings"),
        tr("The model type's number, then the library's own name and a value: 2, max_depth, 5."),
        [tr("Model type"), tr("Name"), tr("Value")],
    ).advanced()
    SEED = seed()
    OUTPUT = table_output(tr("Comparison"), tr("One row for each candidate, the best first."))
    MODEL = model_output(tr("The best candidate, fitted on all the samples.")).optional()
    REPORT = ReportOutput(tr("The ranking, curves, metrics and classes.")).optional()
    ALL_MODELS = (
        FolderOutput(tr("All models"), tr("A model file for each candidate."))
        .on_request()
        .optional()
    )
    AUC_SPATIAL = model_settings.auc_spatial()

    def check(self) -> None:
        super().check()
        if not (self.plan().folds and self.MODEL_TYPES and self.TRANSFORMS):
            raise LsmError(tr("A comparison needs at least 2 folds, 1 model type and 1 transform."))
        self.rows = settings_by_type(self.MODEL_TYPES, self.SETTINGS, self.VELOCITY is not None)

    def execute(self, progress: Progress) -> Results:
        from ...lsm_plugin.workflows.compare_models import compare_models

        reading, comparing = progress.split(1, 20)
        specs = [self.spec(*item, how) for item in self.rows.items() for how in self.TRANSFORMS]
        comparison = compare_models(
            self.read_table(reading),
            specs,
            self.plan(),
            self.SEED,
            self.OUTPUT,
            comparing,
            self.MODEL,
            self.ALL_MODELS,
            self.REPORT,
        )
        spatial = comparison.best.validation.design.holdout.is_fair
        return {"AUC_SPATIAL": comparison.chosen_auc if spatial else None}
