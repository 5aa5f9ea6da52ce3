import shutil
import subprocess
import sys

from landslide_susceptibility.lsm_plugin.runtime import kernels

HELPER = "from .kernels import kernel\n@kernel\ndef helper(): return {}\n"
MAIN = """from .constants import STEP
from .helper import helper
from .kernels import KNOWN_NUMBA, kernel
@kernel
def main(): return helper() + STEP
print(main(), len(main.stats.cache_hits))
import sys, numba
if main.stats.cache_hits and numba.__version__.startswith(KNOWN_NUMBA):
    assert "scipy.linalg" not in sys.modules
"""


def test_a_change_in_another_file_leaves_no_stale_kernel(tmp_path):
    (package := tmp_path / "package").mkdir()
    shutil.copy(kernels.__file__, package)
    (package / "main.py").write_text(MAIN)

    def result_and_hits(helper, step):
        (package / "helper.py").write_text(HELPER.format(helper))
        (package / "constants.py").write_text(f"STEP = {step}")
        command = [sys.executable, "-B", "-m", "package.run"]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    (package / "run.py").write_text("from . import main")
    runs = [result_and_hits(*given) for given in [(1, 10), (1, 10), (2, 10), (2, 20)]]
    assert runs == ["11 0", "11 1", "12 0", "22 0"]
