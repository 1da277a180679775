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


# What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
# "factor=any" for longer paths, and "complete=no" if it may miss one.
PROMISE = ""

# Optional. `solve` may set "expanded", "generated", "duplicates" and "peak-bytes" here.
counters: dict[str, int] = {}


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


# The rest speaks version 1 of the runner protocol.


def parse_board(line: str) -> Board:
    rows = tuple(line.split())
    tiles = "".join(rows)
    red, blue, hole = (divmod(tiles.index(piece), len(rows[0])) for piece in "RBO")
    return Board(rows, red, blue, hole)


def answer_word(answer: str | int | None) -> str:
    return "none" if answer is None else str(answer)


def thread_usage() -> tuple[int, int] | None:
    """This thread's processor time, and how often it has waited of its own accord."""
    if sys.platform != "linux":
        return None
    import resource

    this_thread = 1  # RUSAGE_THREAD, which PyPy has no name for
    return time.thread_time_ns(), resource.getrusage(this_thread).ru_nvcsw


class Problem:
    def __init__(self, goal: str, limit: str, boards: list[Board]) -> None:
        self.any_win = goal == "any"
        self.limit = None if limit == "none" else int(limit)
        self.boards = boards

    def answer(self, index: int) -> str:
        counters.clear()
        word = answer_word(solve(self.boards[index], self.limit, self.any_win))
        return " ".join([word, *(f"{key}={value}" for key, value in counters.items())])

    def time(self, indices: list[int], repeats: int, own_share: bool) -> str:
        """The nanoseconds and the answers. `own_share` leaves out other processes' turns."""
        boards = [self.boards[index] for index in indices for _ in range(repeats)]
        limit, any_win = self.limit, self.any_win
        before = thread_usage() if own_share else None
        start = time.perf_counter_ns()
        answers = [solve(board, limit, any_win) for board in boards]
        elapsed = time.perf_counter_ns() - start
        after = thread_usage() if own_share else None
        if before and after and before[1] == after[1]:
            elapsed = min(elapsed, after[0] - before[0])
        return " ".join([str(elapsed), *map(answer_word, answers[repeats - 1 :: repeats])])

    def reply(self, request: str, numbers: list[int]) -> str:
        if request == "solve":
            return "answer " + self.answer(numbers[0])
        repeats, *indices = numbers
        if request == "time":
            return "timed " + self.time(indices, repeats, own_share=True)
        times = [self.time([index], repeats, own_share=False) for index in indices]
        return " ".join(["timed-each", *times])


def main() -> None:
    problem = Problem("shortest", "none", [])
    for line in sys.stdin:
        request, *words = line.split()
        if request == "hello":
            # PyPy compiles as it runs, and needs time to settle.
            reply = "ready 1 warm-up-ms=1000" if sys.implementation.name == "pypy" else "ready 1"
            reply += " " + PROMISE
        elif request == "problem":
            boards = [parse_board(sys.stdin.readline()) for _ in range(int(words[2]))]
            problem = Problem(words[0], words[1], boards)
            reply = "ok"
        else:
            try:
                reply = problem.reply(request, [int(word) for word in words])
            except Exception as error:  # noqa: BLE001 - one bad board must not end the race
                traceback.print_exc()
                reply = "error " + " ".join(f"{type(error).__name__}: {error}".split())
        print(reply, flush=True)


if __name__ == "__main__":
    main()
