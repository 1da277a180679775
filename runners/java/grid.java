import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * A tiltbench runner for grid pathfinding, in Java 17. Put your search in {@code solve}, and leave
 * the rest as it is.
 *
 * <pre>tiltbench bench rooms --strategies astar --contestant "mine=java Runner.java"</pre>
 *
 * <p>Standard output belongs to the protocol, so print debug lines to {@code System.err}.
 */
final class Runner {
  /** The rows as text, in which '.', 'G' and 'S' can be walked on. Many boards share one. */
  static final class GridMap {
    String[] rows;

    /** What prepare makes: whether each cell is open, with a border of walls all round. */
    boolean[] open;
  }

  /** One query. The cell (0, 0) is the top left one. */
  record Board(GridMap map, int startX, int startY, int goalX, int goalY) {}

  private static final Map<String, GridMap> MAPS = new HashMap<>();

  private static Board parseBoard(String line) {
    String[] words = line.trim().split(" ");
    GridMap map = MAPS.computeIfAbsent(words[0], name -> new GridMap());
    if (words.length > 5) {
      map.rows = Arrays.copyOfRange(words, Arrays.asList(words).indexOf("map") + 1, words.length);
      map.open = null;
    }
    int[] ends = Arrays.stream(words, 1, 5).mapToInt(Integer::parseInt).toArray();
    return new Board(map, ends[0], ends[1], ends[2], ends[3]);
  }

  /** The puzzle that this runner takes. */
  static final String PUZZLE = "grid";

  /**
   * What {@code solve} promises. Empty: a cheapest path whenever there is one. Otherwise
   * "factor=1.5" or "factor=any" for dearer paths, and "complete=no" if it may miss one.
   */
  static final String PROMISE = "";

  /** Optional. Set "expanded", "generated", "duplicates" or "peak-bytes" here. */
  static final Map<String, Long> COUNTERS = new HashMap<>();

  /** Build here what depends on the map alone, and say whether anything was built. */
  static boolean prepare(Board board) {
    GridMap map = board.map();
    if (map.open != null) {
      return false;
    }
    int stride = map.rows[0].length() + 2;
    map.open = new boolean[stride * (map.rows.length + 2)];
    for (int y = 0; y < map.rows.length; y++) {
      for (int x = 0; x < stride - 2; x++) {
        map.open[(y + 1) * stride + x + 1] = ".GS".indexOf(map.rows[y].charAt(x)) >= 0;
      }
    }
    return true;
  }

  /** Costs are whole numbers, so that equal ones compare as equal. */
  static final long STRAIGHT = 1L << 32;

  static final long DIAGONAL = 6_074_001_000L;
  static final String[] NAMES = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
  static final int[] RIGHT = {0, 1, 1, 1, 0, -1, -1, -1};
  static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};

  /** The least estimate comes first, and then the highest cost. */
  record Node(long estimate, long cost, int cell) implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
      int order = Long.compare(estimate, other.estimate);
      return order != 0 ? order : Long.compare(other.cost, cost);
    }
  }

  /**
   * Returns a cheapest path such as "N,NE,E", or just its cost such as "3.414214", or "none".
   *
   * <p>A diagonal move needs both cells beside it open. On a grid, {@code limit} and {@code anyWin}
   * mean nothing. This example is A* with the octile distance.
   */
  static String solve(Board board, int limit, boolean anyWin) {
    final boolean[] open = board.map().open;
    final int stride = board.map().rows[0].length() + 2;
    final int start = (board.startY() + 1) * stride + board.startX() + 1;
    final int goal = (board.goalY() + 1) * stride + board.goalX() + 1;
    final byte[] lastMoves = new byte[open.length];
    long[] costs = new long[open.length];
    Arrays.fill(costs, Long.MAX_VALUE);
    costs[start] = 0;
    PriorityQueue<Node> heap = new PriorityQueue<>();
    heap.add(new Node(0, 0, start));
    long expanded = 0;
    while (!heap.isEmpty() && heap.peek().cell() != goal) {
      Node node = heap.poll();
      if (node.cost() > costs[node.cell()]) {
        continue;
      }
      expanded++;
      for (int way = 0; way < NAMES.length; way++) {
        int to = node.cell() + DOWN[way] * stride + RIGHT[way];
        long cost = node.cost() + (way % 2 == 0 ? STRAIGHT : DIAGONAL);
        boolean isAllowed = open[to] && open[node.cell() + RIGHT[way]] && open[to - RIGHT[way]];
        if (isAllowed && cost < costs[to]) {
          costs[to] = cost;
          lastMoves[to] = (byte) way;
          int across = Math.abs(to % stride - goal % stride);
          int down = Math.abs(to / stride - goal / stride);
          long octile = Math.min(across, down) * DIAGONAL + Math.abs(across - down) * STRAIGHT;
          heap.add(new Node(cost + octile, cost, to));
        }
      }
    }
    COUNTERS.put("expanded", expanded);
    if (heap.isEmpty()) {
      return "none";
    }
    ArrayDeque<String> path = new ArrayDeque<>();
    for (int cell = goal; cell != start; ) {
      int way = lastMoves[cell];
      path.addFirst(NAMES[way]);
      cell -= DOWN[way] * stride + RIGHT[way];
    }
    return String.join(",", path);
  }
