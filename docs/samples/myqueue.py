class Node:
    def __init__(self, value):
        self.value, self.next = value, None


class Queue:
    head = tail = None

    def enqueue(self, value):
        node = Node(value)
        if self.tail is None:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node

    def dequeue(self):
        value, self.head = self.head.value, self.head.next
        return value

    def is_empty(self):
        return self.head is None
