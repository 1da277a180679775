"""Runs a judge-style Python program once for each board, and speaks the runner protocol for it.

Arguments: the program's path, and "yes-no" if it prints 1 for a win and 0 for none.

The program gets real files as descriptors 0 and 1, so every way of reading and printing works.
They are made ready outside the clock. Reading from them and printing to them is inside it.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import importlib.machinery
import os
import signal
import sys
import tempfile
import threading
import time
import traceback
import types
from typing import NoReturn

# As much as the judge takes.
MAX_OUTPUT = 65536


class BadOutputError(Exception):
    """The program printed something other than an answer."""


def thread_usage() -> tuple[int, int] | None:
    """This thread's processor time, and how often it has waited of its own accord."""
    if sys.platform != "linux":
        return None
    import resource

    this_thread = 1  # RUSAGE_THREAD, which PyPy has no name for
    return time.thread_time_ns(), resource.getrusage(this_thread).ru_nvcsw


class OwnModules:
    """Runs the program's own modules afresh for each board, but finds and compiles each once."""

    def __init__(self, folders: list[str]) -> None:
        self.folders = folders
        self.specs: dict[str, importlib.machinery.ModuleSpec] = {}
        self.code: dict[str, types.CodeType] = {}
        self.others = set(sys.modules)

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        return self.specs.get(name)

    def create_module(self, _: importlib.machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        exec(self.code[module.__name__], vars(module))  # noqa: S102 - running it is the purpose

    def is_own(self, name: str, places: list[str]) -> bool:
        top = name.partition(".")[0]
        starts = tuple(os.path.join(folder, top) for folder in self.folders)
        return any(place.startswith(starts) for place in places)

    def forget(self) -> None:
        for name in sys.modules.keys() - self.others:
            spec = getattr(sys.modules[name], "__spec__", None)
            # A folder with no `__init__.py` has no origin.
            places = spec and ([spec.origin] if spec.origin else spec.submodule_search_locations)
            if not spec or not self.is_own(name, list(places or [])):
                self.others.add(name)
                continue
            if isinstance(spec.loader, importlib.machinery.SourceFileLoader):
                code = spec.loader.get_code(name)
                if code:
                    self.specs[name], self.code[name], spec.loader = spec, code, self
            if name in self.specs:
                vars(sys.modules[name]).clear()
            del sys.modules[name]


class Program:
    def __init__(self, path: str, yes_no: bool) -> None:
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)
        self.path = path
        self.yes_no = yes_no
        self.input = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - open until the exit
        self.output = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 - open until the exit
        self.thread_errors: list[BaseException] = []
        threading.excepthook = self.keep_thread_error
        # The status that it gave `os._exit`, and how much it had printed by then.
        self.sudden_exit: tuple[int, int] | None = None
        self.is_in_main_code = False
        os._exit = self.exit_program_only
        signal.signal(signal.SIGINT, self.end_main_code)
        self.modules = OwnModules(getattr(sys.modules.get("sitecustomize"), "FOLDERS", []))
        sys.meta_path.insert(0, self.modules)
        self.builtins = vars(builtins).copy()
        sys.argv = [os.path.basename(path)]
        os.chdir(os.path.dirname(path))

    def exit_program_only(self, status: int) -> NoReturn:
        self.sudden_exit = self.sudden_exit or (status, os.fstat(self.output.fileno()).st_size)
        main = threading.main_thread().ident
        if sys.platform != "win32" and main and main != threading.get_ident():
            signal.pthread_kill(main, signal.SIGINT)
        raise SystemExit

    def end_main_code(self, *_: object) -> None:
        if self.sudden_exit and self.is_in_main_code:
            self.is_in_main_code = False
            raise SystemExit

    def keep_thread_error(self, failure: threading.ExceptHookArgs) -> None:
        if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
            self.thread_errors.append(failure.exc_value)

    def prepare(self, board: bytes) -> types.ModuleType:
        """Set up what a new process would have: the two files, and an empty `__main__`."""
        for file, contents, descriptor in ((self.input, board, 0), (self.output, b"", 1)):
            file.seek(0)
            file.truncate()
            file.write(contents)
            file.seek(0)
            os.dup2(file.fileno(), descriptor)
        stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115 - the program's own
        stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115 - the program's own
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        self.thread_errors.clear()
        self.sudden_exit = None
        module = types.ModuleType("__main__")
        module.__file__ = self.path
        sys.modules["__main__"] = module
        return module

    def execute(self, module: types.ModuleType) -> None:
        """Run the program, and then do what the interpreter does when it exits."""
        try:
            try:
                self.is_in_main_code = True
                exec(self.code, vars(module))  # noqa: S102 - running it is the purpose
            finally:
                self.is_in_main_code = False
        except BaseException as ending:
            is_clean = isinstance(ending, SystemExit) and ending.code in (None, 0)
            if not is_clean and not self.sudden_exit:
                raise
        finally:
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            atexit._run_exitfuncs()
            for stream in (sys.stdout, sys.__stdout__):
                # The program may have closed a stream, or detached it to wrap it anew.
                with contextlib.suppress(ValueError):
                    if stream:
                        stream.flush()

    def run(self, board: bytes) -> tuple[int, str]:
        """The nanoseconds that one run takes, and its answer."""
        module = self.prepare(board)
        try:
            before = thread_usage()
            start = time.perf_counter_ns()
            self.execute(module)
            elapsed = time.perf_counter_ns() - start
            after = thread_usage()
        finally:
            # This closes the files that the program opened, before their descriptors are reused.
            vars(builtins).update(self.builtins)
            vars(module).clear()
            self.modules.forget()
            if "fileinput" in sys.modules:
                sys.modules["fileinput"].close()
            vars(sys).update(stdin=None, stdout=None)
        if before and after and before[1] == after[1]:
            elapsed = min(elapsed, after[0] - before[0])
        status, length = self.sudden_exit or (0, MAX_OUTPUT)
        if status:
            raise SystemExit(status)
        self.output.seek(0)
        output = self.output.read(min(length, MAX_OUTPUT)).decode("utf-8-sig", errors="replace")
        # A thread that fails does not fail its process, but may be why nothing was printed.
        if self.thread_errors and not output.strip():
            raise self.thread_errors[0]
        return elapsed, self.answer(output)

    def answer(self, output: str) -> str:
        words = output.split()
        if self.yes_no:
            if words in (["0"], ["1"]):
                return "win" if words == ["1"] else "none"
        elif words == ["-1"]:
            return "none"
        elif len(words) == 1 and words[0].isascii() and words[0].isdigit():
            return words[0]
        elif len(words) == 2 and words[0] == str(len(words[1])) and not words[1].strip("UDLR"):
            return words[1]
        if not words:
            raise BadOutputError("it printed nothing")
        printed = " ".join(words)[:200]
        raise BadOutputError(f"it printed `{printed}`, not an answer; debug lines belong on stderr")


