#include <stdio.h>
#include <stdlib.h>

void hanoi(int n, char start, char goal, char spare) {
    if (n == 0) return;
    hanoi(n - 1, start, spare, goal);
    printf("%d: %c -> %c\n", n, start, goal);
    hanoi(n - 1, spare, goal, start);
}

int main(int argc, char *argv[]) {
    if (argc != 2) return EXIT_FAILURE;
    hanoi(atoi(argv[1]), 'A', 'C', 'B');
    return EXIT_SUCCESS;
}
