/** Its dequeue leaves the tail on a removed node. */
public class Queue {
    private Node head;
    private Node tail;

    boolean isEmpty() {
        return head == null;
    }

    void enqueue(Room room) {
        Node node = new Node(room);
        if (tail == null) {
            head = node;
        } else {
            tail.next = node;
        }
        tail = node;
    }

    Room dequeue() {
        Room room = head.room;
        head = head.next;
        return room;
    }
}
