"""Right, but it deepens with no heuristic, and tries every path."""

import sys

Board = tuple[int, ...]
GOAL: Board = tuple(range(9))


def neighbours(board: Board) -> list[Board]:
    blank = board.index(0)
    found: list[Board] = []
    for cell in range(9):
        if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
            tiles = list(board)
            tiles[blank], tiles[cell] = tiles[cell], 0
            found.append(tuple(tiles))
    return found


def wins_within(board: Board, moves: int, before: Board) -> bool:
    children = [child for child in neighbours(board) if child != before] if moves else []
    return board == GOAL or any(wins_within(child, moves - 1, board) for child in children)


def solve(start: Board) -> int:
    return next(moves for moves in range(32) if wins_within(start, moves, ()))


print(solve(tuple(int(word) for word in sys.stdin.read().split())))
