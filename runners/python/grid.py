"""A tiltbench runner for grid pathfinding. Put your search in `solve`, and leave the rest as it is.

    tiltbench bench rooms --boards 50 --strategies astar --contestant "mine=python3 runner.py"

Standard output belongs to the protocol, so print debug lines to `sys.stderr`.
"""

from __future__ import annotations

import heapq
import sys
import time
import traceback
from typing import NamedTuple


class Map:
    """The rows as text, in which `.`, `G` and `S` can be walked on. Many boards share one."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        # What `prepare` makes: whether each cell is open, with a border of walls all round.
        self.open: list[bool] = []


class Board(NamedTuple):
    """One query. The start and the goal are (x, y), and (0, 0) is the top left cell."""

    map: Map
    start: tuple[int, int]
    goal: tuple[int, int]


maps: dict[str, Map] = {}


def parse_board(line: str) -> Board:
    name, start_x, start_y, goal_x, goal_y, *words = line.split()
    if words:
        maps[name] = Map(words[words.index("map") + 1 :])
    return Board(maps[name], (int(start_x), int(start_y)), (int(goal_x), int(goal_y)))


# The puzzle that this runner takes.
PUZZLE = "grid"

# What `solve` promises. Empty: a cheapest path whenever there is one. Otherwise "factor=1.5" or
# "factor=any" for dearer paths, and "complete=no" if it may miss one.
PROMISE = ""

# Optional. `solve` may set "expanded", "generated", "duplicates" and "peak-bytes" here.
counters: dict[str, int] = {}

# Whole numbers, so that equal costs compare as equal. The second is the first times the root of 2.
STRAIGHT, DIAGONAL = 1 << 32, 6_074_001_000
MOVES = (
    ("N", 0, -1),
    ("NE", 1, -1),
    ("E", 1, 0),
    ("SE", 1, 1),
    ("S", 0, 1),
    ("SW", -1, 1),
    ("W", -1, 0),
    ("NW", -1, -1),
)


def prepare(board: Board) -> bool:
    """Build here what depends on the map alone, and say whether anything was built."""
    if board.map.open:
        return False
    border = "@" * len(board.map.rows[0])
    rows = (border, *board.map.rows, border)
    board.map.open = [cell in ".GS" for row in rows for cell in f"@{row}@"]
    return True


def solve(board: Board, limit: int | None, any_win: bool) -> str | float | None:
    """Return a cheapest path such as "N,NE,E", or just its cost, or None if there is no path.

    A diagonal move needs both cells beside it open. On a grid, `limit` and `any_win` are never set.
    This example is A* with the octile distance.
    """
    is_open, stride = board.map.open, len(board.map.rows[0]) + 2
    start, goal = ((y + 1) * stride + x + 1 for x, y in (board.start, board.goal))

    def octile(cell: int) -> int:
        across, down = abs(cell % stride - goal % stride), abs(cell // stride - goal // stride)
        return min(across, down) * DIAGONAL + abs(across - down) * STRAIGHT

    # For each cell that was met: its least cost, and the cell and the move that led there.
    known = {start: (0, start, "")}
    heap = [(octile(start), 0, start)]
    counters["expanded"] = 0
    while heap:
        _, negated_cost, cell = heapq.heappop(heap)
        if cell == goal:
            path = []
            while cell != start:
                _, cell, name = known[cell]
                path.append(name)
            return ",".join(reversed(path))
        if -negated_cost > known[cell][0]:
            continue
        counters["expanded"] += 1
        for name, right, down in MOVES:
            to = cell + down * stride + right
            if is_open[to] and is_open[cell + right] and is_open[to - right]:
                cost = (DIAGONAL if right and down else STRAIGHT) - negated_cost
                if to not in known or cost < known[to][0]:
                    known[to] = (cost, cell, name)
                    heapq.heappush(heap, (cost + octile(to), -cost, to))
    return None
