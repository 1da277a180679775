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

  private static Board parseBoard(String line) {
    String[] rows = line.trim().split(" ");
    String tiles = String.join("", rows);
    int red = tiles.indexOf('R');
    int blue = tiles.indexOf('B');
    return new Board(rows.length, rows[0].length(), tiles, red, blue, tiles.indexOf('O'));
  }

  /** The puzzle that this runner takes. */
  static final String PUZZLE = "marbles";

  /**
   * What {@code solve} promises. Empty: a shortest path whenever there is one. Otherwise
   * "factor=1.5" or "factor=any" for longer paths, and "complete=no" if it may miss one.
   */
  static final String PROMISE = "";

  /** Optional. Set "expanded", "generated", "duplicates" or "peak-bytes" here. */
  static final Map<String, Long> COUNTERS = new HashMap<>();

  /** Optional. Build here what depends on the size alone, and say whether anything was built. */
  static boolean prepare(Board board) {
    return false;
  }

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
