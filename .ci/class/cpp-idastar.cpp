// IDA* with the Manhattan distance. It cannot tell that a position has no solution.
#include <array>
#include <cstdlib>
#include <iostream>

namespace {
std::array<int, 9> tiles;

int apart(int a, int b) { return std::abs(a / 3 - b / 3) + std::abs(a % 3 - b % 3); }

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the moves that are left.
bool wins(int blank, int before, int estimate, int moves) {
    if (estimate == 0 || estimate > moves) return estimate == 0;
    for (int cell = 0; cell < 9; ++cell) {
        if (cell == before || apart(cell, blank) != 1) continue;
        const int change = apart(tiles[cell], blank) - apart(tiles[cell], cell);
        std::swap(tiles[blank], tiles[cell]);
        if (wins(cell, blank, estimate + change, moves - 1)) return true;
        std::swap(tiles[blank], tiles[cell]);
    }
    return false;
}
}  // namespace

int main() {
    int blank = 0, estimate = 0;
    for (int cell = 0; cell < 9; ++cell) {
        std::cin >> tiles[cell];
        if (tiles[cell] == 0) blank = cell;
        else estimate += apart(tiles[cell], cell);
    }
    int moves = estimate;
    while (!wins(blank, -1, estimate, moves)) ++moves;
    std::cout << moves << '\n';
}
