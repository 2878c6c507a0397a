"""A student's search with a heap, as `ranked.py SEARCH PRINTS HABIT`. It reads the plain grid."""

import heapq
import sys

search, prints, habit = sys.argv[1:4]
grid = [list(line) for line in sys.stdin.read().splitlines()[1:]]
floor = {(r, c): s for r, row in enumerate(grid) for c, s in enumerate(row) if s != "#"}
start, goal = (next(room for room in floor if floor[room] == end) for end in "o*")
moves = [(1, 0), (0, -1), (-1, 0), (0, 1)][: 3 if habit == "never-east" else 4]


def cost_of(room):
    return int(floor[room]) if floor[room].isdigit() and habit != "flat" else 1


def entry(room, age):
    down, across = abs(room[0] - goal[0]), abs(room[1] - goal[1])
    square = down**2 + across**2
    estimates = {"squared": square, "straight": square**0.5, "larger": max(down, across)}
    estimates["rounded"] = int(square**0.5)
    estimate = estimates.get(habit, down + across)
    cost = cost_of(room) if habit == "own-cost" else costs[room]
    priority = {"dijkstra": cost, "greedy": estimate, "astar": cost + estimate}[search]
    priority = {"highest": -priority, "fifo": 0}.get(habit, priority)
    ties = {"newest": -age, "by-room": 0, "nearest": estimate}
    tie = ties.get(habit.removeprefix("keeps-first-"), age)
    return priority, tie, room


costs, parents, done, age = {start: 0}, {start: None}, set(), 0
heap = [entry(start, age)]
while heap and goal not in done:
    room = heapq.heappop(heap)[2]
    if prints == "order" and (room not in done or habit == "prints-stale"):
        print("dequeued", room, "cost", costs[room])
    if room in done:
        continue
    done.add(room)
    for down, across in moves:
        beside = (room[0] + down, room[1] + across)
        if beside not in floor or beside in done or room == goal:
            continue
        cost = costs[room] + cost_of(beside)
        may_improve = search != "greedy" and not habit.startswith("keeps-first")
        if beside not in costs or may_improve and cost < costs[beside]:
            costs[beside], parents[beside], age = cost, room, age + 1
            heapq.heappush(heap, entry(beside, age))
            if prints == "pushes":
                print("push", beside)

path = [goal] if goal in done else []
while path and path[0] != start:
    path.insert(0, parents[path[0]])

if not path:
    print("no path")
elif prints == "path":
    print("path:", *path)
    print("length:", len(path) - 1)
    print("total cost:", costs[goal] + (2 if habit == "miscounts" else 0))
elif prints == "cost":
    print("total cost:", costs[goal])
elif prints == "length":
    print("path length:", len(path) - 1)
elif prints == "table":
    for r, row in enumerate(grid):
        print(*(f"{costs.get((r, c), '#' if s == '#' else '.'):>3}" for c, s in enumerate(row)))
elif prints in ("drawing", "explored"):
    for r, c in set(path if prints == "drawing" else done) - {start, goal}:
        grid[r][c] = "+" if prints == "drawing" else "x"
    print("\n".join(map("".join, grid)))
if path and prints != "cost":
    print("solvable")
