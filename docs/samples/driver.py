import sys
from myqueue import Queue

queue = Queue()
for request, *value in map(str.split, sys.stdin):
    if request == "enqueue":
        queue.enqueue(int(value[0]))
    elif request == "dequeue":
        print(queue.dequeue())
    else:
        print(queue.is_empty())
