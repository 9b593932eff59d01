"""The generator of the Tower of Hanoi site: load, render in memory, verify, write."""
