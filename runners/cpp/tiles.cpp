// A tiltbench runner for sliding tiles. Put your search in `solve`, and leave the rest as it is.
//
//     g++ -O2 -std=c++17 runner.cpp -o runner
//     tiltbench bench eight --strategies idastar --contestant mine=./runner
//
// Standard output belongs to the protocol, so print debug lines to `std::cerr`.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>

#include <ctime>
#endif

namespace {

// The tiles as they are and as they should be, row by row, with 0 for the blank. A cell is
// `row * cols + column`, an index into both.
struct Board {
    int rows = 0;
    int cols = 0;
    std::vector<int> tiles;
    std::vector<int> goal;
};

Board parse_board(const std::string& line) {
    Board board;
    std::string goal;
    std::istringstream words(line);
    words >> board.rows >> board.cols >> goal;
    const int cells = board.rows * board.cols;
    for (int cell = 0, tile = 0; cell < cells && words >> tile; ++cell) {
        board.tiles.push_back(tile);
        board.goal.push_back(goal == "blank-first" ? cell : (cell + 1) % cells);
    }
    return board;
}

// A path may have at most `limit` moves. With `any_win` it need not be the shortest.
struct Question {
    std::optional<int> limit;
    bool any_win = false;
};

// Optional. What `solve` leaves unset is reported as not measured.
struct Counters {
    std::optional<std::uint64_t> expanded;
    std::optional<std::uint64_t> generated;
    std::optional<std::uint64_t> duplicates;
    std::optional<std::uint64_t> peak_bytes;
};

// The puzzle that this runner takes.
constexpr const char* kPuzzle = "tiles";

// What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
// "factor=any" for longer paths, and "complete=no" if it may miss one.
constexpr const char* kPromise = "";

// Optional. Build here what depends on the size alone, and say whether anything was built.
bool prepare(const Board& /*board*/) { return false; }

// The tables and the depth-first search of the example in `solve`.
struct Search {
    static constexpr int kMostCells = 25;
    static constexpr std::array<char, 4> kLetters = {'U', 'L', 'R', 'D'};

    int cells;
    std::vector<int> tiles;
    std::array<int, kMostCells> home{};
    // distance[tile][cell] is how far the tile is from its home when it is on that cell.
    std::array<std::array<int, kMostCells>, kMostCells> distance{};
    // neighbors[cell][way] is the next cell that way, or -1 at the edge.
    std::array<std::array<int, 4>, kMostCells> neighbors{};
    int start = 0;
    int manhattan = 0;
    std::string backward;
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;

    explicit Search(const Board& board) : cells(board.rows * board.cols), tiles(board.tiles) {
        const int cols = board.cols;
        for (int cell = 0; cell < cells; ++cell) {
            home[board.goal[cell]] = cell;
        }
        for (int cell = 0; cell < cells; ++cell) {
            const int row = cell / cols;
            const int col = cell % cols;
            neighbors[cell] = {row > 0 ? cell - cols : -1, col > 0 ? cell - 1 : -1,
                               col < cols - 1 ? cell + 1 : -1,
                               row < board.rows - 1 ? cell + cols : -1};
            for (int tile = 0; tile < cells; ++tile) {
                distance[tile][cell] =
                    std::abs(row - home[tile] / cols) + std::abs(col - home[tile] % cols);
            }
            if (tiles[cell] == 0) {
                start = cell;
            } else {
                manhattan += distance[tiles[cell]][cell];
            }
        }
    }

    // A move swaps two cells and takes the blank one step, so it flips the parity of both terms.
    [[nodiscard]] bool solvable() const {
        int inversions = 0;
        for (int later = 0; later < cells; ++later) {
            for (int earlier = 0; earlier < later; ++earlier) {
                inversions += home[tiles[earlier]] > home[tiles[later]] ? 1 : 0;
            }
        }
        return (inversions + distance[0][start]) % 2 == 0;
    }

    // Whether the goal is within `moves_left` moves. If so, `backward` has them, the last first.
    // NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the path is long.
    bool reaches_goal(int blank, int previous, int estimate, int moves_left) {
        if (estimate > moves_left) {
            return false;
        }
        if (estimate == 0) {
            return true;
        }
        ++expanded;
        for (std::size_t way = 0; way < kLetters.size(); ++way) {
            const int cell = neighbors[blank][way];
            if (cell < 0 || cell == previous) {
                continue;
            }
            ++generated;
            const int tile = tiles[cell];
            const int change = distance[tile][blank] - distance[tile][cell];
            std::swap(tiles[blank], tiles[cell]);
            const bool found = reaches_goal(cell, blank, estimate + change, moves_left - 1);
            std::swap(tiles[blank], tiles[cell]);
            if (found) {
                backward += kLetters[way];
                return true;
            }
        }
        return false;
    }
};

// Returns a shortest path of the blank such as "LDR", or just its length such as "3", or "none".
// This example is IDA* with the Manhattan distance.
std::string solve(const Board& board, const Question& question, Counters& counters) {
    Search search(board);
    bool found = false;
    if (search.solvable()) {
        const int limit = question.limit.value_or(INT32_MAX);
        // A move changes the moves made plus the estimate by 0 or 2.
        for (int threshold = search.manhattan; !found && threshold <= limit; threshold += 2) {
            found = search.reaches_goal(search.start, -1, search.manhattan, threshold);
        }
    }
    counters.expanded = search.expanded;
    counters.generated = search.generated;
    return found ? std::string(search.backward.rbegin(), search.backward.rend()) : "none";
}
