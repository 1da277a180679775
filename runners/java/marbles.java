import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntBinaryOperator;

/**
 * A tiltbench runner in Java 17. Put your search in {@code solve}, and leave the rest as it is.
 *
 * <pre>tiltbench bench --suite quick --contestant "mine=java Runner.java"</pre>
 *
 * <p>Standard output belongs to the protocol, so print debug lines to {@code System.err}.
 */
final class Runner {
  /** A cell is row * cols + column, an index into the tiles, each one of # . O R B. */
  record Board(int rows, int cols, String tiles, int red, int blue, int hole) {}

  /**
   * What {@code solve} promises. Empty: a shortest path whenever there is one. Otherwise
   * "factor=1.5" or "factor=any" for longer paths, and "complete=no" if it may miss one.
   */
  static final String PROMISE = "";

  /** Optional. Set "expanded", "generated", "duplicates" or "peak-bytes" here. */
  static final Map<String, Long> COUNTERS = new HashMap<>();

  /**
   * Returns a shortest winning path such as "LDR", or just its length such as "3", or "none".
   *
   * <p>The path may have at most {@code limit} moves, which is {@code Integer.MAX_VALUE} if there
   * is no limit. With {@code anyWin} it need not be the shortest. This example is a breadth-first
   * search.
   */
  static String solve(Board board, int limit, boolean anyWin) {
    record Node(int red, int blue, int depth, Node parent, char letter) {}

    final int[] steps = {-board.cols(), board.cols(), -1, 1};
    final IntBinaryOperator roll =
        (start, step) -> {
          int cell = start;
          while (cell != board.hole() && board.tiles().charAt(cell + step) != '#') {
            cell += step;
          }
          return cell;
        };

    Queue<Node> queue = new ArrayDeque<>();
    queue.add(new Node(board.red(), board.blue(), 0, null, ' '));
    Set<Integer> seen = new HashSet<>();
    seen.add(board.red() * board.tiles().length() + board.blue());
    long expanded = 0;
    while (!queue.isEmpty() && queue.peek().depth() < limit) {
      Node node = queue.remove();
      expanded++;
      for (int way = 0; way < steps.length; way++) {
        int red = roll.applyAsInt(node.red(), steps[way]);
        int blue = roll.applyAsInt(node.blue(), steps[way]);
        if (blue == board.hole()) {
          continue;
        }
        if (red == board.hole()) {
          StringBuilder backward = new StringBuilder().append("UDLR".charAt(way));
          for (Node at = node; at.parent() != null; at = at.parent()) {
            backward.append(at.letter());
          }
          COUNTERS.put("expanded", expanded);
          return backward.reverse().toString();
        }
        if (red == blue && Math.abs(red - node.red()) > Math.abs(blue - node.blue())) {
          red -= steps[way];
        } else if (red == blue) {
          blue -= steps[way];
        }
        if (seen.add(red * board.tiles().length() + blue)) {
          queue.add(new Node(red, blue, node.depth() + 1, node, "UDLR".charAt(way)));
        }
      }
    }
    COUNTERS.put("expanded", expanded);
    return "none";
  }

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

  private static Board parseBoard(String line) {
    String[] rows = line.trim().split(" ");
    String tiles = String.join("", rows);
    int red = tiles.indexOf('R');
    int blue = tiles.indexOf('B');
    return new Board(rows.length, rows[0].length(), tiles, red, blue, tiles.indexOf('O'));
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

  private String countedAnswer(Board board) {
    COUNTERS.clear();
    StringBuilder reply = new StringBuilder("answer ").append(solve(board, limit, anyWin));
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
    return " " + elapsed + " " + String.join(" ", answers);
  }

  private String reply(String[] words, BufferedReader input) throws IOException {
    if (words[0].equals("hello")) {
      // The virtual machine compiles as it runs, and needs time to settle.
      return "ready 1 warm-up-ms=1500 " + PROMISE;
    }
    if (words[0].equals("problem")) {
      readProblem(words, input);
      return "ok";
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
