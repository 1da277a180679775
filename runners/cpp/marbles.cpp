// A tiltbench runner in C++17. Put your search in `solve`, and leave the rest as it is.
//
//     g++ -O2 -std=c++17 runner.cpp -o runner
//     tiltbench bench --suite quick --contestant mine=./runner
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
#include <unordered_set>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>

#include <ctime>
#endif

namespace {

// A cell is `row * cols + column`, an index into `tiles`. A tile is one of # . O R B.
struct Board {
    int rows = 0;
    int cols = 0;
    std::string tiles;
    int red = 0;
    int blue = 0;
    int hole = 0;
};

Board parse_board(const std::string& line) {
    Board board;
    std::istringstream words(line);
    for (std::string row; words >> row; ++board.rows) {
        board.cols = static_cast<int>(row.size());
        board.tiles += row;
    }
    board.red = static_cast<int>(board.tiles.find('R'));
    board.blue = static_cast<int>(board.tiles.find('B'));
    board.hole = static_cast<int>(board.tiles.find('O'));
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
constexpr const char* kPuzzle = "marbles";

// What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
// "factor=any" for longer paths, and "complete=no" if it may miss one.
constexpr const char* kPromise = "";

// Optional. Build here what depends on the size alone, and say whether anything was built.
bool prepare(const Board& /*board*/) { return false; }

// Returns a shortest winning path such as "LDR", or just its length such as "3", or "none".
// This example is a breadth-first search.
std::string solve(const Board& board, const Question& question, Counters& counters) {
    struct Node {
        int red, blue, depth;
        std::size_t parent;
        char letter;
    };
    const auto roll = [&board](int cell, int step) {
        while (cell != board.hole && board.tiles[cell + step] != '#') {
            cell += step;
        }
        return cell;
    };
    const auto key = [](std::uint32_t red, std::uint32_t blue) { return red << 16U | blue; };
    const std::array<int, 4> steps = {-board.cols, board.cols, -1, 1};
    const std::array<char, 4> letters = {'U', 'D', 'L', 'R'};

    std::vector<Node> queue = {{board.red, board.blue, 0, 0, ' '}};
    std::unordered_set<std::uint32_t> seen = {key(board.red, board.blue)};
    counters.expanded = 0;
    for (std::size_t head = 0; head < queue.size() && queue[head].depth != question.limit; ++head) {
        const Node node = queue[head];
        counters.expanded = head + 1;
        for (std::size_t way = 0; way < steps.size(); ++way) {
            int red = roll(node.red, steps[way]);
            int blue = roll(node.blue, steps[way]);
            if (blue == board.hole) {
                continue;
            }
            if (red == board.hole) {
                std::string backward(1, letters[way]);
                for (std::size_t at = head; at != 0; at = queue[at].parent) {
                    backward += queue[at].letter;
                }
                return {backward.rbegin(), backward.rend()};
            }
            if (red == blue) {
                const bool red_is_behind = std::abs(red - node.red) > std::abs(blue - node.blue);
                (red_is_behind ? red : blue) -= steps[way];
            }
            if (seen.insert(key(red, blue)).second) {
                queue.push_back({red, blue, node.depth + 1, head, letters[way]});
            }
        }
    }
    return "none";
}
