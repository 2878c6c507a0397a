public class MyQueue<T> {
    private static class Node<T> {
        T item;
        Node<T> next;

        Node(T item) {
            this.item = item;
        }
    }

    private Node<T> front;
    private Node<T> rear;

    public void enqueue(T item) {
        Node<T> n = new Node<>(item);
        if (rear == null) front = n;
        else rear.next = n;
        rear = n;
    }

    public T dequeue() {
        T item = front.item;
        // Move on.
        front = front.next;
        return item;
    }

    public boolean isEmpty() {
        return front == null;
    }
}
