"""Simulated velocities for the InSAR benchmarks."""

import numpy as np

from landslide_susceptibility.lsm_plugin.geodata.features import Features
from landslide_susceptibility.lsm_plugin.geodata.vector_writer import write_features
from tests.files import LEFT, TOP, UTM, write_tif

CELL, TILE = 30, 2000
POINTS_IN_A_TILE = 1450  # the Zunyi paper's 11 million points on about 30,000 km²


def strips(tiles):
    """x, y and velocity for each row of tiles: landslides 200 to 600 m wide, in noise."""
    random, count = np.random.default_rng(0), POINTS_IN_A_TILE * tiles
    for row in range(tiles):
        east, south = TILE * tiles * random.random(count), TILE * (row + random.random(count))
        velocity = random.normal(0, 1, count)
        for _ in range(2):
            x, y = TILE * (0.2 + 0.6 * random.random((2, tiles)))
            radius, speed = random.uniform(100, 300, tiles), random.lognormal(2.5, 0.6, tiles)
            tile = (east // TILE).astype(int)
            squares = (east % TILE - x[tile]) ** 2 + (south % TILE - y[tile]) ** 2
            velocity += speed[tile] * np.exp(-squares / radius[tile] ** 2)
        yield LEFT + east, TOP - south, velocity


def write_points(path, tiles):
    write_features(path, (Features.points("", x, y, UTM, v_slope=v) for x, y, v in strips(tiles)))
    return path


def write_table(path, tiles):
    with path.open("w") as file:
        file.write("x,y,coherence,incidence,heading,velocity\n")
        for strip in strips(tiles):
            rows = "%.2f,%.2f,0.8,38.97,-8.94,%.1f\n" * len(strip[0])
            file.write(rows % tuple(np.column_stack(strip).ravel().tolist()))
    return path


def write_hills(path, tiles):
    metres = np.arange(0, tiles * TILE - CELL / 2, CELL, dtype=np.float32)
    return write_tif(
        path, 1000 + 150 * np.sin(metres / 400) + 150 * np.cos(metres / 500)[:, None], CELL
    )
