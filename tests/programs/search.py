"""A student's search, as `search.py PRINTS BUG [FILE]`. It reads the plain grid."""

import sys
import time

prints, bug = sys.argv[1:3]
source = sys.argv[3] if len(sys.argv) > 3 else None
if source == "ask":
    source = input("Maze file: ")
lines = (open(source) if source else sys.stdin).read().splitlines()
cols, rows = map(int, lines[0].split())
grid = [list(line) for line in lines[1:]]
if bug == "fixed-array":
    [[0] * 100 for _ in range(100)][rows - 1][cols - 1] = 1

moves = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
moves.pop(bug.removeprefix("never-"), None)
if bug == "diagonal":
    moves.update(NE=(-1, 1), NW=(-1, -1), SE=(1, 1), SW=(1, -1))

STEPS = {
    "order": lambda step, row, col, new: f"dequeued ({row}, {col})",
    "dead-ends": lambda step, row, col, new: f"{'visit' if new else 'dead end'} ({row},{col})",
    "uneven": lambda step, row, col, new: f"{' ' * (step % 2)}{'Vv'[step % 3 > 0]}isit {row},{col}",
    "columns": lambda step, row, col, new: f"{step} {row} {col}",
    "thoughts": lambda step, row, col, new: "thinking " * 300,
    "everything": lambda step, row, col, new: f"dequeued ({row}, {col})\n" + "thinking " * 300,
}


def is_open(row, col):
    if bug == "no-edge-test":
        return grid[row][col] != "#"
    if bug == "shuns-exit":
        return 0 <= row < rows and 0 <= col < cols and grid[row][col] == "."
    top = 1 if bug == "first-row" else -rows if bug == "wraps" else 0
    left = -cols if bug == "wraps" else 0
    right = {"last-column": cols - 1, "swapped": rows}.get(bug, cols)
    return top <= row < rows and left <= col < right and (bug == "wall" or grid[row][col] != "#")


start = next((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "o")
waiting, parents, order, end = [start], {start: None}, [], None
distances, done = {start: 0}, set()
while waiting or bug in ("crash-if-none", "hang-if-none"):
    if not waiting and bug == "hang-if-none":
        continue
    if bug == "sorts":
        waiting.sort(key=lambda room: (distances[room], room))
    room = waiting.pop(-1 if bug == "stack" else 0)
    order.append(room)
    is_skipped = bug == "skips-repeats" and room in done
    done.add(room)
    marked = {"marks-late": done, "marks-on-dequeue": done, "never-marks": ()}.get(bug, parents)
    around = [(room[0] + down, room[1] + across) for down, across in moves.values()]
    marked = around if is_skipped else () if bug == "skips-repeats" else marked
    new = [beside for beside in around if beside not in marked and is_open(*beside)]
    while bug == "full-for-ever" and len(order) > 1000:
        print("The queue is full. " * 50)
    if prints in STEPS:
        print(STEPS[prints](len(order), *room, new))
    if bug == "sleeps" and rows * cols > 200:
        time.sleep(0.02)
    if grid[room[0]][room[1]] == "*":
        end = room
        break
    for beside in new:
        if not (bug == "drops" and len(waiting) >= 2):
            parents.setdefault(beside, room)
            distances.setdefault(beside, distances[room] + 1)
            waiting.append(beside)
    if bug == "marks-late" and len(order) > 20:
        bug = "none"
    if bug == "stops" and len(order) == 4:
        break

path = []
while end:
    path.insert(0, end)
    end = parents[end]


def draw(rooms, mark):
    for row, col in rooms:
        if grid[row][col] in ".#":
            grid[row][col] = mark
    print("\n".join(map("".join, grid)))


if prints in ("yes", "explored", *STEPS):
    print("solvable" if path else "unsolvable")
    if prints == "explored":
        draw(order, "x")
if prints in ("length", "thoughts"):
    print(len(path) - 1)
elif prints == "path" and path:
    print("path:", *path)
    print("length:", len(order) + 3 if bug == "counts-dequeues" else len(path) - 1)
elif prints == "path":
    print("no path")
elif prints == "moves" and path:
    letters = {move: letter for letter, move in moves.items()}
    print(" ".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:])))
elif prints == "drawing" and path:
    draw(path, "+")
