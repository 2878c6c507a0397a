"""Right queues of many designs. The tests put one mistake at a time into them."""

import collections
import queue


class Node:
    def __init__(self, value, link=None):
        self.value = value
        self.next = link


class Linked:
    def __init__(self):
        self.front = self.rear = None
        self.count = 0

    def enqueue(self, value):
        node = Node(value)
        if self.rear is None:
            self.front = node
        else:
            self.rear.next = node
        self.rear = node
        self.count += 1

    def dequeue(self):
        value = self.front.value
        self.front = self.front.next
        if self.front is None:
            self.rear = None
        self.count -= 1
        return value

    def __len__(self):
        return self.count


class HarmlessStaleRear:
    front = rear = None

    def add(self, value):
        if self.front is None:
            self.front = self.rear = Node(value)
        else:
            self.rear.next = self.rear = Node(value)

    def poll(self):
        node, self.front = self.front, self.front.next
        return node


class Dummy:
    def __init__(self):
        self.head = self.tail = Node(None)

    def put(self, value):
        self.tail.next = Node(value)
        self.tail = self.tail.next

    def get(self):
        self.head = self.head.next
        return self.head.value

    @property
    def empty(self):
        return self.head is self.tail


class Ring:
    last = None

    def enqueue(self, value):
        new = Node(value)
        if self.last is None:
            new.next = new
        else:
            new.next = self.last.next
            self.last.next = new
        self.last = new

    def dequeue(self):
        first = self.last.next
        self.last.next = first.next
        if first is self.last:
            self.last = None
        return first.value


class TwoLinks:
    __slots__ = ("item", "next", "prev")


class BothWays:
    def __init__(self):
        self.__head = self.__tail = None

    def enqueue(self, item):
        cell = TwoLinks()
        cell.item, cell.prev, cell.next = item, self.__tail, None
        if self.__head:
            self.__tail.next = cell
        self.__head, self.__tail = self.__head or cell, cell

    def dequeue(self):
        item, self.__head = self.__head.item, self.__head.next
        return item


class Walking:
    start = None

    def enqueue(self, value):
        if self.start is None:
            self.start = Node(value)
            return
        walker = self.start
        while walker.next is not None:
            walker = walker.next
        walker.next = Node(value)

    def dequeue(self):
        value, self.start = self.start.value, self.start.next
        return value


class Circular:
    def __init__(self, capacity):
        self.slots = [None] * capacity
        self.head = self.tail = 0

    def enqueue(self, value):
        if (self.tail + 1) % len(self.slots) == self.head:
            raise OverflowError("no room")
        self.slots[self.tail] = value
        self.tail = (self.tail + 1) % len(self.slots)

    def dequeue(self):
        oldest = self.slots[self.head]
        self.head = (self.head + 1) % len(self.slots)
        return oldest

    def is_empty(self):
        return self.head == self.tail


class Wrapped:
    items = []

    def enqueue(self, value):
        print("Successfully added " + value)
        self.items.append(value)

    def dequeue(self):
        return self.items.pop(0)


class Deque(collections.deque):
    def enqueue(self, value):
        self.append(value)

    def dequeue(self):
        print("Removed:", self.popleft())


class Library:
    def __init__(self):
        self.inner = queue.Queue()

    def push(self, value):
        self.inner.put(value)

    def pop(self):
        self.inner.get()

    def front(self):
        return self.inner.queue[0]


class TwoStacks:
    def __init__(self):
        self.inbox, self.outbox = [], []

    def enqueue(self, value):
        self.inbox.append(value)

    def dequeue(self):
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox.pop()


class OnlyAField:
    def __init__(self, value):
        self.first = self.end = Node(value)

    def enqueue(self, value):
        if self.first is None:
            self.first = self.end = Node(value)
        else:
            self.end.next = self.end = Node(value)

    def dequeue(self):
        self.first = self.first.next


demonstration = Wrapped()
demonstration.enqueue("left over")
while True:
    demonstration.enqueue(input("Value? "))
