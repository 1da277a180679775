
  // The rest speaks version 1 of the runner protocol.

  /** The least that timing nothing at all reads. */
  private final long clockCost = measureClockCost();

  private Board[] boards = {};
  private int limit;
  private boolean anyWin;

  private static long measureClockCost() {
    long least = Long.MAX_VALUE;
    for (int trial = 0; trial < 100_000; trial++) {
      long start = System.nanoTime();
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }

  private void readProblem(String[] words, BufferedReader input) throws IOException {
    anyWin = words[1].equals("any");
    long wanted = words[2].equals("none") ? Long.MAX_VALUE : Long.parseLong(words[2]);
    limit = (int) Math.min(wanted, Integer.MAX_VALUE);
    boards = new Board[Integer.parseInt(words[3])];
    for (int index = 0; index < boards.length; index++) {
      boards[index] = parseBoard(input.readLine());
    }
  }

  /** An empty path would be no word at all, so it is written as its length. */
  private static String answerWord(String answer) {
    return answer.isEmpty() ? "0" : answer;
  }

  private String countedAnswer(Board board) {
    COUNTERS.clear();
    StringBuilder reply = new StringBuilder("answer ");
    reply.append(answerWord(solve(board, limit, anyWin)));
    COUNTERS.forEach((key, value) -> reply.append(' ').append(key).append('=').append(value));
    return reply.toString();
  }

  /** This thread's processor time, and how often it has waited of its own accord. */
  private record ThreadUsage(long cpuNanoseconds, String waits) {
    /** Returns null where the system does not say. */
    static ThreadUsage now() {
      try {
        String status = Files.readString(Path.of("/proc/thread-self/status"));
        int start = status.indexOf("\nvoluntary_ctxt_switches");
        long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        return new ThreadUsage(cpu, status.substring(start, status.indexOf('\n', start + 1)));
      } catch (IOException | IndexOutOfBoundsException | UnsupportedOperationException unknown) {
        return null;
      }
    }
  }

  /** Returns the nanoseconds and the answers. With ownShare, it leaves out others' turns. */
  private String time(int repeats, boolean ownShare, Board... slice) {
    String[] answers = new String[slice.length];
    ThreadUsage before = ownShare ? ThreadUsage.now() : null;
    long start = System.nanoTime();
    for (int index = 0; index < slice.length; index++) {
      for (int repeat = 0; repeat < repeats; repeat++) {
        answers[index] = solve(slice[index], limit, anyWin);
      }
    }
    long elapsed = Math.max(System.nanoTime() - start - clockCost, 0);
    ThreadUsage after = ownShare ? ThreadUsage.now() : null;
    if (before != null && after != null && before.waits().equals(after.waits())) {
      elapsed = Math.min(elapsed, after.cpuNanoseconds() - before.cpuNanoseconds());
    }
    StringBuilder words = new StringBuilder(" ").append(elapsed);
    for (String answer : answers) {
      words.append(' ').append(answerWord(answer));
    }
    return words.toString();
  }

  private String reply(String[] words, BufferedReader input) throws IOException {
    if (words[0].equals("hello")) {
      // The virtual machine compiles as it runs, and needs time to settle.
      return "ready 1 warm-up-ms=1500 puzzles=" + PUZZLE + " " + PROMISE;
    }
    if (words[0].equals("problem")) {
      readProblem(words, input);
      long start = System.nanoTime();
      boolean built = false;
      for (Board board : boards) {
        built |= prepare(board);
      }
      return built ? "ok prepare-ns=" + (System.nanoTime() - start) : "ok";
    }
    int first = Integer.parseInt(words[1]);
    if (words[0].equals("solve")) {
      return countedAnswer(boards[first]);
    }
    Board[] slice = new Board[words.length - 2];
    for (int index = 0; index < slice.length; index++) {
      slice[index] = boards[Integer.parseInt(words[index + 2])];
    }
    if (words[0].equals("time")) {
      return "timed" + time(first, true, slice);
    }
    StringBuilder times = new StringBuilder("timed-each");
    for (Board board : slice) {
      times.append(time(first, false, board));
    }
    return times.toString();
  }

  public static void main(String[] arguments) throws IOException {
    Runner runner = new Runner();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String reply;
      try {
        reply = runner.reply(line.trim().split(" "), input);
      } catch (RuntimeException | StackOverflowError | OutOfMemoryError error) {
        error.printStackTrace();
        reply = "error " + error.toString().replaceAll("\\s+", " ");
      }
      System.out.println(reply);
      System.out.flush();
    }
  }
}
