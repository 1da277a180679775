"""Wrong: it takes the Manhattan distance for the answer."""

import sys

tiles = [int(word) for word in sys.stdin.read().split()]
print(sum(abs(t // 3 - c // 3) + abs(t % 3 - c % 3) for c, t in enumerate(tiles) if t))
