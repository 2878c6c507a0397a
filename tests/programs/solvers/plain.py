"""A right search, to which the tests add one mistake at a time."""
from collections import deque

grid = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 0, 1, 0, 0],
    [0, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 0],
]
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def search(start, goal):
    q = deque([start])
    parent = {start: None}
    while q:
        r, c = q.popleft()
        if (r, c) == goal:
            return parent
        for dr, dc in MOVES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < 5 and 0 <= nc < 7 and grid[nr][nc] == 0 and (nr, nc) not in parent:
                parent[nr, nc] = (r, c)
                q.append((nr, nc))
    return None


parents, room, path = search((0, 0), (4, 6)), (4, 6), []
while parents and room is not None:
    path.append(room)
    room = parents[room]
print("Path:", path[::-1]) if parents else print("No path found")
