from ...lsm_plugin.factors.options_period import Statistic
from ...lsm_plugin.host import time_span
from ...lsm_plugin.host.algorithm import Algorithm
from ...lsm_plugin.host.layers import Rasters, grid
from ...lsm_plugin.host.outputs import RasterOutput
from ...lsm_plugin.host.parameters import Choice, Text
from ...lsm_plugin.runtime.i18n import tr
from ...lsm_plugin.runtime.progress import Progress


class PeriodFactor(Algorithm):
    title = tr("Period factor")
    keywords = tr("rainfall,precipitation,mean annual,time series,netcdf")
    about = tr(
        "Sums up dated rasters over a period, as the Himalaya study does for rainfall and NDVI. "
        "Dates come from a NetCDF time axis, the bands' names or the files' names.\n\n"
        "An annual total adds up the mean of each calendar month, so that a missing month does "
        "not lower it. The log names every gap."
    )

    INPUT = Rasters(
        tr("Dated rasters"),
        tr("Files or bands with dates in their names, or NetCDF."),
        required=True,
    )
    START = time_span.start()
    END = time_span.end()
    STATISTIC = Choice(
        tr("Statistic"),
        tr("The mean suits NDVI, and the mean annual total suits rainfall."),
        {Statistic.MEAN: tr("Mean"), Statistic.ANNUAL_TOTAL: tr("Mean annual total")},
    )
    UNIT = Text(
        tr("Unit of the rasters"),
        tr("Such as mm, mm/day or 0.001 mm/hr. Default: the unit that the rasters state."),
        "",
    )
    GRID = grid().optional()
    NAME = Text(tr("Factor name"), tr("Default: period_mean or annual_total."), "")
    OUTPUT = RasterOutput(tr("Period factor"), tr("In the rasters' unit; a total is for one year."))

    def check(self) -> None:
        self.span = time_span.span(self.START, self.END)

    def execute(self, progress: Progress) -> None:
        from ...lsm_plugin.factors.period_means import period_factor
        from ...lsm_plugin.geodata.stack import Stack

        rasters = [Stack.open(source) for source in progress.still().each(self.INPUT)]
        target = Stack.open(self.GRID).grid if self.GRID else None
        period_factor(
            rasters, *self.span, self.STATISTIC, self.NAME, self.OUTPUT, progress, target, self.UNIT
        )
