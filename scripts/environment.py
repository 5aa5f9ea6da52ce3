"""Build a development environment when it is missing, and print its prefix.

    python3 scripts/environment.py NAME [GROUP...]

Programs come from conda-forge and libraries from PyPI, on top. A GROUP is `runtime` or one of
pyproject.toml's dependency groups.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "landslide-susceptibility")
OPENBLAS = "libblas=*=*openblas"  # with MKL, qgis_process does not start
QGIS = ["python=3.12", "qgis=3.44", OPENBLAS, "pip"]
CORE = (ROOT / ".python-version").read_text().strip()
# Left to itself, conda picks the free-threaded build, for which PyKrige has no wheel.
CORE_PYTHON = [f"python={CORE}", f"python_abi=*=*_cp{CORE.replace('.', '')}"]
PROGRAMS = {
    "qgis": [*QGIS, "parallel"],
    "stock": QGIS,  # never gets libraries: what a new user has
    "core": [*CORE_PYTHON, "gdal", "libgdal-netcdf", OPENBLAS, "pip"],
}
RATTLER = """
import asyncio, sys, rattler

async def create(prefix, *specs):
    machine = rattler.VirtualPackage.detect()
    specs = [spec.replace("=*=", " * ") for spec in specs]  # its way to name a build
    records = await rattler.solve(["conda-forge"], specs, virtual_packages=machine)
    await rattler.install(records, prefix, show_progress=False)

asyncio.run(create(*sys.argv[1:]))
"""


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=sys.stderr, stdin=subprocess.DEVNULL)


def digest(specs: list[str]) -> str:
    return hashlib.sha256("\n".join(specs).encode()).hexdigest()[:10]


def create(prefix: Path, specs: list[str]) -> None:
    shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted build left
    if conda := next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None):
        run(
            conda, "create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", *specs
        )
        return
    with tempfile.TemporaryDirectory() as venv:
        run(sys.executable, "-m", "venv", venv)
        run(f"{venv}/bin/python", "-m", "pip", "install", "-q", "py-rattler")
        run(f"{venv}/bin/python", "-c", RATTLER, prefix, *specs)


def requirements(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups: dict[str, list[str]] = project["dependency-groups"]
    return (groups | {"runtime": project["project"]["dependencies"]})[group]


def ensure(name: str, groups: list[str]) -> Path:
    prefix = CACHE / f"{name}-{digest(PROGRAMS[name])}"
    stamps = {group: prefix / f".{group}-{digest(requirements(group))}" for group in groups}
    built = prefix / ".built"
    if all(stamp.exists() for stamp in [built, *stamps.values()]):
        return prefix
    CACHE.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not built.exists():
            print(f"Building the {name} environment in {prefix}", file=sys.stderr)
            create(prefix, PROGRAMS[name])
            built.touch()
        for group, stamp in stamps.items():
            if not stamp.exists():
                print(f"Installing the {group} libraries", file=sys.stderr)
                pip = ["-Im", "pip", "install", "-qqU", "--only-binary=:all:"]
                run(prefix / "bin/python", *pip, "--root-user-action=ignore", *requirements(group))
                stamp.touch()
    return prefix


if __name__ == "__main__":
    print(ensure(sys.argv[1], sys.argv[2:]))
