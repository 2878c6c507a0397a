import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Main {
    static char[][] maze;
    static Queue queue = new Queue();

    public static void main(String[] args) throws FileNotFoundException {
        System.out.print("Name of the maze file: ");
        Scanner file = new Scanner(new File(new Scanner(System.in).nextLine()));
        int cols = file.nextInt();
        maze = new char[file.nextInt()][];
        for (int row = 0; row < maze.length; row++) {
            String line = file.next();
            maze[row] = line.substring(0, cols).toCharArray();
            if (line.contains("o")) queue.enqueue(new Room(row, line.indexOf('o')));
        }
        System.out.println(search() ? "The maze is solvable." : "The maze is unsolvable.");
        for (char[] row : maze) System.out.println(row);
    }

    static boolean search() {
        while (!queue.isEmpty()) {
            Room room = queue.dequeue();
            int row = room.getRow();
            int col = room.getCol();
            if (visit(row - 1, col)) return true;
            if (visit(row, col + 1)) return true;
            if (visit(row + 1, col)) return true;
            if (visit(row, col - 1)) return true;
        }
        return false;
    }

    /** Says whether the room is the exit. */
    static boolean visit(int row, int col) {
        if (row < 0 || row >= maze.length) return false;
        if (col < 0 || col >= maze[row].length) return false;
        if (maze[row][col] == '.') {
            maze[row][col] = 'x';
            queue.enqueue(new Room(row, col));
        }
        return maze[row][col] == '*';
    }
}
