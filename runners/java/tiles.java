import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A tiltbench runner for sliding tiles, in Java 17. Put your search in {@code solve}, and leave the
 * rest as it is.
 *
 * <pre>tiltbench bench eight --strategies idastar --contestant "mine=java Runner.java"</pre>
 *
 * <p>Standard output belongs to the protocol, so print debug lines to {@code System.err}.
 */
final class Runner {
  /**
   * The tiles as they are and as they should be, row by row, with 0 for the blank. A cell is row *
   * cols + column, an index into both. A board is solved many times, so change only a copy of them.
   */
  record Board(int rows, int cols, int[] tiles, int[] goal) {}

  private static Board parseBoard(String line) {
    String[] words = line.trim().split(" ");
    int[] tiles = new int[words.length - 3];
    int[] goal = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = Integer.parseInt(words[cell + 3]);
      goal[cell] = words[2].equals("blank-first") ? cell : (cell + 1) % tiles.length;
    }
    return new Board(Integer.parseInt(words[0]), Integer.parseInt(words[1]), tiles, goal);
  }

  /** The puzzle that this runner takes. */
  static final String PUZZLE = "tiles";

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
   * Returns a shortest path of the blank such as "LDR", or just its length such as "3", or "none".
   *
   * <p>The path may have at most {@code limit} moves, which is {@code Integer.MAX_VALUE} if there
   * is no limit. With {@code anyWin} it need not be the shortest. This example is IDA* with the
   * Manhattan distance.
   */
  static String solve(Board board, int limit, boolean anyWin) {
    Search search = new Search(board);
    boolean found = false;
    if (search.solvable()) {
      // A move changes the moves made plus the estimate by 0 or 2.
      for (int threshold = search.manhattan; !found && threshold <= limit; threshold += 2) {
        found = search.reachesGoal(search.start, -1, search.manhattan, threshold);
      }
    }
    COUNTERS.put("expanded", search.expanded);
    COUNTERS.put("generated", search.generated);
    return found ? search.backward.reverse().toString() : "none";
  }

  /** The tables and the depth-first search of the example above. */
  private static final class Search {
    static final String LETTERS = "ULRD";

    final int[] tiles;
    final int[] home;

    /** How far a tile is from its home when it is on a cell, by tile and then by cell. */
    final int[][] distance;

    /** The next cell in the way of each letter, or -1 at the edge, by cell and then by way. */
    final int[][] neighbors;

    final StringBuilder backward = new StringBuilder();
    int start;
    int manhattan;
    long expanded;
    long generated;

    Search(Board board) {
      final int cols = board.cols();
      final int cells = board.tiles().length;
      tiles = board.tiles().clone();
      home = new int[cells];
      distance = new int[cells][cells];
      neighbors = new int[cells][];
      for (int cell = 0; cell < cells; cell++) {
        home[board.goal()[cell]] = cell;
      }
      for (int cell = 0; cell < cells; cell++) {
        int row = cell / cols;
        int col = cell % cols;
        neighbors[cell] =
            new int[] {
              row > 0 ? cell - cols : -1,
              col > 0 ? cell - 1 : -1,
              col < cols - 1 ? cell + 1 : -1,
              row < board.rows() - 1 ? cell + cols : -1
            };
        for (int tile = 0; tile < cells; tile++) {
          distance[tile][cell] =
              Math.abs(row - home[tile] / cols) + Math.abs(col - home[tile] % cols);
        }
        if (tiles[cell] == 0) {
          start = cell;
        } else {
          manhattan += distance[tiles[cell]][cell];
        }
      }
    }

    /** A move swaps two cells and takes the blank one step, so it flips both terms' parity. */
    boolean solvable() {
      int inversions = 0;
      for (int later = 0; later < tiles.length; later++) {
        for (int earlier = 0; earlier < later; earlier++) {
          inversions += home[tiles[earlier]] > home[tiles[later]] ? 1 : 0;
        }
      }
      return (inversions + distance[0][start]) % 2 == 0;
    }

    /** Whether the goal is within movesLeft moves. If so, backward has them, the last first. */
    boolean reachesGoal(int blank, int previous, int estimate, int movesLeft) {
      if (estimate > movesLeft) {
        return false;
      }
      if (estimate == 0) {
        return true;
      }
      expanded++;
      for (int way = 0; way < LETTERS.length(); way++) {
        int cell = neighbors[blank][way];
        if (cell < 0 || cell == previous) {
          continue;
        }
        generated++;
        int tile = tiles[cell];
        int change = distance[tile][blank] - distance[tile][cell];
        swap(blank, cell);
        boolean found = reachesGoal(cell, blank, estimate + change, movesLeft - 1);
        swap(blank, cell);
        if (found) {
          backward.append(LETTERS.charAt(way));
          return true;
        }
      }
      return false;
    }

    void swap(int one, int other) {
      int tile = tiles[one];
      tiles[one] = tiles[other];
      tiles[other] = tile;
    }
  }