def reply(program: Program, request: str, numbers: list[int], boards: list[bytes]) -> str:
    if request == "solve":
        return "answer " + program.run(boards[numbers[0]])[1]
    repeats, *indices = numbers
    times, answers = [], []
    for index in indices:
        runs = [program.run(boards[index]) for _ in range(repeats)]
        times.append(sum(elapsed for elapsed, _ in runs))
        answers.append(runs[-1][1])
    if request == "time":
        return " ".join(["timed", str(sum(times)), *answers])
    return " ".join(["timed-each", *(f"{times[at]} {answers[at]}" for at in range(len(times)))])


def judge_form(line: str) -> bytes:
    rows = line.split()
    return "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]).encode()


def main() -> None:
    with open(os.dup(0)) as requests, open(os.dup(1), "w") as replies:
        program = Program(sys.argv[1], yes_no=sys.argv[2:] == ["yes-no"])
        boards: list[bytes] = []
        for line in requests:
            request, *words = line.split()
            if request == "hello":
                # PyPy compiles as it runs, and needs time to settle.
                text = "ready 1 warm-up-ms=1000" if sys.implementation.name == "pypy" else "ready 1"
            elif request == "problem":
                boards = [judge_form(requests.readline()) for _ in range(int(words[2]))]
                text = "ok"
            else:
                try:
                    text = reply(program, request, [int(word) for word in words], boards)
                except BadOutputError as error:
                    text = f"error {error}"
                except BaseException as error:  # noqa: BLE001 - one bad board must not end the race
                    traceback.print_exc()
                    text = "error " + " ".join(f"{type(error).__name__}: {error}".split())
            print(text.encode("ascii", "backslashreplace").decode(), file=replies, flush=True)


# The program replaces `__main__`. This keeps the host's own globals alive.
HOST = sys.modules[__name__]
main()
