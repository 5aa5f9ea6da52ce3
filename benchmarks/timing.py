"""Clocks and result rows. Each `bench_*.py` has `measure(folder)`, which yields rows."""

import subprocess
import sys
import time
from dataclasses import dataclass

HEADER = """\
| Job | Ours (s) | Peer | Peer (s) | Ratio | Target | Peak (MB) |
|---|--:|---|--:|--:|--:|--:|"""
# A small parent, since a child's peak memory starts from that of the process that forked it.
WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
sys.exit(code)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float | None = None

    def times(self, factor):
        """Scaled up from a sample. Say so in the peer's name."""
        return Cost(self.seconds * factor, self.megabytes)


@dataclass(frozen=True)
class Row:
    job: str
    ours: Cost
    peer_name: str = ""
    peer: Cost | None = None
    target: float | None = None  # the least ratio

    def __str__(self):
        ratio = self.peer and self.peer.seconds / self.ours.seconds
        missed = " (missed)" if self.target and ratio < self.target else ""
        cells = [
            self.job,
            f"{self.ours.seconds:.2f}",
            self.peer_name,
            f"{self.peer.seconds:.2f}" if self.peer else "",
            f"{ratio:.3g}x" if ratio else "",
            f"{self.target:g}x{missed}" if self.target else "",
            f"{self.ours.megabytes:.0f}" if self.ours.megabytes else "",
        ]
        return f"| {' | '.join(cells)} |"


def clock(work, repeats=1):
    """The best time of a call in this process."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return Cost(min(times))


def process(*command):
    """The time and peak memory of a whole process."""
    watched = [sys.executable, "-c", WATCHER, *map(str, command)]
    done = subprocess.run(watched, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def qgis_process(name, repeats=1, **parameters):
    """The best of whole `qgis_process` runs. Run a small input first, to compile the kernels."""
    arguments = [
        f"{key}={item}"
        for key, value in parameters.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    command = "qgis_process", "run", name if ":" in name else f"lsm:{name}", "--", *arguments
    return min((process(*command) for _ in range(repeats)), key=lambda cost: cost.seconds)
