import sys


def peg(n: int, disk: int, k: int) -> str:
    circuit = "ACB" if (n - disk) % 2 == 0 else "ABC"
    own_moves = (k + (1 << (disk - 1))) >> disk
    return circuit[own_moves % 3]


n, k = int(sys.argv[1]), int(sys.argv[2])
disk = (k & -k).bit_length()
print(f"{disk}: {peg(n, disk, k - 1)} -> {peg(n, disk, k)}")
print("".join(peg(n, d, k) for d in range(1, n + 1)))
