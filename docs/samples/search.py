from myqueue import Queue

MAZE = ["#######",
        "#o..#.#",
        "#.#...#",
        "#...#*#",
        "#######"]


def search(start):
    queue, seen = Queue(), {start}
    queue.enqueue(start)
    while not queue.is_empty():
        r, c = queue.dequeue()
        if MAZE[r][c] == "*":
            return True
        for room in (r-1, c), (r, c+1), (r+1, c), (r, c-1):
            is_wall = MAZE[room[0]][room[1]] == "#"
            if not is_wall and room not in seen:
                seen.add(room)
                queue.enqueue(room)
    return False


print("Solvable" if search((1, 1)) else "No path")
