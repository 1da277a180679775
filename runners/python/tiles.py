"""A tiltbench runner for sliding tiles. Put your search in `solve`, and leave the rest as it is.

    tiltbench bench eight --boards 50 --strategies idastar --contestant "mine=python3 runner.py"

Standard output belongs to the protocol, so print debug lines to `sys.stderr`.
"""

from __future__ import annotations

import sys
import time
import traceback
from typing import NamedTuple


class Board(NamedTuple):
    """The tiles as they are and as they should be, row by row, with 0 for the blank.

    A cell is `row * cols + column`, an index into both.
    """

    rows: int
    cols: int
    tiles: tuple[int, ...]
    goal: tuple[int, ...]


def parse_board(line: str) -> Board:
    rows, cols, goal, *tiles = line.split()
    numbered = range(1, len(tiles))
    in_order = (0, *numbered) if goal == "blank-first" else (*numbered, 0)
    return Board(int(rows), int(cols), tuple(map(int, tiles)), in_order)


# The puzzle that this runner takes.
PUZZLE = "tiles"

# What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
# "factor=any" for longer paths, and "complete=no" if it may miss one.
PROMISE = ""

# Optional. `solve` may set "expanded", "generated", "duplicates" and "peak-bytes" here.
counters: dict[str, int] = {}


def prepare(board: Board) -> bool:
    """Optional. Build here what depends on the size alone, and say whether anything was built."""
    return False


def solve(board: Board, limit: int | None, any_win: bool) -> str | int | None:
    """Return a shortest path of the blank such as "LDR", or its length, or None if nothing wins.

    The path may have at most `limit` moves. If `any_win` is set, it need not be the shortest.
    This example is IDA* with the Manhattan distance.
    """
    rows, cols, tiles = board.rows, board.cols, list(board.tiles)
    cells = range(len(tiles))
    home = [board.goal.index(tile) for tile in cells]
    # distance[tile][cell] is how far the tile is from its home when it is on that cell.
    distance = [
        [abs(cell // cols - to // cols) + abs(cell % cols - to % cols) for cell in cells]
        for to in home
    ]
    moves = [
        [
            (letter, cell + down * cols + right)
            for letter, down, right in (("U", -1, 0), ("L", 0, -1), ("R", 0, 1), ("D", 1, 0))
            if 0 <= cell // cols + down < rows and 0 <= cell % cols + right < cols
        ]
        for cell in cells
    ]
    start = tiles.index(0)
    counters["expanded"] = counters["generated"] = 0

    # A move swaps two cells and takes the blank one step, so it flips the parity of both terms.
    inversions = sum(home[tiles[a]] > home[tiles[b]] for b in cells for a in range(b))
    if (inversions + distance[0][start]) % 2:
        return None

    def search(blank: int, previous: int, estimate: int, moves_left: int) -> str | None:
        """A path to the goal of at most `moves_left` moves, if there is one."""
        if estimate > moves_left:
            return None
        if estimate == 0:
            return ""
        counters["expanded"] += 1
        for letter, cell in moves[blank]:
            if cell == previous:
                continue
            counters["generated"] += 1
            tile = tiles[cell]
            change = distance[tile][blank] - distance[tile][cell]
            tiles[blank], tiles[cell] = tile, 0
            rest = search(cell, blank, estimate + change, moves_left - 1)
            tiles[blank], tiles[cell] = 0, tile
            if rest is not None:
                return letter + rest
        return None

    manhattan = sum(distance[tile][cell] for cell, tile in enumerate(tiles) if tile != 0)
    threshold = manhattan
    while limit is None or threshold <= limit:
        path = search(start, -1, manhattan, threshold)
        if path is not None:
            return path
        # A move changes the moves made plus the estimate by 0 or 2.
        threshold += 2
    return None
