"""The steps of `bench_insar` on ten times the points: the Zunyi paper's 11 million."""

from benchmarks.bench_insar import run_steps


def measure(folder, tiles=88):
    list(run_steps(folder, 2))  # to compile the kernels
    yield from run_steps(folder, tiles)
