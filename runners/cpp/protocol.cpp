
// The rest speaks version 1 of the runner protocol.

// An empty path would be no word at all, so it is written as its length.
std::string answer_word(const std::string& answer) { return answer.empty() ? "0" : answer; }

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

// What reading the clock costs: the least time between two readings.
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
        words += " " + answer_word(answer);
    }
    return words;
}

std::string counted_answer(const Board& board, const Question& question) {
    Counters counters;
    std::string reply = "answer " + answer_word(solve(board, question, counters));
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
            return std::string("ready 1 puzzles=") + kPuzzle + " " + kPromise;
        }
        if (request == "problem") {
            read_problem(words);
            const std::int64_t start = now_ns();
            const auto built = std::count_if(boards_.begin(), boards_.end(), prepare);
            return built > 0 ? "ok prepare-ns=" + std::to_string(now_ns() - start) : "ok";
        }
        if (request == "solve") {
            std::size_t index = 0;
            words >> index;
            return counted_answer(boards_.at(index), question_);
        }
        int repeats = 0;
        words >> repeats;
        std::vector<Board> slice;
        for (std::size_t index = 0; words >> index;) {
            slice.push_back(boards_.at(index));
        }
        if (request == "time") {
            return "timed" + time_boards(slice, question_, repeats, true);
        }
        std::string times = "timed-each";
        for (const Board& board : slice) {
            times += time_boards({board}, question_, repeats, false);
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
