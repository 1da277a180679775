"""A learner's solution to problem 13460 with one mistake in it, for trying `tiltbench judge`."""

import sys
from collections import deque

Cell = tuple[int, int]


def roll(grid: list[str], cell: Cell, way: Cell) -> tuple[Cell, int]:
    (row, col), steps = cell, 0
    while grid[row][col] != "O" and grid[row + way[0]][col + way[1]] != "#":
        row, col, steps = row + way[0], col + way[1], steps + 1
    return (row, col), steps


def fewest_moves(grid: list[str]) -> int:
    where = {tile: (row, col) for row, line in enumerate(grid) for col, tile in enumerate(line)}
    queue = deque([(where["R"], where["B"], 1)])
    seen = {where["R"]}
    while queue and queue[0][2] <= 10:
        red, blue, move = queue.popleft()
        for way in (0, 1), (1, 0), (0, -1), (-1, 0):
            new_red, red_steps = roll(grid, red, way)
            new_blue, blue_steps = roll(grid, blue, way)
            if new_blue == where["O"]:
                continue
            if new_red == where["O"]:
                return move
            if new_red == new_blue:
                behind = (new_red[0] - way[0], new_red[1] - way[1])
                if red_steps > blue_steps:
                    new_red = behind
                else:
                    new_blue = behind
            if new_red not in seen:
                seen.add(new_red)
                queue.append((new_red, new_blue, move + 1))
    return -1


print(fewest_moves(sys.stdin.read().split()[2:]))
