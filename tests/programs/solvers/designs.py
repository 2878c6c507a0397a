"""Right searches of one maze, written in many ways. The argument names the function to run."""
import heapq
import queue
import sys
from collections import deque, namedtuple

maze = [
    "S..#...",
    ".#...#.",
    ".##.#..",
    "....#.#",
    "#.#...E",
]
seen = {(0, 0)}


def is_open(r, c):
    return 0 <= r < 5 and 0 <= c < 7 and maze[r][c] != "#"


def around(r, c):
    return [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]


def new_rooms(r, c):
    rooms = [room for room in around(r, c) if is_open(*room) and room not in seen]
    seen.update(rooms)
    return rooms


def is_exit(r, c):
    return maze[r][c] == "E"


def whole_paths():
    paths = [[(0, 0)]]
    while not is_exit(*paths[0][-1]):
        path = paths.pop(0)
        for room in new_rooms(*path[-1]):
            paths.append(path + [room])


def library_queue():
    Cell = namedtuple("Cell", "moves row col")
    waiting = queue.Queue()
    waiting.put(Cell(0, 0, 0))
    while not waiting.empty():
        cell = waiting.get()
        for r, c in new_rooms(cell.row, cell.col):
            waiting.put(Cell(cell.moves + 1, r, c))


class Point:
    def __init__(self, x, y, parent):
        self.x, self.y, self.parent = x, y, parent


def column_first():
    todo = deque([Point(0, 0, None)])
    while todo:
        point = todo.popleft()
        todo.extend(Point(c, r, point) for r, c in new_rooms(point.y, point.x))


def index_of_head():
    rooms, head = [(0, 0)], 0
    while head < len(rooms):
        r, c = rooms[head]
        head += 1
        rooms += new_rooms(r, c)


def slices():
    rooms = [(0, 0)]
    while rooms:
        room = rooms[0]
        rooms = rooms[1:] + new_rooms(*room)


def slices_with_repeats():
    rooms, done = [(0, 0)], []
    while rooms:
        r, c = rooms[0]
        rooms = rooms[1:]
        done.append((r, c))
        if is_exit(r, c):
            break
        rooms += [room for room in around(r, c) if is_open(*room) and room not in done]
    for r, c in done:
        pass


def levels():
    level = [(0, 0)]
    while level:
        following = []
        for room in level:
            following.extend(new_rooms(*room))
        level = following


def peek_then_remove():
    rooms = deque([(0, 0)])
    while rooms:
        room = rooms[0]
        rooms.extend(new_rooms(*room))
        rooms.popleft()


def two_queues():
    rows, cols = deque([0]), deque([0])
    while rows:
        row = rows.popleft()
        col = cols.popleft()
        for r, c in new_rooms(row, col):
            rows.append(r)
            cols.append(c)


def flat_numbers():
    numbers = deque([0])
    while numbers:
        for r, c in new_rooms(*divmod(numbers.popleft(), 7)):
            numbers.append(7 * r + c)


def texts():
    names = deque(["0,0"])
    while names:
        for r, c in new_rooms(*map(int, names.popleft().split(","))):
            names.append(f"{r},{c}")


def entrance_not_queued():
    rooms = deque(new_rooms(0, 0))
    while rooms:
        rooms.extend(new_rooms(*rooms.popleft()))


def tests_when_taken():
    rooms, done = deque([(0, 0)]), set()
    while rooms:
        room = rooms.popleft()
        if is_open(*room) and room not in done:
            done.add(room)
            rooms.extend(around(*room))


def stops_when_it_sees_the_exit():
    rooms = deque([(0, 0)])
    while rooms:
        for room in new_rooms(*rooms.popleft()):
            if is_exit(*room):
                return
            rooms.append(room)


class Cola:
    """A linked queue whose names are not English."""

    def __init__(self):
        self.primero = self.ultimo = None

    def meter(self, dato):
        nodo = [dato, None]
        if self.primero is None:
            self.primero = nodo
        else:
            self.ultimo[1] = nodo
        self.ultimo = nodo

    def sacar(self):
        dato, self.primero = self.primero
        return dato


def unusual_names():
    cola = Cola()
    cola.meter((0, 0))
    while cola.primero:
        for room in new_rooms(*cola.sacar()):
            cola.meter(room)


class Frontier:
    """Its `add` refuses walls and repeats."""

    def __init__(self):
        self.rooms, self.known = [], set()

    def add(self, room):
        if is_open(*room) and room not in self.known:
            self.known.add(room)
            self.rooms.append(room)

    def remove(self):
        return self.rooms.pop(0)


def add_that_tests():
    frontier = Frontier()
    frontier.add((0, 0))
    while frontier.rooms:
        for room in around(*frontier.remove()):
            frontier.add(room)


def dijkstra():
    heap = [(0, (0, 0))]
    while heap:
        cost, room = heapq.heappop(heap)
        for other in new_rooms(*room):
            heapq.heappush(heap, (cost + 1, other))


def depth_first():
    stack = [(0, 0)]
    while stack:
        stack.extend(new_rooms(*stack.pop()))


def after_a_depth_first_search():
    depth_first()
    seen.intersection_update({(0, 0)})
    index_of_head()


def from_both_ends():
    ends = deque([(0, 0)]), deque([(4, 6)])
    one, other = ends
    seen.add((4, 6))
    while one and other:
        one.extend(new_rooms(*one.popleft()))
        other.extend(new_rooms(*other.popleft()))


def strings_of_moves():
    def room_after(moves):
        return moves.count("S") - moves.count("N"), moves.count("E") - moves.count("W")

    waiting = deque([""])
    while waiting:
        moves = waiting.popleft()
        new = new_rooms(*room_after(moves))
        waiting.extend(moves + move for move in "NESW" if room_after(moves + move) in new)


def recursion(room=(0, 0)):
    for other in new_rooms(*room):
        recursion(other)


globals()[sys.argv[1]]()
