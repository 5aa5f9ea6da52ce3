"""Whole runs of `insarvelocity` on 98 dates: time and memory at ten times the pixels.

A size of 2,000 also runs, but simulating and measuring it takes over 5 minutes and 7 GB of disk.
"""

import shutil

from benchmarks.timing import Row, qgis_process
from tests.radar_scene import Scene


def run(scene, folder):
    outputs = {"OUTPUT": folder / "points.gpkg", "REPORT": folder / "report.html"}
    cost = qgis_process("insarvelocity", **scene.write(folder), **outputs)
    shutil.rmtree(folder)
    return cost


def measure(folder, sizes=(360, 1140)):
    run(Scene(size=48), folder / "warm")
    for size in sizes:
        job = f"insarvelocity, 98 simulated dates of {size:,} × {size:,} pixels"
        yield Row(job, run(Scene(size=size, dates=98), folder / str(size)))
