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

// What `solve` promises. Empty: a shortest path whenever there is one. Otherwise "factor=1.5" or
// "factor=any" for longer paths, and "complete=no" if it may miss one.
constexpr const char* kPromise = "";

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

// The rest speaks version 1 of the runner protocol.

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

// This thread's processor time, and how often it has waited of its own accord.
struct ThreadUsage {
    std::int64_t cpu_ns;
    std::int64_t waits;
};

std::optional<ThreadUsage> thread_usage() {
#ifdef __linux__
    timespec cpu{};
    rusage usage{};
    if (clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu) == 0 &&
        getrusage(RUSAGE_THREAD, &usage) == 0) {
        return ThreadUsage{std::int64_t{cpu.tv_sec} * 1'000'000'000 + cpu.tv_nsec, usage.ru_nvcsw};
    }
#endif
    return std::nullopt;
}

std::int64_t now_ns() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::nanoseconds>(now).count();
}

// The least that timing nothing at all reads.
std::int64_t clock_cost_ns() {
    std::int64_t least = INT64_MAX;
    for (int trial = 0; trial < 1000; ++trial) {
        const std::int64_t start = now_ns();
        least = std::min(least, now_ns() - start);
    }
    return least;
}

// The nanoseconds and the answers. `own_share` leaves out the turns of other processes.
std::string time_boards(const std::vector<Board>& boards, const Question& question, int repeats,
                        bool own_share) {
    static const std::int64_t clock_cost = clock_cost_ns();
    // A call through a volatile pointer can be neither moved past the clock nor left out.
    static auto* volatile timed_solve = solve;
    std::vector<std::string> answers(boards.size());
    Counters ignored;
    const auto before = own_share ? thread_usage() : std::nullopt;
    const std::int64_t start = now_ns();
    for (std::size_t index = 0; index < boards.size(); ++index) {
        for (int repeat = 0; repeat < repeats; ++repeat) {
            answers[index] = timed_solve(boards[index], question, ignored);
        }
    }
    std::int64_t elapsed = std::max<std::int64_t>(now_ns() - start - clock_cost, 0);
    const auto after = own_share ? thread_usage() : std::nullopt;
    if (before && after && before->waits == after->waits) {
        elapsed = std::min(elapsed, after->cpu_ns - before->cpu_ns);
    }
    std::string words = " " + std::to_string(elapsed);
    for (const std::string& answer : answers) {
        words += " " + answer;
    }
    return words;
}

std::string counted_answer(const Board& board, const Question& question) {
    Counters counters;
    std::string reply = "answer " + solve(board, question, counters);
    const auto add = [&reply](const std::string& key, std::optional<std::uint64_t> value) {
        if (value) {
            reply += " " + key + "=" + std::to_string(*value);
        }
    };
    add("expanded", counters.expanded);
    add("generated", counters.generated);
    add("duplicates", counters.duplicates);
    add("peak-bytes", counters.peak_bytes);
    return reply;
}

class Runner {
   public:
    std::string reply(const std::string& line) {
        std::istringstream words(line);
        std::string request;
        words >> request;
        if (request == "hello") {
            return std::string("ready 1 ") + kPromise;
        }
        if (request == "problem") {
            read_problem(words);
            return "ok";
        }
        int first = 0;
        words >> first;
        if (request == "solve") {
            return counted_answer(boards_.at(first), question_);
        }
        std::vector<Board> slice;
        for (std::size_t index = 0; words >> index;) {
            slice.push_back(boards_.at(index));
        }
        if (request == "time") {
            return "timed" + time_boards(slice, question_, first, true);
        }
        std::string times = "timed-each";
        for (const Board& board : slice) {
            times += time_boards({board}, question_, first, false);
        }
        return times;
    }

   private:
    void read_problem(std::istream& words) {
        std::string goal;
        std::string limit;
        std::size_t count = 0;
        words >> goal >> limit >> count;
        question_ = {std::nullopt, goal == "any"};
        if (limit != "none") {
            question_.limit = static_cast<int>(std::min<long long>(std::stoll(limit), INT32_MAX));
        }
        boards_.clear();
        for (std::string line; boards_.size() < count && std::getline(std::cin, line);) {
            boards_.push_back(parse_board(line));
        }
    }

    Question question_;
    std::vector<Board> boards_;
};

}  // namespace

int main() {
    Runner runner;
    for (std::string line; std::getline(std::cin, line);) {
        std::string reply;
        try {
            reply = runner.reply(line);
        } catch (const std::exception& error) {
            reply = std::string("error ") + error.what();
            std::replace(reply.begin(), reply.end(), '\n', ' ');
        }
        std::cout << reply << '\n' << std::flush;
    }
}
