public class Hanoi {
    static void hanoi(int n, char start, char goal, char spare) {
        if (n == 0) return;
        hanoi(n - 1, start, spare, goal);
        System.out.println(n + ": " + start + " -> " + goal);
        hanoi(n - 1, spare, goal, start);
    }

    public static void main(String[] args) {
        hanoi(Integer.parseInt(args[0]), 'A', 'C', 'B');
    }
}
