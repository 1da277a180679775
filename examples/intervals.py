"""Works out the ratios of time and of nodes, and their intervals, from a run's files, by docs/intervals.md.

Usage: python3 examples/intervals.py RUN WORKLOAD STRATEGY BASELINE
"""

import json
import math
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import t as student

Spread = tuple[float, float]  # A variance, and its degrees of freedom.


def read(file: str, strategy: str) -> pd.DataFrame:
    rows = pd.read_csv(Path(run, file), dtype={"workload": str, "strategy": str})
    return rows[(rows.workload == workload) & (rows.strategy == strategy)]


def low_time(times: pd.Series) -> float:
    n, k = len(times), min(tries, len(times))
    weights = [math.comb(n - i, k - 1) / math.comb(n, k) for i in range(1, n + 1)]
    return math.exp(np.dot(weights, np.log(np.sort(times.clip(lower=0.25)))))


def low_times(slices: pd.DataFrame) -> pd.Series:
    return slices.groupby("slice").time_ns.agg(low_time)


def jackknife(replicates: pd.Series) -> Spread:
    return (len(replicates) - 1) * replicates.var(ddof=0), len(replicates) - 1


def reach(spread: Spread) -> float:
    return float(student.ppf(0.975, max(spread[1], 1))) * math.sqrt(spread[0])


def timing_spread(entries: list[pd.DataFrame]) -> Spread:
    groups = min(blocks, 20)

    def log_ratio_without(group: int) -> float:
        a, b = (rows[(rows.block - 1) * groups // blocks != group] for rows in entries)
        return math.log(low_times(a).sum() / low_times(b).sum())

    variance, freedom = jackknife(pd.Series(map(log_ratio_without, range(groups))))
    for rows in entries:
        lows = low_times(rows)
        freedom = min(freedom, (rows["round"].max() - 1) * lows.sum() ** 2 / (lows**2).sum())
    return variance, freedom * min(1, 2 / tries)


def boards_spread(a: pd.Series, b: pd.Series) -> Spread:
    replicates = ((a.sum() - a) / (b.sum() - b)).map(math.log)
    variance, freedom = jackknife(replicates)
    off = replicates - replicates.mean()
    return variance, min(freedom, max(3, (off**2).sum() ** 2 / (off**4).sum()))


def added(a: Spread, b: Spread) -> Spread:
    return a[0] + b[0], (a[0] + b[0]) ** 2 / (a[0] ** 2 / a[1] + b[0] ** 2 / b[1])


run, workload, *pair = sys.argv[1:]
workloads = json.loads(Path(run, "run.json").read_text(encoding="utf-8"))["workloads"]
[listed] = [each for each in workloads if each["name"] == workload]
blocks, tries = listed["blocks"], listed["timed"][0]["tries"]
slices = [read("slices.csv", strategy).query("control == 0") for strategy in pair]
results = [read("results.csv", strategy).set_index("board") for strategy in pair]
times = [rows.time_ns for rows in results]
if any(len(each) < 10 or each.isna().any() for each in times):
    sys.exit("This example needs ten boards or more, all finished by both strategies.")

ratio = low_times(slices[0]).sum() / low_times(slices[1]).sum()
timing = timing_spread(slices)
narrow = reach(timing)
wide = max(narrow, reach(added(timing, boards_spread(*times))))
print("ratio", ratio)
for name, width in [("ratio", narrow), ("ratio_other_boards", wide)]:
    print(f"{name}_low", ratio / math.exp(width))
    print(f"{name}_high", ratio * math.exp(width))

nodes = [rows.expanded - rows.heuristic_expanded for rows in results]
ratio = nodes[0].sum() / nodes[1].sum()
print("nodes_ratio", ratio)
if not nodes[0].equals(nodes[1]):
    width = reach(boards_spread(*nodes))
    print("nodes_ratio_low", ratio / math.exp(width))
    print("nodes_ratio_high", ratio * math.exp(width))
