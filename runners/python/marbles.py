"""A tiltbench runner in Python. Put your search in `solve`, and leave the rest as it is.

    tiltbench bench --suite quick --contestant "mine=python3 runner.py"

Standard output belongs to the protocol, so print debug lines to `sys.stderr`.
"""

from __future__ import annotations

import sys
import time
import traceback
from typing import NamedTuple


class Board(NamedTuple):
    """The rows as text, such as "#R.BO#", and the (row, column) of each piece."""

    rows: tuple[str, ...]
    red: tuple[int, int]
    blue: tuple[int, int]
    hole: tuple[int, int]


def parse_board(line: str) -> Board:
    rows = tuple(line.split())
    tiles = "".join(rows)
    red, blue, hole = (divmod(tiles.index(piece), len(rows[0])) for piece in "RBO")
    return Board(rows, red, blue, hole)


# The puzzle that this runner takes.
PUZZLE = "marbles"

# What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
# "factor=any" for longer paths, and "complete=no" if it may miss one.
PROMISE = ""

# Optional. `solve` may set "expanded", "generated", "duplicates" and "peak-bytes" here.
counters: dict[str, int] = {}


def prepare(board: Board) -> bool:
    """Optional. Build here what depends on the size alone, and say whether anything was built."""
    return False


def solve(board: Board, limit: int | None, any_win: bool) -> str | int | None:
    """Return a shortest winning path such as "LDR", or just its length, or None if nothing wins.

    The path may have at most `limit` moves. If `any_win` is set, it need not be the shortest.
    This example is a breadth-first search.
    """

    def roll(cell: tuple[int, int], down: int, right: int) -> tuple[tuple[int, int], int]:
        row, col = cell
        steps = 0
        while board.rows[row + down][col + right] != "#" and board.rows[row][col] != "O":
            row, col, steps = row + down, col + right, steps + 1
        return (row, col), steps

    queue = [(board.red, board.blue, "")]
    seen = {(board.red, board.blue)}
    counters["expanded"] = 0
    for red, blue, path in queue:
        if len(path) == limit:
            break
        counters["expanded"] += 1
        for letter, down, right in (("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)):
            new_red, red_steps = roll(red, down, right)
            new_blue, blue_steps = roll(blue, down, right)
            if new_blue == board.hole:
                continue
            if new_red == board.hole:
                return path + letter
            if new_red == new_blue:
                behind = (new_red[0] - down, new_red[1] - right)
                if red_steps > blue_steps:
                    new_red = behind
                else:
                    new_blue = behind
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, path + letter))
    return None
