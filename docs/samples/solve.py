import sys
from collections import deque

header, *grid = open(sys.argv[1]).read().splitlines()
cols, rows = map(int, header.split())
start = next((r, row.index("o")) for r, row in enumerate(grid) if "o" in row)
queue, seen = deque([(*start, 0)]), {start}
while queue:
    r, c, moves = queue.popleft()
    if grid[r][c] == "*":
        print("Path length:", moves)
        break
    for r, c in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
        is_inside = 0 <= r < rows and 0 <= c < cols - 1
        if is_inside and grid[r][c] != "#" and (r, c) not in seen:
            seen.add((r, c))
            queue.append((r, c, moves + 1))
else:
    print("There is no path.")
