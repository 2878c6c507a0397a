public class Driver {
    public static void main(String[] args) {
        MyQueue<Integer> queue = new MyQueue<>();
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNext()) {
            String request = in.next();
            if (request.equals("enqueue")) queue.enqueue(in.nextInt());
            else if (request.equals("dequeue")) System.out.println(queue.dequeue());
            else System.out.println(queue.isEmpty());
        }
    }
}
