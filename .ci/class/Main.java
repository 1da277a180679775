import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/** Breadth-first search with a hash map of strings. */
public class Main {
  private static final String GOAL = "012345678";

  private static boolean areBeside(int a, int b) {
    return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3) == 1;
  }

  /** Reads a position, and prints its fewest moves. */
  public static void main(String[] arguments) throws java.io.IOException {
    String start = new String(System.in.readAllBytes()).replaceAll("\\s", "");
    Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
    Queue<String> queue = new ArrayDeque<>(moves.keySet());
    while (!queue.isEmpty() && !moves.containsKey(GOAL)) {
      String board = queue.remove();
      int blank = board.indexOf('0');
      for (int cell = 0; cell < 9; cell++) {
        if (areBeside(cell, blank)) {
          char[] tiles = board.toCharArray();
          tiles[blank] = tiles[cell];
          tiles[cell] = '0';
          String child = new String(tiles);
          if (moves.putIfAbsent(child, moves.get(board) + 1) == null) {
            queue.add(child);
          }
        }
      }
    }
    System.out.println(moves.getOrDefault(GOAL, -1));
  }
}
