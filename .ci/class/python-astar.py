"""A* with the Manhattan distance."""

import heapq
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


def estimate(board: Board) -> int:
    return sum(abs(t // 3 - c // 3) + abs(t % 3 - c % 3) for c, t in enumerate(board) if t)


def solve(start: Board) -> int:
    heap, best = [(estimate(start), 0, start)], {start: 0}
    while heap:
        _, moves, board = heapq.heappop(heap)
        if board == GOAL:
            return moves
        for child in neighbours(board):
            if moves + 1 < best.get(child, 99):
                best[child] = moves + 1
                heapq.heappush(heap, (moves + 1 + estimate(child), moves + 1, child))
    return -1


print(solve(tuple(int(word) for word in sys.stdin.read().split())))
