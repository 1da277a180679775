

# The rest speaks version 1 of the runner protocol.


def answer_word(answer: str | float | None) -> str:
    """An empty path would be no word at all, so it is written as its length."""
    return "none" if answer is None else str(answer) or "0"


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
            reply += f" puzzles={PUZZLE} {PROMISE}"
        elif request == "problem":
            boards = [parse_board(sys.stdin.readline()) for _ in range(int(words[2]))]
            problem = Problem(words[0], words[1], boards)
            start = time.perf_counter_ns()
            built = sum(map(prepare, boards))
            reply = f"ok prepare-ns={time.perf_counter_ns() - start}" if built else "ok"
        else:
            try:
                reply = problem.reply(request, [int(word) for word in words])
            except Exception as error:  # noqa: BLE001 - one bad board must not end the race
                traceback.print_exc()
                reply = "error " + " ".join(f"{type(error).__name__}: {error}".split())
        print(reply, flush=True)


if __name__ == "__main__":
    main()
