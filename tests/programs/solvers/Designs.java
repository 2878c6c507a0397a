import java.util.*;

/** Right searches of one maze, written in many ways. The argument names the one to run. */
public class Designs {
    static int[][] grid = {
        {0, 0, 0, 1, 0, 0, 0},
        {0, 1, 0, 0, 0, 1, 0},
        {0, 1, 1, 0, 1, 0, 0},
        {0, 0, 0, 0, 1, 0, 1},
        {1, 0, 1, 0, 0, 0, 0},
    };
    static boolean[][] seen = new boolean[5][7];
    static int[] down = {-1, 0, 1, 0}, right = {0, 1, 0, -1};

    static boolean mark(int r, int c) {
        if (r < 0 || c < 0 || r >= 5 || c >= 7 || grid[r][c] == 1 || seen[r][c]) return false;
        return seen[r][c] = true;
    }

    static void linkedList() throws InterruptedException {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        for (int[] room; (room = queue.poll()) != null; Thread.sleep(900)) {
            for (int i = 0; i < 4; i++) {
                if (mark(room[0] + down[i], room[1] + right[i])) queue.add(new int[] {room[0] + down[i], room[1] + right[i]});
            }
        }
    }

    static void flatArray() {
        int[] queue = new int[35];
        int head = 0, tail = 0;
        queue[tail++] = 0;
        search: while (head < tail) {
            int room = queue[head++];
            for (int i = 0; i < 4; i++) {
                int r = room / 7 + down[i], c = room % 7 + right[i];
                if (mark(r, c)) queue[tail++] = r * 7 + c;
            }
        }
    }

    static void twoNumbersEach() {
        ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(0));
        queue.add(0);
        while (!queue.isEmpty()) {
            int row = queue.poll();
            int col = queue.poll();
            for (int i = 0; i < 4; i++) {
                if (!mark(row + down[i], col + right[i])) continue;
                queue.add(row + down[i]);
                queue.add(col + right[i]);
            }
        }
    }

    static void priorityQueue() {
        PriorityQueue<int[]> open = new PriorityQueue<>((one, other) -> one[0] - other[0]);
        open.add(new int[] {0, 0, 0});
        while (!open.isEmpty()) {
            int[] room = open.poll();
            for (int i = 0; i < 4; i++) {
                int r = room[1] + down[i], c = room[2] + right[i];
                if (mark(r, c)) open.add(new int[] {room[0] + 1, r, c});
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        mark(0, 0);
        switch (args[0]) {
            case "linkedList": linkedList(); break;
            case "flatArray": flatArray(); break;
            case "twoNumbersEach": twoNumbersEach(); break;
            default: priorityQueue();
        }
    }
}
