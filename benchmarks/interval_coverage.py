"""Coverage of the AUC's 95% interval: `scripts/run python -m benchmarks.interval_coverage`."""

from tests.scenes import coverage

SEEDS = range(300)

if __name__ == "__main__":
    for parents, each in ((250, 1), (30, 10), (12, 20)):
        print(f"| {parents} × {each} | {coverage(parents, each, SEEDS):.1%} |")
