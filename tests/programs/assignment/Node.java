public class Node {
    Room room;
    Node next;

    Node(Room room) {
        this.room = room;
    }
}
