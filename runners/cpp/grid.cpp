// A tiltbench runner for grid pathfinding. Put your search in `solve`, and leave the rest as it is.
//
//     g++ -O2 -std=c++17 runner.cpp -o runner
//     tiltbench bench rooms --strategies astar --contestant mine=./runner
//
// Standard output belongs to the protocol, so print debug lines to `std::cerr`.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>

#include <ctime>
#endif

namespace {

// The rows as text, in which '.', 'G' and 'S' can be walked on. Many boards share one.
struct Map {
    std::vector<std::string> rows;
    // What `prepare` makes: whether each cell is open, with a border of walls all round.
    std::vector<std::uint8_t> open;
};

// One query. The cell (0, 0) is the top left one.
struct Board {
    std::shared_ptr<Map> map;
    int start_x = 0;
    int start_y = 0;
    int goal_x = 0;
    int goal_y = 0;
};

Board parse_board(const std::string& line) {
    static std::map<std::string, std::shared_ptr<Map>> maps;
    Board board;
    std::string name;
    std::istringstream words(line);
    words >> name >> board.start_x >> board.start_y >> board.goal_x >> board.goal_y;
    bool is_past_header = false;
    for (std::string word; words >> word;) {
        if (is_past_header) {
            maps[name]->rows.push_back(word);
        } else if (word == "map") {
            is_past_header = true;
            maps[name] = std::make_shared<Map>();
        }
    }
    board.map = maps.at(name);
    return board;
}

// On a grid, neither is ever set.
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
constexpr const char* kPuzzle = "grid";

// What `solve` promises. Empty: a cheapest path whenever there is one. Otherwise "factor=1.5" or
// "factor=any" for dearer paths, and "complete=no" if it may miss one.
constexpr const char* kPromise = "";

// Build here what depends on the map alone, and say whether anything was built.
bool prepare(const Board& board) {
    Map& map = *board.map;
    if (!map.open.empty()) {
        return false;
    }
    const std::size_t stride = map.rows[0].size() + 2;
    map.open.resize(stride * (map.rows.size() + 2));
    for (std::size_t y = 0; y < map.rows.size(); ++y) {
        for (std::size_t x = 0; x < map.rows[y].size(); ++x) {
            const char cell = map.rows[y][x];
            map.open[(y + 1) * stride + x + 1] = cell == '.' || cell == 'G' || cell == 'S' ? 1 : 0;
        }
    }
    return true;
}

// Whole numbers, so that equal costs compare as equal. The second is the first times the root of 2.
constexpr std::int64_t kStraight = std::int64_t{1} << 32;
constexpr std::int64_t kDiagonal = 6'074'001'000;

struct Move {
    const char* name;
    int right;
    int down;
};

constexpr std::array<Move, 8> kMoves = {{{"N", 0, -1},
                                         {"NE", 1, -1},
                                         {"E", 1, 0},
                                         {"SE", 1, 1},
                                         {"S", 0, 1},
                                         {"SW", -1, 1},
                                         {"W", -1, 0},
                                         {"NW", -1, -1}}};

// The path to `cell`, given the move that led to each cell on it.
std::string path_to(int cell, int start, int stride, const std::vector<std::uint8_t>& last_moves) {
    std::vector<const char*> backward;
    while (cell != start) {
        const Move& move = kMoves[last_moves[cell]];
        backward.push_back(move.name);
        cell -= move.down * stride + move.right;
    }
    std::string path;
    for (auto name = backward.rbegin(); name != backward.rend(); ++name) {
        path.append(path.empty() ? "" : ",").append(*name);
    }
    return path;
}

// Returns a cheapest path such as "N,NE,E", or just its cost such as "3.414214", or "none".
// A diagonal move needs both cells beside it open. This example is A* with the octile distance.
std::string solve(const Board& board, const Question& /*question*/, Counters& counters) {
    const std::vector<std::uint8_t>& open = board.map->open;
    const int stride = static_cast<int>(board.map->rows[0].size()) + 2;
    const int start = (board.start_y + 1) * stride + board.start_x + 1;
    const int goal = (board.goal_y + 1) * stride + board.goal_x + 1;
    const auto octile = [&](int cell) {
        const int across = std::abs(cell % stride - goal % stride);
        const int down = std::abs(cell / stride - goal / stride);
        return std::min(across, down) * kDiagonal + std::abs(across - down) * kStraight;
    };
    std::vector<std::int64_t> costs(open.size(), INT64_MAX);
    std::vector<std::uint8_t> last_moves(open.size());
    // The least estimate comes first, and then the highest cost.
    std::priority_queue<std::tuple<std::int64_t, std::int64_t, int>> heap;
    costs[start] = 0;
    heap.emplace(-octile(start), 0, start);
    counters.expanded = 0;
    while (!heap.empty()) {
        const auto [negated_estimate, paid, cell] = heap.top();
        heap.pop();
        if (cell == goal) {
            return path_to(goal, start, stride, last_moves);
        }
        if (paid > costs[cell]) {
            continue;
        }
        ++*counters.expanded;
        for (std::size_t way = 0; way < kMoves.size(); ++way) {
            const Move& move = kMoves[way];
            const int to = cell + move.down * stride + move.right;
            const std::int64_t cost = paid + (way % 2 == 0 ? kStraight : kDiagonal);
            if ((open[to] & open[cell + move.right] & open[to - move.right]) != 0 &&
                cost < costs[to]) {
                costs[to] = cost;
                last_moves[to] = static_cast<std::uint8_t>(way);
                heap.emplace(-cost - octile(to), cost, to);
            }
        }
    }
    return "none";
}
