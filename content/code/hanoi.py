import sys


def hanoi(n: int, start: str, goal: str, spare: str) -> None:
    if n == 0:
        return
    hanoi(n - 1, start, spare, goal)
    print(f"{n}: {start} -> {goal}")
    hanoi(n - 1, spare, goal, start)


hanoi(int(sys.argv[1]), "A", "C", "B")
